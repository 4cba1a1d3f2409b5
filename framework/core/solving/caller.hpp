// Calls techniques across the ABI, checks what they offer, and keeps the steps that are wanted.
#pragma once

#include <dedoku/sdk/host/recorder.hpp>
#include <dedoku/step.hpp>
#include <utility>

#include "core/model/move.hpp"
#include "core/pipeline/pipeline.hpp"
#include "core/solving/context.hpp"

namespace dedoku {

/// A configured technique with its scratch, for one thread.
class Instance {
 public:
  explicit Instance(const Use& use)
      : use_(&use),
        is_conditional_(use.requires_unique || use.max_uses != no_limit || use.max_increment < 0) {}
  Instance(Instance&& other) noexcept
      : time(other.time),
        use_(other.use_),
        scratch_(std::exchange(other.scratch_, nullptr)),
        is_conditional_(other.is_conditional_) {}
  Instance& operator=(Instance&&) = delete;
  ~Instance();

  [[nodiscard]] const Use& use() const { return *use_; }
  /// Whether the pipeline may forbid it in some position.
  [[nodiscard]] bool is_conditional() const { return is_conditional_; }

  Clock::duration time{};  ///< Spent in its search, if someone measures that.

 private:
  friend class Caller;
  const Use* use_;
  void* scratch_ = nullptr;
  bool is_conditional_;
};

enum class Keep : std::uint8_t { yes, no, no_more };
/// Sees a step before it is explained. It must not throw.
using MoveFilter = std::function<Keep(const Move&)>;

/// Which of the steps on offer to keep.
struct Wanted {
  Pick pick = Pick::first;
  std::size_t limit = 1;     ///< With Pick::first: how many.
  std::uint32_t detail = 0;  ///< DEDOKU_WANT_ bits: the parts of each explanation.
  const MoveFilter* filter = nullptr;
};

/// How the asking of techniques ended.
enum class Ending : std::uint8_t {
  whole,
  cut_short,      ///< By the deadline.
  contradiction,  ///< A technique says that the position has no solution.
  fault           ///< A technique failed, or broke the rules of the ABI.
};

class Caller : private sdk::Recorder {
 public:
  Caller();

  /// Empties the scratch that the techniques of each plugin share.
  void forget_shared_scratch() { sharers_.clear(); }

  /// Forgets the moves and any failure. The board and the context must outlast the asking.
  void begin(const sdk::Board& board, const Wanted& wanted, Context& context) {
    board_ = &board;
    wanted_ = wanted;
    context_ = &context;
    moves_.clear();
    if (!explanations_.empty()) explanations_.clear();
    clear_failure();
    cut_short_ = false;
    report = on_report;
  }

  /// Adds what the technique finds. Returns whether to ask another: false once there are enough
  /// steps, or after a failure, or if the deadline cut the search short.
  bool ask(Instance& instance) {
    asked_ = instance.use_;
    if (!set_bound()) return true;
    if (context_->measures_time) [[unlikely]] {
      call_timed(instance);
    } else {
      call(instance);
    }
    if (!held_.empty()) settle_held();
    explain_into(nullptr, 0);
    return !has_enough() && !has_broken_off();
  }

  /// In place of begin(), for bulk solving: extend_path() then adds moves straight to the path,
  /// with no explanation and no timing.
  void begin_path(const sdk::Board& board, Moves& path, Context& context) {
    begin(board, {}, context);
    path_ = &path;
    report = on_path_report;
  }

  /// Adds the technique's first move to the path. Returns whether that, a failure or the deadline
  /// ends the asking.
  [[gnu::always_inline]] bool extend_path(Instance& instance) {
    asked_ = instance.use_;
    max_increment = asked_->max_increment;
    has_extended_ = false;
    call(instance);
    return has_extended_ || has_broken_off();
  }
  /// Whether the last extend_path() added a move.
  [[nodiscard]] bool has_extended() const { return has_extended_; }
  [[nodiscard]] bool has_broken_off() const { return cut_short_ || failure() != Failure::none; }

  /// The one place that interprets a technique's failure.
  [[nodiscard]] Ending ending() const;
  /// Throws PluginError for a fault, and DeadlinePassed if the search was cut short.
  void throw_if_unfinished() const;
  using Recorder::failure_message;
  /// Where the position has a solution, a reported contradiction is a fault too.
  [[nodiscard]] bool is_at_fault() const {
    return has_broken_off() && ending() != Ending::cut_short;
  }
  /// What that fault was, and the same after the name of the technique asked last.
  [[nodiscard]] std::string fault_cause() const;
  [[nodiscard]] std::string fault_message() const;
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] const sdk::Reasoning& reasoning_of(const Move& move) const {
    return explanations_[&move - &moves_[0]].reasoning;
  }
  /// One of moves() with its explanation, which this takes away, so do it once. `effect` is the
  /// move's own, or a part of it.
  [[nodiscard]] Step take_step(const Move& move, const sdk::Effect& effect);
  [[nodiscard]] Step take_step(const Move& move) { return take_step(move, move.effect()); }

 private:
  struct Explanation {
    sdk::Reasoning reasoning;
    std::string notation;
    bool ends_with_effect = false;  ///< Whether the technique left that sentence to the host.
  };

  static std::uint32_t on_report(dedoku_sink* sink, const dedoku_step* step) noexcept;
  static std::uint32_t on_path_report(dedoku_sink* sink, const dedoku_step* step) noexcept;
  [[gnu::noinline]] std::uint32_t add_to_path(const dedoku_step* step) noexcept;
  static void on_notation(dedoku_sink* sink, const char* text) noexcept;
  static void on_end_with_effect(dedoku_sink* sink) noexcept;
  static std::uint32_t on_poll(dedoku_sink* sink) noexcept;
  static const void* on_service(dedoku_sink* sink, const char* name) noexcept;
  static std::uint32_t on_complete(dedoku_sink* sink, std::uint8_t* values) noexcept;
  static void** on_shared_scratch(dedoku_sink* sink) noexcept;
  static Caller& of(dedoku_sink* sink) { return *static_cast<Caller*>(sink); }

  [[nodiscard]] bool has_enough() const {
    return wanted_.pick == Pick::first && moves_.size() >= wanted_.limit;
  }
  [[nodiscard]] bool picks_easiest() const {
    return wanted_.pick == Pick::easiest || wanted_.pick == Pick::all_easiest;
  }
  /// Tells the technique its limit, or the best so far. False if it has no chance of keeping to it.
  bool set_bound() {
    max_increment = asked_->max_increment;
    if (picks_easiest() && !moves_.empty()) {
      const int tie = wanted_.pick == Pick::all_easiest ? 0 : 1;
      max_increment = std::min(max_increment, asked_->increment_within(moves_[0].difficulty - tie));
    }
    return max_increment >= 0;
  }
  [[gnu::always_inline]] void call(Instance& instance) {
    const TechniqueEntry& technique = *asked_->technique;
    context_->running = &technique;
    try {
      technique.find(technique.self, &board_->grid().raw(), asked_->options.data(),
                     &instance.scratch_, this);
    } catch (...) {
      note_escaped_exception();
    }
    context_->running = nullptr;
  }
  [[gnu::noinline]] void call_timed(Instance& instance);
  void explain_into(Explanation* target, std::uint32_t detail) {
    open_ = target;
    record_into(target != nullptr ? &target->reasoning : nullptr, detail);
  }
  [[nodiscard]] Move move_of(const dedoku_step& step);
  /// Returns false if the filter or the pick passes it over.
  bool keep(const Move& move);
  /// A step's variant is part of its explanation, which comes after the offer. So a use that takes
  /// only some variants has its step held until the next offer, or the end of the search.
  std::uint32_t hold(const dedoku_step& step);
  void settle_held();
  void note_escaped_exception();

  const sdk::Board* board_ = nullptr;
  Context* context_ = nullptr;
  const Use* asked_ = nullptr;
  std::vector<Instance> sharers_;  // for each plugin that has asked, its shared scratch
  Wanted wanted_;
  bool cut_short_ = false;
  bool has_extended_ = false;
  Moves* path_ = nullptr;
  Moves moves_;
  Moves on_offer_;  // the last step that changes several candidates
  Moves held_;      // at most one; see hold()
  Explanation held_explanation_;
  std::vector<Explanation> explanations_;  // one for each move, if any detail is wanted
  Explanation* open_ = nullptr;            // of the step that was offered last, if it was kept
};

/// "x-wing of plugin fish (/path/fish.so)", for messages about faults.
[[nodiscard]] std::string origin_of(const TechniqueEntry& technique);

}  // namespace dedoku
