// Runs a pipeline on positions. One engine serves one thread; the pipeline is shared.
#pragma once

#include <functional>
#include <map>

#include "core/model/answer.hpp"
#include "core/model/variant.hpp"
#include "core/pipeline/pipeline.hpp"
#include "core/solving/caller.hpp"
#include "core/solving/context.hpp"

namespace dedoku {

/// Called after each step, with the answer so far. False stops the solving there.
using Watcher = std::function<bool(const Answer&)>;

struct SolveSettings {
  std::uint32_t detail = 0;  ///< DEDOKU_WANT_ bits. With any, the answer gets its steps.
  /// Whether a puzzle with no solution or several gets just its verdict.
  bool needs_one_solution = false;
  Watcher watcher;
  bool leaves_out_routine =
      false;  ///< Whether the answer gets only the steps that are not routine.
};

class Engine {
 public:
  explicit Engine(const Pipeline& pipeline);

  /// Solves from `answer.start`, whose premise is settled, and overwrites the rest of the answer.
  void solve(Answer& answer, Context& context, const SolveSettings& settings = {});

  /// For each variant that it has met: the techniques of the cleanup, then those of each stage.
  [[nodiscard]] std::vector<std::span<const Instance>> instances() const;

 private:
  enum class Halt : std::uint8_t { none, solved, stalled, deadline, watcher, contradiction, fault };

  void choose_techniques(Variant variant);
  void run_stages();
  [[gnu::always_inline]] inline bool take_first_move(std::span<Instance> instances);
  [[gnu::noinline]] bool run_stage(std::size_t index);
  void clean_up();
  [[gnu::always_inline]] inline bool search(Caller& caller, std::span<Instance> instances,
                                            Pick pick);
  [[gnu::cold]] void halt_for(const Caller& caller);
  [[gnu::always_inline]] inline void take(Caller& caller, const Move& move,
                                          std::size_t steps_since_found);
  /// Applies the move, calls `show_it()`, and halts if the solving is over.
  template <class Show>
  [[gnu::always_inline]] inline void make(const Move& move, const Show& show_it);
  [[gnu::always_inline]] inline void halt_if_ended(std::optional<sdk::Candidate> disputed);
  [[gnu::always_inline]] inline bool is_out_of_time();
  [[gnu::noinline]] bool may_ask(const Use& use);
  [[gnu::noinline]] void show(Caller& caller, const Move& move, std::size_t steps_since_found);
  void note_earlier_steps(std::size_t count);
  [[gnu::cold]] void halt_at_contradiction(std::optional<sdk::Candidate> disputed);
  [[gnu::noinline]] bool record_what_is_left(const Move& move);
  Solutions solutions();
  void halt(Halt reason, std::string_view message = {});

  void conclude();
  void blame_lost_solutions();

  const Pipeline* pipeline_;
  bool has_bulk_path_;  // not if the choice of a step needs its explanation
  std::map<Variant, std::vector<Instance>> instances_;
  std::optional<Variant> variant_;  // which the next two are for
  std::span<Instance> cleanup_;
  std::vector<std::span<Instance>> stages_;
  // The cleanup runs between the steps that one search of a stage found, so it needs its own.
  Caller stage_caller_;
  Caller cleanup_caller_;
  Caller path_caller_;  // for take_first_move()

  Answer* answer_ = nullptr;
  Context* context_ = nullptr;
  const SolveSettings* settings_ = nullptr;
  Halt halt_ = Halt::none;
  const Caller* reported_contradiction_ = nullptr;
  bool only_plain_logic_ = true;  // no step so far guessed or assumed uniqueness
};

}  // namespace dedoku
