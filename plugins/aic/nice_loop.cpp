// Nice Loop: a chain of strong and weak links in turn, as in an Alternating Inference Chain, that
// returns to its start. If the links alternate all the way round, the loop is continuous: every
// other candidate is true, so a candidate that conflicts with both sides of any weak link is false.
// Otherwise it is discontinuous at one candidate. Between two strong links that candidate is true,
// for its denial proves it; between two weak links it is false, for it rules itself out.
//
// The difficulty grows by length_increment() of Sudoku Explainer's count of nodes: a loop's links
// less two if it is continuous, and less one if not.
#include <dedoku/sdk/screens/x_chain.hpp>
#include <dedoku/sdk/screens/xy_chain.hpp>

#include "aic.hpp"

namespace aic {
namespace {

enum class LoopForm : std::uint8_t { continuous, discontinuous };
constexpr std::array loop_form_names{"continuous", "discontinuous"};
constexpr auto loop_forms = choices_option<LoopForm>(
    "forms", loop_form_names, {LoopForm::continuous, LoopForm::discontinuous},
    "The loops to find: continuous ones, and discontinuous ones, which place or remove one "
    "candidate.");

enum class LoopLinks : std::uint8_t { all, one_digit, cells };
constexpr std::array loop_link_names{"all", "one-digit", "cells"};
constexpr auto loop_links = choice_option(
    "links", loop_link_names, LoopLinks::all,
    "The links to use: all; one-digit, only those of one digit between cells (X-cycles); or cells, "
    "strong links within cells and weak links between them (Y-cycles).");

enum class LoopRemovals : std::uint8_t { links, colours };
constexpr std::array loop_removal_names{"links", "colours"};
constexpr auto loop_removals = choice_option(
    "removals", loop_removal_names, LoopRemovals::links,
    "What a continuous loop removes: links, whatever conflicts with both ends of a weak link; or "
    "colours, a digit from outside cells that see it in both of the loop's alternating colours.");

void find_nice_loop(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  const LoopLinks links = options[loop_links];
  if (links == LoopLinks::one_digit && !may_have_x_chain(grid, scratch)) return;
  if (links == LoopLinks::cells && !may_have_xy_chain(grid)) return;
  const LoopRules rules{
      .conflicts = links == LoopLinks::all ? Conflicts::any : Conflicts::same_digit,
      .continuous = options[loop_forms].contains(LoopForm::continuous),
      .discontinuous = options[loop_forms].contains(LoopForm::discontinuous),
      .every_effect = true,
      .by_colour = options[loop_removals] == LoopRemovals::colours,
      .max_links = options[max_chain_links],
      .name = deduction_name};
  const auto search = [&](LinkGraph& graph) {
    return report_loops(grid, graph, rules, scratch, report);
  };
  if (links == LoopLinks::all) {
    search_plain_links(grid, scratch, search);
    return;
  }
  LinkGraph& graph = empty_graph(scratch);
  if (links == LoopLinks::cells) graph.add_bivalue_cells(grid);
  if (links == LoopLinks::one_digit) graph.add_conjugate_pairs(grid);
  search(graph);
}

}  // namespace

constexpr Technique nice_loop =
    technique<find_nice_loop, max_chain_links, loop_forms, loop_links, loop_removals>({
        .id = "nice-loop",
        .name = "Nice Loop",
        .summary =
            "A chain that returns to its start makes its weak links strong, or decides that start.",
        .difficulty = 7.0,
        .with_added_rules = true,
        .with_other_boxes = true,
    });

}  // namespace aic
