// A command with its options, whichever front they came through.
#pragma once

#include "core/commands/options.hpp"
#include "core/input/options.hpp"
#include "core/output/collator.hpp"
#include "core/solving/rule_definer.hpp"

namespace dedoku {

struct Question {
  commands::Options options;  ///< Their type says which command it is.
  input::Options reading;
  PipelineChoice pipeline;
  std::optional<Seconds> timeout;  ///< For each puzzle.
  std::string format = "text";
  bool explain = false;
  bool stats = false;  ///< Whether the caller sums up the answers.
  bool has_byte_order_mark = false;
  output::Collation collation;
};

/// A question with the pipelines that it needs. All threads share one, and each has an Answerer.
struct LoadedQuestion : Question {
  Command command = Command::solve;  ///< The kind of answer that the formats get.
  LoadedPipeline loaded;             ///< Empty for a command that runs no technique.
  generation::LoadedCriteria loaded_criteria;
  std::vector<Use> uses_to_find;
  RuleSource rule_source;

  /// Of generate.
  [[nodiscard]] const generation::Order& order() const {
    return std::get<commands::GenerateOptions>(options).order;
  }
};

/// Takes the command's usual pipeline if none is named, and draws a seed if none is given. If the
/// caller has the chosen pipeline `at_hand`, it is not loaded again. Throws ConfigError.
[[nodiscard]] LoadedQuestion load_question(const Question& question, const Resources& resources,
                                           const LoadedPipeline* at_hand = nullptr);

}  // namespace dedoku
