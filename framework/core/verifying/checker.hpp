// Walks a puzzle, and checks every step that is taken or offered on the way.
#pragma once

#include "core/generation/random.hpp"
#include "core/solving/engine.hpp"
#include "core/verifying/monitor.hpp"
#include "core/verifying/plan.hpp"
#include "core/verifying/step_checks.hpp"
#include "core/verifying/task.hpp"
#include "core/verifying/visits.hpp"

namespace dedoku::verifying {

class Checker {
 public:
  /// The work is left unfinished once `limits` are passed, which count from now.
  Checker(Plan plan, Monitor& monitor, const Limits& limits);
  Checker(const Checker&) = delete;
  Checker& operator=(const Checker&) = delete;

  /// The puzzle has a solution. Each puzzle gets new scratch, so that its results do not depend on
  /// which puzzles this process saw before. They last until the next call.
  [[nodiscard]] const Results& check(const Start& puzzle);

  /// What one of Plan::subjects offered in the last puzzle.
  [[nodiscard]] const std::vector<Visit>& visits(std::size_t subject) const {
    return visits_[subject];
  }

 private:
  struct Subject {
    Instance instance;
    std::vector<Visit>* visits;
  };
  /// How a step comes to be judged.
  struct Occasion {
    const sdk::Board* found_in = nullptr;  ///< The position that its explanation describes.
    bool is_counted = true;                ///< False on the path, if the step was also offered.
    bool is_new = true;  ///< False if the position before had it too, with this proof.
  };

  void walk(const sdk::Board& start);
  void measure_gain(const sdk::Board& start, const Pipeline& baseline);
  bool follow(const Answer& path);
  void enter(const sdk::Board& position, std::size_t step);
  void question_all();
  void question(Subject& subject);
  void revisit_after_other_puzzles(const Subject& subject, const search::Values& other_solution,
                                   generation::Random& random);
  std::optional<std::vector<Step>> ask(Instance& instance, std::uint32_t detail);
  void judge(const Use& use, const Step& step, Occasion occasion);
  void judge_proof(const Use& use, const Step& step, Occasion occasion);
  void judge_presentation(const Use& use, const Step& step, const sdk::Board& found_in,
                          std::uint32_t detail);
  void count(const Use& use, const Step& step, StepCounts more);
  void keep_position(const Use& use);
  void fail(std::size_t row, Fault fault, const Step* step = nullptr,
            std::optional<sdk::Candidate> lost = {});
  [[nodiscard]] bool goes_on() const { return !results_.failure && !context_.deadline.passed(); }

  Plan plan_;
  Monitor* monitor_;
  Context context_;
  Caller caller_;
  Results results_;

  std::vector<Subject> subjects_;
  std::vector<std::vector<Visit>> visits_;  // for each of Plan::subjects
  model::RuleSetPtr rules_;                 // which the visits point into
  sdk::Board position_;
  std::size_t step_ = 1;
  sdk::Candidates true_somewhere_;
  bool has_one_solution_ = false;
};

}  // namespace dedoku::verifying
