#pragma once

#include <dedoku/sdk.hpp>
#include <vector>

namespace exclusion {

using namespace dedoku::sdk;

/// The bases of two or three cells that have two excluding cells, in board order, less most of
/// those that remove nothing. It takes for granted that no base had a victim before the `changed`
/// cells lost candidates.
[[nodiscard]] std::vector<Cells> likely_bases(const Grid& grid, int size, Cells excluders,
                                              Cells changed);

/// Explains why every way to fill the base cells that uses one of the victims is ruled out.
void explain_exclusion(Explanation& why, const Grid& grid, Cells base, Cells excluders,
                       const Candidates& victims);

extern const Technique aligned_pair_exclusion;
extern const Technique aligned_triple_exclusion;

}  // namespace exclusion
