#include "cli/text/text_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <dedoku/sdk/host/recorder.hpp>

#include "cli/text/picture.hpp"
#include "core/model/effect.hpp"
#include "core/output/escaping.hpp"
#include "core/output/notation.hpp"
#include "core/output/step_text.hpp"
#include "core/solving/rating.hpp"

namespace dedoku::output {
namespace {

std::string heading_of(const model::Puzzle& puzzle) {
  return fmt::format("Puzzle {} ({}){}{}\n", puzzle.index, place_of(puzzle),
                     puzzle.label.empty() ? "" : ": ", for_terminal(puzzle.label));
}

std::string as_end_of_sentence(std::string_view message) {
  return for_terminal(message) + (message.ends_with('?') ? "\n" : ".\n");
}

std::string as_sentence(std::string_view message) {
  std::string sentence = as_end_of_sentence(message);
  if (sentence[0] >= 'a' && sentence[0] <= 'z') sentence[0] += 'A' - 'a';
  return sentence;
}

/// Each rule in words, once, and under it the places where it holds.
std::string rules_text(const Answer& answer) {
  const std::vector<model::DefinedRule>& rules = answer.rules->rules;
  std::string out;
  for (auto first = rules.begin(); first != rules.end(); ++first) {
    const auto is_alike = [first](const model::DefinedRule& other) {
      return other.name == first->name && other.summary == first->summary;
    };
    if (std::any_of(rules.begin(), first, is_alike)) continue;
    append_wrapped(out, for_terminal(first->name + ": " + first->summary), 0, true);
    for (const model::DefinedRule& defined : rules) {
      if (!is_alike(defined) || defined.rule.cells.empty()) continue;
      std::string line = for_terminal(defined.phrase) + ':';
      for (const sdk::Cell cell : defined.rule.cells) line += sdk::text(" {}", cell);
      append_wrapped(out, line, 2, true);
    }
  }
  if (answer.rules->has_other_boxes) out += "The boxes:\n" + boxes_picture(answer.start.grid());
  return out + '\n';
}

/// "57 steps: Naked Single (40), Hidden Single (17)"
std::string path_summary(const Answer& answer) {
  std::string out = counted(answer.moves.size(), "step");
  std::string_view separator = ": ";
  for (const TechniqueEntry* technique : answer.techniques_used()) {
    const auto uses = std::ranges::count(
        answer.moves, technique, [](const Move& move) { return move.use->technique.get(); });
    out += fmt::format("{}{} ({})", separator, for_terminal(technique->name), uses);
    separator = ", ";
  }
  return out;
}

std::string count_sentence(const Answer& answer) {
  if (answer.status == Status::no_solution) return as_sentence(answer.message);
  if (answer.count < 2 && answer.solutions == Solutions::several) {
    return "The puzzle has several solutions.\n";
  }
  const bool is_partial = answer.reached_limit || answer.status != Status::ok;
  return fmt::format("The puzzle has {}{}{}.\n", is_partial ? "at least " : "",
                     counted(answer.count, "solution"),
                     answer.status == Status::timeout ? "; the count ran out of time" : "");
}

std::string needless_sentence(const Answer& answer) {
  std::string list;
  const auto add = [&list](const std::string& item) { list += (list.empty() ? "" : ", ") + item; };
  for (const sdk::Cell cell : answer.needless->givens) add(sdk::text("{}", cell));
  for (const std::size_t rule : answer.needless->rules) add(answer.rules->rules[rule].phrase);
  return list.empty() ? "Nothing can be taken away and leave just one solution."
                      : "Any one of these can be taken away: " + for_terminal(list) + '.';
}

std::string_view check_sentence(const Answer& answer) {
  if (!answer.holds) return "The position has no mistake.\n";
  return *answer.holds ? "The argument holds.\n" : "The argument does not hold.\n";
}

/// "Rating 4.2 (hard): Y-Wing. ER/EP/ED 4.2/1.2/1.2", and a line on the steps behind EP and ED.
std::string rating_sentence(const Rating& rating) {
  const bool has_steps = !rating.technique.empty();
  const std::string first = fmt::format(
      "Rating {}{}: {}. ER/EP/ED {}", difficulty_text(rating.er),
      rating.band.empty() ? "" : fmt::format(" ({})", rating.band),
      has_steps ? rating.technique_name : "nothing is left to solve", rating_triple(rating));
  return for_terminal(first) + '\n' +
         (has_steps
              ? as_sentence(fmt::format("Hardest up to the first placement: {}. First step: {}",
                                        rating.ep_technique_name, rating.ed_technique_name))
              : "");
}

class TextFormat : public Format {
 public:
  TextFormat(Command command, bool explains, TextSettings settings)
      : Format(command, explains), settings_(std::move(settings)) {}

  [[nodiscard]] std::uint32_t detail() const override {
    if (explains() && settings_.pictures) return sdk::whole_explanation;
    return explains() ? DEDOKU_WANT_NAME | DEDOKU_WANT_TEXT : 0;
  }

  void write(const model::Puzzle& puzzle, const Answer& answer, std::string& out) const override {
    const bool has_heading = settings_.is_batch || !puzzle.label.empty();
    if (has_heading) out += heading_of(puzzle);
    if (answer.rules && answer.status != Status::invalid) out += rules_text(answer);
    if (answer.status == Status::invalid) {
      out += "Invalid: " + as_end_of_sentence(answer.message);
    } else if (command() == Command::count) {
      out += count_sentence(answer);
      if (answer.possible && !answer.possible->empty()) {
        sdk::Board board = answer.start;
        board.eliminate(sdk::Candidates::all() - *answer.possible);
        out += "The digits that stand in some solution:\n" +
               board_picture(board, true, settings_.colour);
      }
      if (answer.needless) append_wrapped(out, needless_sentence(answer));
    } else if (answer.backdoors) {
      write_backdoors(answer, out);
    } else if (is_advice() || command() == Command::backdoors) {
      write_advice(answer, out);
    } else {
      if (explains()) write_steps(answer, out);
      if (answer.rating) {
        out += rating_sentence(*answer.rating);
        if (answer.rules)
          out += "For a variant this scale is dedoku's own, and not Sudoku Explainer's.\n";
      } else if (command() == Command::rate && answer.solutions == Solutions::several) {
        out += "The puzzle has several solutions, so it has no rating.\n";
      } else {
        write_solving(answer, out);
      }
    }
    if (settings_.is_batch) out += '\n';
  }

 private:
  static void write_backdoors(const Answer& answer, std::string& out) {
    const auto [placements, eliminations] = as_lists(*answer.backdoors);
    append_wrapped(out, "Backdoors: " + (placements.empty() ? "none" : placements), 0, true);
    append_wrapped(out, "Anti-backdoors: " + (eliminations.empty() ? "none" : eliminations), 0,
                   true);
    if (!answer.message.empty()) out += as_sentence(answer.message);
    if (answer.solutions == Solutions::several) out += "The puzzle has several solutions.\n";
  }

  void write_advice(const Answer& answer, std::string& out) const {
    if (answer.hint && answer.steps.empty()) append_wrapped(out, for_terminal(answer.hint->text));
    write_steps(answer, out);
    if (command() == Command::check && answer.status == Status::ok) {
      out += check_sentence(answer);
    } else if (command() == Command::find && answer.status == Status::ok && !answer.reached_limit) {
      out += fmt::format("{} available.\n", counted(answer.steps.size(), "step"));
    }
    if (answer.status == Status::timeout) out += "Out of time. Try a longer --timeout.\n";
    if (!answer.message.empty()) {
      append_wrapped(out, as_sentence(answer.message));
      if (answer.reached_limit) out += "Try a higher --limit, or --technique.\n";
    } else if (answer.solutions == Solutions::several) {
      out += "The puzzle has several solutions.\n";
    }
  }

  void write_steps(const Answer& answer, std::string& out) const {
    sdk::Board board = answer.start;
    std::size_t number = 0;
    for (const Step& step : answer.steps) {
      out += step_text(++number, step);
      if (!settings_.pictures) continue;
      write_picture(board, step, out);
      if (command() != Command::find) apply(answer.moves[number - 1], board);
    }
  }

  void write_picture(const sdk::Board& board, const Step& step, std::string& out) const {
    if (is_single(step) && !settings_.show_step) return;
    const std::string picture = step_picture(board, step, settings_.colour) + '\n';
    if (settings_.show_step) {
      settings_.show_step(out, picture, is_single(step));
    } else {
      out += picture;
    }
  }

  void write_solving(const Answer& answer, std::string& out) const {
    const bool is_several = answer.solutions == Solutions::several;
    if (answer.status == Status::solved) {
      out += board_picture(answer.board, false, settings_.colour);
      append_wrapped(out, fmt::format("Solved in {}.", path_summary(answer)));
      out += is_several ? "The puzzle has several solutions, and this is only one of them.\n"
                        : "The puzzle has one solution.\n";
      return;
    }
    if (answer.status == Status::stalled || answer.status == Status::timeout) {
      out += board_picture(answer.board, true, settings_.colour);
      append_wrapped(out, fmt::format("{} with {} left, after {}.",
                                      answer.status == Status::stalled ? "Stalled" : "Out of time",
                                      counted(answer.board.grid().unsolved().size(), "cell"),
                                      path_summary(answer)));
    }
    if (!answer.message.empty()) {
      out += answer.status == Status::error ? "Error: " + as_end_of_sentence(answer.message)
                                            : as_sentence(answer.message);
    } else if (is_several) {
      out +=
          "The puzzle has several solutions, so logic cannot finish it.\n"
          "Try --method hybrid for one of them, or the count command for their number.\n";
    } else {
      out += fmt::format(
          "{}Try {}.\n", answer.solutions ? "The puzzle has one solution.\n" : "",
          answer.status == Status::timeout ? "a longer --timeout" : settings_.next_moves);
    }
  }

  TextSettings settings_;
};

}  // namespace

std::unique_ptr<Format> text_format(Command command, bool explains, TextSettings settings) {
  return std::make_unique<TextFormat>(command, explains, std::move(settings));
}

}  // namespace dedoku::output
