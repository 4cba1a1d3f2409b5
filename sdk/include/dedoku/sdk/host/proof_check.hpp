// Checks a step against its own proof. It needs no technique's code and no solution.
//
// An elimination is proved if, with that candidate taken as true, no choice of one live candidate
// from each truth is free of conflict and meets the listed conditions. A placement is proved
// likewise, with it taken away.
#pragma once

#include <dedoku/sdk/board.hpp>
#include <dedoku/sdk/host/choice_search.hpp>
#include <dedoku/sdk/host/step.hpp>
#include <dedoku/sdk/host/twins.hpp>
#include <optional>

namespace dedoku::sdk {

/// What the checker makes of a proof.
struct ProofCheck {
  enum class Verdict : std::uint8_t {
    holds,
    wrong,
    too_large  ///< The budget ran out, so the proof may be right or wrong.
  };
  /// The candidates that the search may try for one placement or elimination.
  static constexpr int usual_budget = 2'000'000;

  Verdict verdict = Verdict::holds;
  std::string fault;  ///< Unless it holds: why not, as in "its proof does not force 5 in R1C1".
  /// The most cases that the search had to try for any one placement or elimination. It is 0 for a
  /// proof that follows by singles, or by counting the digits that fit into its cells.
  int cases = 0;

  [[nodiscard]] bool holds() const { return verdict == Verdict::holds; }
};

namespace detail {

inline ProofCheck check_deadly(const Board& board, const Candidates& pattern, bool assumes_unique) {
  using enum ProofCheck::Verdict;
  for (const Cell cell : pattern.cells()) {
    if (const Digits forbidden = pattern.digits_in(cell) - board.grid().premise(cell)) {
      return {wrong, text("its deadly pattern needs {} in {}, which the premise forbids", forbidden,
                          cell)};
    }
  }
  const Twins twins(board.grid(), pattern, board.possible());
  if (twins.gave_up()) return {too_large, "its deadly pattern is too large to check"};
  if (!twins.has_filling()) return {wrong, "its deadly pattern cannot be filled at all"};
  if (const Candidates lone = twins.lone_filling()) {
    return {wrong, text("its deadly pattern cannot be swapped when it holds {}", lone)};
  }
  if (!assumes_unique && twins.is_whole()) {
    return {wrong,
            "its deadly pattern is whole, yet the technique does not declare that it assumes a "
            "unique solution"};
  }
  return {};
}

/// Nothing if the rules have no such sum.
inline std::optional<Equation> equation_of(const Grid& grid, const SumTruth& sum) {
  Equation equation;
  for (const SumTruth::Term& term : sum.terms) {
    if (term.kind == SumTruth::Term::Kind::house) {
      equation.add(grid, term_of(term.house, term.times));
      continue;
    }
    const auto conditions = grid.rules().conditions();
    const auto named = std::ranges::find_if(conditions, [&term](Condition condition) {
      return condition.rule_index() == term.rule && condition.cells() == term.cells &&
             (term.kind == SumTruth::Term::Kind::rule ? condition.is_sum() : condition.is_region());
    });
    if (named == conditions.end()) return std::nullopt;
    equation.add(grid, term_of(*named, term.times));
  }
  return equation;
}

inline Demands demands_of(const Grid& grid, const Proof& proof, const Candidates& live) {
  Demands demands;
  demands.truths.reserve(proof.size() + 1);
  for (const Truth truth : proof.truths) demands.truths.push_back(grid.members(truth) & live);
  for (const RegionTruth& truth : proof.regions) {
    demands.truths.push_back(Candidates(truth.digit, truth.cells) & live);
  }
  Cells filled;
  for (const RuleTruth& truth : proof.rules) {
    for (const Condition condition : grid.rules().conditions()) {
      if (condition.rule_index() != truth.rule || !condition.cells().within(truth.cells)) continue;
      filled |= condition.cells();
      if (!condition.is_in_conflicts()) demands.conditions.push_back(condition);
    }
  }
  for (const SumTruth& truth : proof.sums) {
    if (const std::optional<Equation> equation = equation_of(grid, truth)) {
      filled |= equation->cells;
      demands.equations.push_back(*equation);
    }
  }
  for (const Cell cell : filled) demands.truths.push_back(Candidates(all_digits, cell) & live);
  return demands;
}

}  // namespace detail

/// Those of `live` that the proof's truths and rules are about.
[[nodiscard]] inline Candidates candidates_of(const Proof& proof, const Grid& grid,
                                              const Candidates& live) {
  Candidates all;
  for (const Candidates& truth : detail::demands_of(grid, proof, live).truths) all |= truth;
  return all;
}

/// Whether the effect follows from the proof. A conclusion that is wrong outweighs one that is too
/// large to check.
[[nodiscard]] inline ProofCheck check_proof(const Board& board, const Effect& effect,
                                            const Proof& proof, bool assumes_unique,
                                            int budget = ProofCheck::usual_budget) {
  using enum ProofCheck::Verdict;
  const Candidates live = board.possible();
  const Grid grid = board.grid();
  detail::Demands demands = detail::demands_of(grid, proof, live);
  ProofCheck check;
  if (!proof.deadly.empty()) {
    Candidates pattern;
    for (const Candidate candidate : proof.deadly) pattern.insert(candidate);
    check = detail::check_deadly(board, pattern, assumes_unique);
    if (!check.holds()) return check;
    demands.truths.push_back((Candidates(all_digits, pattern.cells()) - pattern) & live);
  }
  detail::ChoiceSearch search(grid, demands, budget);
  for (const Candidate candidate : effect.placements | effect.eliminations) {
    for (const bool is_placed : {true, false}) {
      if (!(is_placed ? effect.placements : effect.eliminations).contains(candidate)) continue;
      const bool is_open =
          search.has_choice(live - (is_placed ? candidate : grid.conflicts(candidate)));
      check.cases = std::max(check.cases, search.cases());
      if (search.gave_up()) {
        check = {too_large, "its proof is too large to check", check.cases};
      } else if (is_open) {
        return {wrong,
                text("its proof does not {} {}", is_placed ? "force" : "rule out", candidate),
                check.cases};
      }
    }
  }
  return check;
}

/// Why the effect is not shown to follow from the proof, or nothing if it is.
[[nodiscard]] inline std::optional<std::string> proof_fault(const Board& board,
                                                            const Effect& effect,
                                                            const Proof& proof,
                                                            bool assumes_unique) {
  ProofCheck check = check_proof(board, effect, proof, assumes_unique);
  if (check.holds()) return std::nullopt;
  return std::move(check.fault);
}

}  // namespace dedoku::sdk
