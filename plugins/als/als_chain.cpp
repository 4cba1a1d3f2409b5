// ALS chain: almost locked sets in a row, each joined to the next by a restricted common, and no
// set by the same digit on both sides. If the first set lacks a digit z, it holds its restricted
// common, so the second lacks that and holds its next one, and so on until the last set holds z. So
// z lies in the first set or the last, and in no cell that sees all their homes of it.
//
// The ALS-XY-Wing is the chain of three sets; `als-chain` finds those of four or more. Sets may
// overlap, except in a cell with the digit that joins them, and neighbours with two restricted
// commons may be joined by either. A chain of four or more may end in its first set, which then
// counts twice. Shorter chains come first, then those with fewer cells, and a chain is reported
// only if it removes a candidate that no earlier one did. The search for each candidate is bounded,
// so a chain need not be the smallest of its length.
#include "chain_search.hpp"

namespace als {
namespace {

constexpr int sets_in_a_wing = 3;

constexpr auto max_sets =
    integer_option("max_sets", 8, sets_in_a_wing + 1, SetChain::most_sets,
                   "The most sets in a chain; one at both ends counts twice.");

bool has_overlap(const SetChain& chain) {
  Cells cells;
  for (const Als* set : std::span(chain.sets).first(chain.length)) cells |= set->cells;
  return cells.size() < chain.size;
}

/// Marks the homes of each digit by which the chain enters or leaves a set, and links them.
void mark_chain(Explanation& why, const SetChain& chain, Digit z) {
  MarkId previous{};
  for (int at = 0; at < chain.length; ++at) {
    const Als& set = *chain.sets[at];
    const bool is_first = at == 0;
    const bool is_last = at == chain.length - 1;
    const Digit lost = is_first ? z : chain.commons[at - 1];
    const Digit held = is_last ? z : chain.commons[at];
    const MarkId entry =
        why.mark(is_first ? "one is true" : "restricted common", {lost, set.homes[lost]});
    if (!is_first) why.link(previous, entry, LinkKind::weak);
    previous = why.mark(is_last ? "one is true" : "restricted common", {held, set.homes[held]});
    why.link(entry, previous, LinkKind::strong);
  }
}

void notate_set_chain(Explanation& why, const SetChain& chain) {
  Digits entry = chain.victims.digits();
  for (int at = 0; at < chain.length; ++at) {
    const Digits exit = at == chain.length - 1 ? chain.victims.digits() : chain.commons[at];
    why.notation("{}{}", at == 0 ? "" : " - ", in_eureka(why, entry, *chain.sets[at], exit));
    entry = exit;
  }
}

void explain_set_chain(Explanation& why, const SetChain& chain) {
  const int last = chain.length - 1;
  const Digits removed = chain.victims.digits();
  const bool is_closed = chain.sets[0] == chain.sets[last];
  const auto name = [&](int at) { return set_name(is_closed && at == last ? 0 : at); };
  if (chain.length == sets_in_a_wing) {
    why.variant(has_overlap(chain) ? "overlapping" : "disjoint");
  } else {
    why.variant(is_closed ? "closed" : text("{}-sets", chain.length));
  }
  for (int at = 0; at < (is_closed ? last : chain.length); ++at)
    introduce(why, name(at), *chain.sets[at]);
  why.say("Each has one digit more than it has cells, so it can do without only one.");
  why.say("If A lacks {}, it holds {}.", either(removed), chain.commons[0]);
  for (int at = 1; at <= last; ++at) {
    const Digit x = chain.commons[at - 1];
    why.say("Every {} in {} sees every {} in {}, so {} then lacks {} and holds {}.", x,
            name(at - 1), x, name(at), name(at), x,
            at == last ? removed : Digits(chain.commons[at]));
    name_rules(why, {x, chain.sets[at - 1]->homes[x]}, {x, chain.sets[at]->homes[x]});
  }
  if (why.wants_notation()) notate_set_chain(why, chain);
  mark_chain(why, chain, removed.first());
  for (const Digit z : removed) {
    const Cells holders = chain.sets[0]->homes[z] | chain.sets[last]->homes[z];
    conclude_one_holds(why, z, holders);
    if (z != removed.first()) why.mark("one is true", {z, holders});
  }
}

void find_set_chains(const Grid& grid, int most_cells, int shortest, int longest, Scratch& scratch,
                     Report& report) {
  auto& search = scratch.get<SetChainSearch>();
  search.start(shared_als_graph(grid, most_cells, scratch));
  Candidates covered;
  for (int length = shortest; length <= longest && report.poll(); ++length) {
    report_smallest_first(search.chains(grid, length, covered, report), covered, report,
                          explain_set_chain);
  }
}

void find_als_xy_wing(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  find_set_chains(grid, options[max_cells], sets_in_a_wing, sets_in_a_wing, scratch, report);
}

void find_als_chain(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  find_set_chains(grid, options[max_cells], sets_in_a_wing + 1, options[max_sets], scratch, report);
}

}  // namespace

constexpr Technique als_xy_wing = technique<find_als_xy_wing, max_cells>({
    .id = "als-xy-wing",
    .name = "ALS-XY-Wing",
    .summary =
        "An almost locked set locks one of two others, and either then holds the same digit.",
    .difficulty = 7.2,
    .with_added_rules = true,
    .with_other_boxes = true,
});

constexpr Technique als_chain = technique<find_als_chain, max_cells, max_sets>({
    .id = "als-chain",
    .name = "ALS Chain",
    .summary =
        "Almost locked sets lock each other in turn, so the first or the last holds a digit.",
    .difficulty = 7.4,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace als
