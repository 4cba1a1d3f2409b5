#include "core/output/conversion.hpp"

#include <dedoku/sdk/text.hpp>

#include "core/generation/canonical.hpp"
#include "core/input/apps/f_puzzles_link.hpp"
#include "core/model/rule_text.hpp"
#include "core/output/escaping.hpp"
#include "core/output/format.hpp"
#include "core/output/notation.hpp"
#include "core/search/search.hpp"

namespace dedoku::output {
namespace {

using model::Puzzle;

/// What the filled cells alone allow: their own digits, and the candidates of the blank cells.
sdk::Candidates allowed_by_digits(const Position& position, const model::Values& values) {
  sdk::Candidates allowed;
  for (const sdk::Cell cell : sdk::all_cells) {
    if (const int value = values[cell.index()]) allowed[sdk::Digit(value)] |= cell;
  }
  const sdk::Geometry geometry =
      position.rules ? sdk::Geometry(*position.rules->tables->geometry) : sdk::classic_geometry;
  const sdk::Cells blank = sdk::all_cells - allowed.cells();
  for (const sdk::Digit digit : sdk::all_digits) {
    allowed[digit] |= blank - geometry.any_peers(allowed[digit]);
  }
  return allowed;
}

/// The candidates that only the pencil marks rule out.
sdk::Candidates struck_in(const Position& position) {
  const Puzzle& puzzle = position.puzzle;
  if (!puzzle.marks) return {};
  sdk::Cells blank;
  for (const sdk::Cell cell : sdk::all_cells) {
    if (puzzle.values[cell.index()] == 0) blank |= cell;
  }
  sdk::Candidates struck = allowed_by_digits(position, puzzle.values) - *puzzle.marks;
  for (const sdk::Digit digit : sdk::all_digits) struck[digit] &= blank;
  return struck;
}

sdk::Candidates possible_in(const Position& position) {
  return allowed_by_digits(position, position.puzzle.values) - struck_in(position);
}

/// Up to 2, of these digits under the position's rules.
std::uint64_t solutions_of(const Position& position, const model::Values& values) {
  if (!position.rules) return search::count_solutions(values, 2);
  return search::count_solutions({allowed_by_digits(position, values), position.rules->view()}, 2);
}

/// What a position may have besides its givens.
enum Part : std::uint8_t {
  variant_rules = 1,
  entered_digits = 2,  ///< As digits, whether or not they are told from the givens.
  entered_apart = 4,   ///< Which of the digits were entered.
  struck_candidates = 8,
  open_singles = 16,  ///< Blank cells with one candidate, which pencil marks show as filled.
  empty_cells = 32,   ///< Blank cells with no candidate.
};

struct PartRow {
  Part part;
  bool (*is_in)(const Position&);
  /// Whether the puzzle would be another one without it. Null if it never would.
  bool (*is_defining)(const Position&);
  std::string_view name;
};

bool has_rules(const Position& position) {
  return position.rules || !position.puzzle.rules.empty();
}
bool has_entered(const Position& position) { return !position.puzzle.entered.empty(); }
bool is_always_defining(const Position& /*position*/) { return true; }

constexpr std::array<PartRow, 6> position_parts{{
    {variant_rules, has_rules, is_always_defining, "a variant's rules"},
    {entered_digits, has_entered,
     [](const Position& position) { return solutions_of(position, position.puzzle.givens()) != 1; },
     "entered digits that define the puzzle"},
    {entered_apart, has_entered, nullptr, {}},
    {struck_candidates, [](const Position& position) { return !struck_in(position).empty(); },
     [](const Position& position) { return solutions_of(position, position.puzzle.values) > 1; },
     "candidates that define the puzzle"},
    {open_singles,
     [](const Position& position) {
       Puzzle read_back;
       read_back.set_pencil_marks(possible_in(position));
       return read_back.values != position.puzzle.values;
     },
     nullptr,
     {}},
    {empty_cells,
     [](const Position& position) { return possible_in(position).cells() != sdk::all_cells; },
     is_always_defining, "a cell that has no candidates"},
}};

/// " +anti-knight +killer 10 r1c3 r1c4". A rule that has no text gets a name that no plugin has, so
/// that reading it back is an error, and `problem` gets the cause.
std::string rules_after(const Position& position, std::optional<std::string>* problem = nullptr) {
  std::string text;
  const auto add = [&](const model::Rule& rule) {
    try {
      text += " +" + model::rule_text(rule);
    } catch (const model::BadRuleText& cause) {
      text += " +" + rule.id + '?';
      if (problem != nullptr) *problem = cause.what();
    }
  };
  if (position.rules) {
    for (const model::DefinedRule& defined : position.rules->rules) add(defined.rule);
  } else {
    std::ranges::for_each(position.puzzle.rules, add);
  }
  return for_terminal(text);
}

std::string library_line_of(const Position& position) {
  std::string out = ":0000:x:";
  const std::string cells = as_line(position.puzzle.values);
  for (const sdk::Cell cell : sdk::all_cells) {
    if (position.puzzle.entered.contains(cell)) out += '+';
    out += cells[cell.index()];
  }
  out += ':';
  for (const sdk::Candidate deleted : struck_in(position)) {
    if (out.back() != ':') out += ' ';
    for (const int number : {deleted.digit().value(), deleted.cell().row().number() + 1,
                             deleted.cell().column().number() + 1}) {
      out += static_cast<char>('0' + number);
    }
  }
  return out + "::" + rules_after(position);
}

sdk::Board laid_out(const Position& position) {
  sdk::Board board;
  if (const auto clash = lay_out(position.puzzle, board)) throw std::logic_error(*clash);
  return board;
}

struct FormRow {
  std::string_view name;
  enum Shape : std::uint8_t { one_line, nine_rows, equivalent } shape;
  unsigned parts;  ///< Those that read back from it.
  std::string (*write)(const Position&);
};

constexpr unsigned parts_of_digits = entered_digits | open_singles | empty_cells;
constexpr unsigned parts_of_marks = entered_digits | struck_candidates;

constexpr auto position_forms = std::to_array<FormRow>({
    {"line", FormRow::one_line, parts_of_digits | variant_rules,
     [](const Position& position) {
       return as_line(position.puzzle.values) + rules_after(position);
     }},
    {"hodoku", FormRow::one_line, parts_of_digits | parts_of_marks | entered_apart | variant_rules,
     library_line_of},
    {"sukaku", FormRow::one_line, parts_of_marks,
     [](const Position& position) { return as_sukaku(laid_out(position)); }},
    {"board", FormRow::nine_rows, parts_of_digits,
     [](const Position& position) { return as_board(position.puzzle.values); }},
    {"marks", FormRow::nine_rows, parts_of_marks,
     [](const Position& position) { return as_pencil_marks(laid_out(position)); }},
    {"canonical", FormRow::equivalent, open_singles | empty_cells,
     [](const Position& position) {
       return as_line(generation::canonical_form(position.puzzle.givens()));
     }},
});

const FormRow& form_named(std::string_view name) {
  return position_forms.at(std::ranges::find(position_forms, name, &FormRow::name) -
                           position_forms.begin());
}

bool drops(const FormRow& form, const PartRow& row, const Position& position) {
  return (form.parts & row.part) == 0 && row.is_in(position);
}

bool is_exact_line(const FormRow& form, const Position& position) {
  const auto is_dropped = [&](const PartRow& row) { return drops(form, row, position); };
  return form.shape == FormRow::one_line && std::ranges::none_of(position_parts, is_dropped);
}

/// A link holds all of a position, and its label too.
std::optional<std::string> append_link(std::string& out, Puzzle puzzle, bool is_labelled) {
  if (!is_labelled) puzzle.label.clear();
  try {
    out += input::f_puzzles_link(puzzle) + '\n';
  } catch (const input::Malformed& problem) {
    return problem.what();
  }
  return std::nullopt;
}

class ConvertedFormat : public Format {
 public:
  ConvertedFormat() : Format(Command::convert, false) {}

  void write(const Puzzle& puzzle, const Answer& answer, std::string& out) const override {
    out += answer.status == Status::ok
               ? answer.converted
               : sdk::text("# {}: {}\n", place_of(puzzle), for_terminal(answer.message));
  }
};

}  // namespace

std::unique_ptr<Format> converted_format() { return std::make_unique<ConvertedFormat>(); }

std::string as_library_line(const sdk::Board& board) {
  return library_line_of({model::puzzle_of(board), model::rules_of(board.grid())});
}

std::string as_exact_line(const Position& position, std::string_view preferred) {
  if (position.puzzle.is_plain() && !has_rules(position)) return as_line(position.puzzle.values);
  if (!preferred.empty() && is_exact_line(form_named(preferred), position)) {
    return form_named(preferred).write(position);
  }
  if (position.puzzle.is_plain()) return form_named("line").write(position);
  std::string shortest;
  for (const FormRow& form : position_forms) {
    if (!is_exact_line(form, position)) continue;
    std::string line = form.write(position);
    if (shortest.empty() || line.size() < shortest.size()) shortest = std::move(line);
  }
  return shortest;
}

std::optional<std::string> refusal(const Position& position, std::string_view form) {
  if (form == "canonical" && has_rules(position)) {
    return "the canonical form has no meaning for a variant, whose rules forbid rearranging it";
  }
  for (const PartRow& row : position_parts) {
    if (row.is_defining != nullptr && drops(form_named(form), row, position) &&
        row.is_defining(position)) {
      return sdk::text("the {} form cannot hold {}; the default form can", form, row.name);
    }
  }
  return std::nullopt;
}

std::optional<std::string> append_converted(std::string& out, const Position& position,
                                            std::string_view form, bool is_labelled) {
  if (form == "f-puzzles") return append_link(out, position.puzzle, is_labelled);
  if (auto cause = form.empty() ? std::nullopt : refusal(position, form)) return cause;
  if (has_rules(position)) {
    std::optional<std::string> problem;
    rules_after(position, &problem);
    if (problem) return *problem + ", so only JSON can hold it";
  }
  const std::string text =
      form.empty() ? as_exact_line(position) : form_named(form).write(position);
  if (position.puzzle.label.empty() || !is_labelled) {
    out += text;
  } else if (!form.empty() && form_named(form).shape == FormRow::nine_rows) {
    out += "# " + for_terminal(position.puzzle.label) + '\n' + text;
  } else {
    out += text + " # " + for_terminal(position.puzzle.label);
  }
  out += '\n';
  return std::nullopt;
}

}  // namespace dedoku::output
