#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/chains.hpp>
#include <dedoku/sdk/chains/names.hpp>

namespace aic {

using namespace dedoku::sdk;

/// The name of any chain or loop, by its form and its kinds of node.
std::string deduction_name(const Deduction& found);

/// Calls `search(graph)` with the bivalue cells and conjugate pairs, unless it is known that their
/// chains have no victim. Two techniques share that knowledge.
template <class Search>
void search_plain_links(const Grid& grid, Scratch& scratch, const Search& search) {
  const auto add_links = [&](LinkGraph& graph, const Candidates& lost) {
    graph.add_bivalue_cells(grid, lost.cells());
    graph.add_conjugate_pairs(grid, lost);
  };
  scratch.shared().get<KeptGraph>().search(grid, add_links, search);
}

extern const Technique plain_aic;
extern const Technique nice_loop;
extern const Technique grouped_aic;
extern const Technique als_aic;

}  // namespace aic
