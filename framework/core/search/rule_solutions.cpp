#include "core/search/rule_solutions.hpp"

namespace dedoku::search {
namespace {

/// An easy puzzle is solved in less time than it takes to find its implied sums.
constexpr std::uint64_t dead_ends_before_implied_sums = 32;
/// A search for the better guess likewise repays its cost only where guesses keep failing.
constexpr std::uint64_t dead_ends_before_guessing_homes = 100;
/// The dead ends before the first new start, and how much longer each next one waits.
constexpr std::uint64_t first_patience = 100;
constexpr std::uint64_t growth_of_patience = 4;

constexpr std::uint32_t whole_search = 1U << 31U;
/// With so much of the search done, a new start would lose more than it gains.
constexpr std::uint32_t well_on_its_way = whole_search / 5;

Values values_of(const CellDigits& board) {
  Values values;
  for (const sdk::Cell cell : sdk::all_cells) values[cell.index()] = board[cell].first().value();
  return values;
}

}  // namespace

RuleSolutions::RuleSolutions(sdk::Rules rules, const KeepGoing& keep_going, std::uint64_t most_work)
    : propagator_(rules), guesser_(rules), meter_(keep_going), most_work_(most_work) {
  guesser_.suspect_demands(propagator_);
}

void RuleSolutions::begin(const sdk::Candidates& possible, Guesser::PickDigit pick) {
  pick_ = std::move(pick);
  start_ = CellDigits(possible);
  has_solution_ = false;
  patience_left_ = patience_ = first_patience;
  start_again();
}

std::optional<Values> RuleSolutions::next() {
  while (!pending_.empty()) {
    has_given_up_ = ++work_ > most_work_ || !meter_.allows(16);
    if (has_given_up_) break;
    Pending& top = pending_.back();
    if (const sdk::Cells failed = propagator_.propagate(top.board, top.changed)) {
      note_dead_end(failed);
      continue;
    }
    if (pending_.size() == 1) {
      // All else has been searched, so a new start need not go further back.
      start_ = top.board;
      top.share = whole_search;
      share_searched_ = 0;
    }
    const bool tries_homes = dead_ends_ >= dead_ends_before_guessing_homes;
    if (const auto guess = guesser_.choose(top.board, pick_, tries_homes)) {
      split(*guess);
      continue;
    }
    const Values solution = values_of(top.board);
    pending_.pop_back();
    has_solution_ = true;
    return solution;
  }
  return std::nullopt;
}

void RuleSolutions::start_again() {
  pending_.assign(1, {start_, sdk::all_cells, whole_search});
  share_searched_ = 0;
}

/// Drops the top position, and starts again if it is time to.
void RuleSolutions::note_dead_end(sdk::Cells failed) {
  guesser_.note_dead_end(failed, pending_.back().changed);
  share_searched_ += pending_.back().share;
  pending_.pop_back();

  bool is_time = false;
  if (++dead_ends_ == dead_ends_before_implied_sums && propagator_.add_implied_sums()) {
    guesser_.suspect_demands(propagator_);
    is_time = true;
  }
  if (--patience_left_ == 0) {
    patience_left_ = patience_ *= growth_of_patience;
    is_time = is_time || share_searched_ < well_on_its_way;
  }
  // A new start would give a solution again.
  if (is_time && !has_solution_ && !pending_.empty()) start_again();
}

/// Replaces the top position by one without the candidate and, above it, one with it placed.
void RuleSolutions::split(sdk::Candidate guess) {
  Pending& without = pending_.back();
  without.changed = guess.cell();
  without.share /= 2;
  Pending with = without;
  without.board.keep(sdk::all_digits - guess.digit(), guess.cell());
  with.board.keep(guess.digit(), guess.cell());
  pending_.push_back(with);
}

}  // namespace dedoku::search
