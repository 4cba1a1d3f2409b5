#include "core/commands/position_before.hpp"

#include <charconv>

#include "core/model/option_error.hpp"
#include "core/output/conversion.hpp"
#include "core/output/escaping.hpp"
#include "core/plugins/nearest.hpp"

namespace dedoku {
namespace {

/// 0 if it is none.
std::size_t step_number(const std::string& step) {
  std::size_t number = 0;
  const char* end = step.data() + step.size();
  return std::from_chars(step.data(), end, number).ptr == end ? number : 0;
}

bool is_step(const std::string& step, const Moves& path, std::size_t index) {
  return index + 1 == step_number(step) || path[index].use->technique->id == step;
}

}  // namespace

void check_step_name(const std::string& step, const Pipeline& pipeline) {
  std::vector<std::string> ids;
  for (const Use* use : all_uses(pipeline)) ids.push_back(use->technique->id);
  if (step_number(step) != 0 || std::ranges::count(ids, step) != 0) return;
  throw OptionError("position_before",
                    step.find_first_not_of("-0123456789") == std::string::npos
                        ? sdk::text("'{}' is no step's number; they start at 1", step)
                        : "in this pipeline: " + unknown_name("technique", step, ids));
}

Watcher until_step(const std::string& step) {
  return [&step](const Answer& path) { return !is_step(step, path.moves, path.moves.size() - 1); };
}

void convert_position_before(const std::string& step, const model::Puzzle& puzzle, Answer& path) {
  if (path.status == Status::no_solution) return;
  for (std::size_t index = 0; index < path.moves.size(); ++index) {
    if (!is_step(step, path.moves, index)) continue;
    path.converted = output::as_library_line(path.position_before(index));
    if (!puzzle.label.empty()) path.converted += " # " + output::for_terminal(puzzle.label);
    path.converted += '\n';
    // The position before a faulty step is just what its author needs.
    path.status = Status::ok;
    path.message.clear();
    return;
  }
  if (path.status == Status::solved) path.status = Status::stalled;
  if (path.message.empty()) {
    path.message = sdk::text("its path {} no step {}{}",
                             path.status == Status::stalled ? "has" : "was cut short, with",
                             step_number(step) != 0 ? "" : "of ", step);
  }
}

}  // namespace dedoku
