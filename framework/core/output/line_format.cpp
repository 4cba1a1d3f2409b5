// The format line: one line of fields split by tabs for each puzzle. A dash is an absent field.
#include <fmt/format.h>

#include "core/output/conversion.hpp"
#include "core/output/escaping.hpp"
#include "core/output/format.hpp"
#include "core/output/notation.hpp"
#include "core/output/step_text.hpp"

namespace dedoku::output {
namespace {

void append_field(std::string& out, std::string_view text) {
  out += '\t';
  out += text.empty() ? "-" : for_terminal(text);
}

void append_puzzle_field(std::string& out, const model::Puzzle& puzzle, const Answer& answer) {
  if (!puzzle.error.empty()) {
    out += '-';
  } else if (puzzle.is_plain() && puzzle.rules.empty()) {
    append_line(out, puzzle.values);
  } else if (!answer.rules && puzzle.is_sukaku()) {
    append_sukaku(out, *puzzle.marks);
  } else {
    out += as_exact_line({puzzle, answer.rules}, "sukaku");
  }
  out += '\t';
}

/// Its digits, with whatever else an unfinished grid needs to define the puzzle: a variant's rules,
/// and a Sukaku's candidates.
void append_final_grid(std::string& out, const model::Puzzle& puzzle, const Answer& answer) {
  if (answer.status == Status::solved || (puzzle.is_plain() && !answer.rules)) {
    append_line(out, values_of(answer.board.grid()));
  } else {
    model::Puzzle reached = model::puzzle_of(answer.board);
    if (!refusal({puzzle, answer.rules}, "line") || !refusal({reached, answer.rules}, "line")) {
      reached = {.values = reached.values};
    }
    out += as_exact_line({reached, answer.rules}, "sukaku");
  }
  out += '\t';
}

void append_solutions_field(std::string& out, const Answer& answer) {
  out += '\t';
  out += answer.solutions ? to_string(*answer.solutions) : "-";
}

void append_advice_field(std::string& out, const Answer& answer) {
  std::string field;
  for (const Step& step : answer.steps) {
    field += sdk::text("{}{}: {}", field.empty() ? "" : "; ", step.technique, effect_summary(step));
  }
  if (field.empty() && answer.hint) field = answer.hint->text;
  if (answer.holds == false) field = answer.message;
  append_field(out, field);
}

void append_rating_fields(std::string& out, const model::Puzzle& puzzle, const Answer& answer) {
  const bool is_several = answer.solutions == Solutions::several;
  out += answer.rating ? difficulty_text(answer.rating->er)
                       : std::string(is_several ? "several" : to_string(answer.status));
  const Rating rating = answer.rating.value_or(Rating());
  for (const std::string& field :
       {answer.rating ? rating_triple(rating) : "", rating.technique, rating.ep_technique,
        rating.ed_technique, rating.band, puzzle.label}) {
    append_field(out, field);
  }
}

class LineFormat : public Format {
 public:
  using Format::Format;

  [[nodiscard]] bool reads_start() const override { return false; }

  void write(const model::Puzzle& puzzle, const Answer& answer, std::string& out) const override {
    if (command() == Command::count) {
      append_puzzle_field(out, puzzle, answer);
      const bool has_figure = answer.status == Status::ok || answer.status == Status::no_solution;
      out += has_figure ? fmt::format_int(answer.count).c_str() : to_string(answer.status);
      // By this field the reader tells the line from a list of puzzles with a number and a name.
      if (!puzzle.label.empty() || answer.possible || answer.needless) {
        append_solutions_field(out, answer);
        append_field(out, puzzle.label);
      }
      if (answer.possible) append_field(out, as_sukaku(*answer.possible));
      if (answer.needless) {
        const auto [givens, rules] = as_lists(*answer.needless);
        append_field(out, givens);
        append_field(out, rules);
      }
    } else if (command() == Command::backdoors) {
      append_puzzle_field(out, puzzle, answer);
      out += to_string(answer.status);
      append_solutions_field(out, answer);
      const auto [placements, eliminations] = as_lists(answer.backdoors.value_or(Backdoors()));
      const bool has_both = !placements.empty() && !eliminations.empty();
      append_field(out, fmt::format("{}{}{}", placements, has_both ? ", " : "", eliminations));
      append_field(out, puzzle.label);
    } else if (command() == Command::rate) {
      append_puzzle_field(out, puzzle, answer);
      append_rating_fields(out, puzzle, answer);
    } else {
      if (answer.status == Status::invalid || (!puzzle.rules.empty() && !answer.rules)) {
        append_puzzle_field(out, puzzle, answer);
      } else {
        append_final_grid(out, puzzle, answer);
      }
      out += to_string(answer.status);
      append_solutions_field(out, answer);
      if (is_advice()) append_advice_field(out, answer);
      if (is_advice() || !puzzle.label.empty()) append_field(out, puzzle.label);
    }
    out += '\n';
  }
};

}  // namespace

std::unique_ptr<Format> line_format(Command command) {
  return std::make_unique<LineFormat>(command, false);
}

}  // namespace dedoku::output
