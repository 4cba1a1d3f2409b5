// Gives each solution of a position under any rules once, by depth-first search. Its parts are in
// variant/.
//
// Its first guesses are made before it knows where the dead ends are. So until it has a solution it
// starts again now and then, unless it is well on its way to the end.
#pragma once

#include "core/search/variant/guesser.hpp"
#include "core/search/variant/rule_propagator.hpp"
#include "core/search/work_meter.hpp"

namespace dedoku::search {

class RuleSolutions {
 public:
  /// `keep_going` and the rules must outlive this object. Work is counted in positions searched.
  RuleSolutions(sdk::Rules rules, const KeepGoing& keep_going,
                std::uint64_t most_work = UINT64_MAX);

  /// Turns to the solutions of this position. What it has learnt of the rules stays. Without `pick`
  /// it guesses a cell's lowest digit first.
  void begin(const sdk::Candidates& possible, Guesser::PickDigit pick = {});
  /// Nothing at the end, or once it has given up.
  [[nodiscard]] std::optional<Values> next();

  [[nodiscard]] bool has_given_up() const { return has_given_up_; }
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Pending {
    CellDigits board;
    sdk::Cells changed;
    std::uint32_t share;  ///< Of the whole search, if each guess halves it.
  };

  void start_again();
  void note_dead_end(sdk::Cells failed);
  void split(sdk::Candidate guess);

  RulePropagator propagator_;
  Guesser guesser_;
  WorkMeter meter_;
  std::uint64_t most_work_;
  std::uint64_t work_ = 0;
  std::uint64_t dead_ends_ = 0;
  bool has_given_up_ = false;

  // Of the position under way.
  Guesser::PickDigit pick_;
  CellDigits start_;
  std::vector<Pending> pending_;  // disjoint positions that hold the solutions still to come
  bool has_solution_ = false;
  std::uint32_t share_searched_ = 0;
  std::uint64_t patience_ = 0;
  std::uint64_t patience_left_ = 0;
};

}  // namespace dedoku::search
