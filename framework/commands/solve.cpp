#include <algorithm>

#include "commands/answering.hpp"
#include "solving/engine.hpp"

namespace dedoku::commands {
namespace {

class Solving : public Answerer {
 public:
  Solving(const Pipeline& pipeline, const EngineSettings& settings) : engine_(pipeline, settings) {}

  output::Record answer(const input::Puzzle& puzzle) override {
    output::Record record{.question = output::Question::solve, .puzzle = &puzzle};
    if (lay_out_for_logic(record)) record.outcome = &engine_.solve(*record.start);
    return record;
  }

  [[nodiscard]] std::span<const Instance> instances() const override { return engine_.instances(); }

 private:
  Engine engine_;
};

std::string next_moves(const LoadedPipeline& loaded) {
  std::string moves;
  if (loaded.pipeline.assume_unique == Uniqueness::never) {
    moves = "--assume-unique for the techniques that are switched off, ";
  }
  const std::vector<std::filesystem::path> configs = shipped_configs();
  for (const char* stronger : {"expert", "default"}) {
    const auto is_it = [stronger](const auto& file) { return file.stem() == stronger; };
    if (is_it(loaded.file)) break;
    if (std::ranges::any_of(configs, is_it)) {
      moves += sdk::text("--config {} for more techniques, ", stronger);
      break;
    }
  }
  return moves + (moves.empty() ? "" : "or ") + "--method hybrid to finish by brute force";
}

}  // namespace

Exit solve(const Arguments& arguments) {
  const LoadedPipeline loaded = choose_pipeline(arguments.pipeline);
  const auto make_answerer = [&](std::uint32_t detail) {
    return std::make_unique<Solving>(loaded.pipeline,
                                     EngineSettings{detail, arguments.limits, arguments.stats});
  };
  return answer_each_puzzle(arguments, {.next_moves = next_moves(loaded)}, make_answerer);
}

}  // namespace dedoku::commands
