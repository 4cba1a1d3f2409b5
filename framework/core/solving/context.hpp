// What every part needs to know while it works on one puzzle.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <dedoku/status.hpp>
#include <optional>

#include "core/model/rule_kind_entry.hpp"
#include "core/model/technique_entry.hpp"
#include "core/search/search.hpp"

namespace dedoku {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Limits {
  std::optional<Seconds> timeout;             ///< For each puzzle.
  const std::atomic<bool>* cancel = nullptr;  ///< Anyone may set it, at any time.
  /// For a caller that must look for a cancel itself. It is asked very often, on the working
  /// thread, and once true must stay so.
  bool (*poll_cancel)() = nullptr;
};

/// Thrown out of a brute-force search by Deadline::or_throw().
struct DeadlinePassed {};

/// The limits, from the moment that one puzzle starts.
class Deadline {
 public:
  Deadline() = default;
  explicit Deadline(const Limits& limits)
      : cancel_(limits.cancel), poll_cancel_(limits.poll_cancel) {
    if (limits.timeout) {
      const Seconds bounded = std::min(*limits.timeout, Seconds(1e9));
      end_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(bounded);
    }
  }

  [[nodiscard]] bool is_cancelled() const {
    return (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) ||
           (poll_cancel_ != nullptr && poll_cancel_());
  }
  [[nodiscard]] bool passed() const { return is_cancelled() || (end_ && Clock::now() >= *end_); }
  /// Of the work that it has ended.
  [[nodiscard]] Status status() const { return is_cancelled() ? Status::stopped : Status::timeout; }

  /// For a search whose result is of no use unless it is whole.
  [[nodiscard]] search::KeepGoing or_throw() const {
    return [this] {
      if (passed()) throw DeadlinePassed();
      return true;
    };
  }

  void postpone(Clock::duration pause) {
    if (end_) *end_ += pause;
  }

 private:
  const std::atomic<bool>* cancel_ = nullptr;
  bool (*poll_cancel_)() = nullptr;
  std::optional<Clock::time_point> end_;
};

[[nodiscard]] constexpr Solutions verdict_of(std::uint64_t count) {
  if (count == 0) return Solutions::none;
  return count == 1 ? Solutions::one : Solutions::several;
}

/// Throws DeadlinePassed.
[[nodiscard]] inline Solutions verdict_on(const search::Position& position,
                                          const Deadline& deadline) {
  return verdict_of(search::count_solutions(position, 2, deadline.or_throw()));
}

struct Context {
  Deadline deadline;
  std::uint32_t detail = 0;  ///< DEDOKU_WANT_ bits: what will be read of each step.
  bool measures_time = false;
  bool wants_start = true;  ///< If not, a count need not lay the puzzle out as Answer::start.
  const TechniqueEntry* running = nullptr;  ///< Set during its search, for a message if it crashes.
  const RuleKindEntry* defining = nullptr;  ///< Likewise.
};

}  // namespace dedoku
