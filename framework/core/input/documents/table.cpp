// A table with a header and a column `puzzle`, such as the format csv writes.
#include "core/encoding/csv.hpp"
#include "core/input/grids/cells.hpp"
#include "core/input/grids/row.hpp"
#include "core/input/kinds.hpp"
#include "core/input/other_games.hpp"
#include "core/input/rule_lists.hpp"

namespace dedoku::input {
namespace {

/// A row that the format csv began, but that has too few or too many fields.
bool is_damaged_row(const Table& table, std::string_view text) {
  const auto starts = split(text, table.separator);
  const auto is_long = [](std::string_view word) { return word.size() >= cell_count; };
  return table.names[0] == "index" && starts.size() > 2 && is_number(starts[0]) &&
         is_number(starts[1]) && !read_row(text).has_cells() &&
         std::ranges::none_of(words_of(text, " \t,;"), is_long) && starts.size() < cell_count;
}

/// Whether a line with this among its fields is a header.
bool is_telling_name(std::string_view name) {
  return is_listed(name, "puzzle puzzles quiz quizzes grid board variant rules constraints");
}

struct TableRow {
  std::vector<std::string> fields;  ///< None if a quote is left open.
  std::size_t lines = 1;
};

/// A field in quotes may hold line breaks.
TableRow table_row_ahead(Lines& lines, char separator) {
  constexpr std::size_t most_lines = 100;
  std::string text(lines.peek().value_or(""));
  TableRow row{encoding::csv_fields(text, separator)};
  for (; row.fields.empty() && row.lines < most_lines; ++row.lines) {
    const auto next = lines.glance_briefly(row.lines);
    if (!next) break;
    text.append("\n").append(*next);
    if (has_any(*next, "\"")) row.fields = encoding::csv_fields(text, separator);
  }
  return row;
}

}  // namespace

bool read_table_header(Cursor& cursor) {
  for (const char separator : {',', ';', '\t'}) {
    std::vector<std::string> names =
        encoding::csv_fields(in_lower_case(cursor.line.text()), separator);
    for (std::string& name : names) name = std::string(trimmed(name, " \""));
    // With mostly empty names it is rather the title of a spreadsheet's grid.
    if (names.size() > 1 && std::ranges::any_of(names, is_telling_name) &&
        2 * std::ranges::count(names, "") < std::ssize(names)) {
      cursor.table = {separator, std::move(names)};
      return cursor.skip_text();
    }
  }
  return false;
}

bool read_table_row(Cursor& cursor) {
  if (!cursor.table) return false;
  const std::vector<std::string>& names = cursor.table->names;
  const TableRow row = table_row_ahead(cursor.lines, cursor.table->separator);
  const std::vector<std::string>& fields = row.fields;
  if (fields.size() != names.size()) {
    return is_damaged_row(*cursor.table, cursor.line.text()) &&
           cursor.refuse(1, fmt::format("the row lacks the header's {} fields", names.size()));
  }
  const auto field = [&](std::string_view name) {
    const auto column = std::ranges::find(names, name);
    return column == names.end() ? std::string()
                                 : std::string(trimmed(fields[column - names.begin()]));
  };
  const std::string rules = encoding::without_apostrophes(field("rules"));
  const bool has_rules = start_of_rules(rules) == 0 && std::ranges::count(names, "puzzle") > 0;
  try {
    for (std::size_t at = 0; at < names.size(); ++at) {
      if (!has_rules || names[at] != "rules") refuse_rule_in_field(names[at], fields[at]);
    }
  } catch (const Malformed& problem) {
    return cursor.refuse(row.lines, problem.what());
  }
  if (std::ranges::count(names, "puzzle") == 0) return false;
  // A spreadsheet writes its empty rows so.
  if (has_only(cursor.line.text(), ",;\t\" ")) return cursor.skip_text();
  const std::string cells = in_plain_form(field("puzzle"));
  if (cells.empty() && !has_rules) {
    if (read_row(cursor.line.text()).shape != Row::Shape::text && field("status").empty()) {
      return false;
    }
  } else if (!has_rules && row.lines == 1 && start_of_rules(cells) == nowhere &&
             (!has_any(cells, " ") ||
              how_many(cells, is_cell) < std::max<std::size_t>(cells.size() / 2, 9))) {
    return false;  // It is a line with fields like any other.
  }
  // With a row for each step, the first stands for the puzzle.
  if (number_in(field("step")).value_or(1) > 1 && cells == cursor.table->last_puzzle) {
    cursor.lines.skip(row.lines);
    return true;
  }
  cursor.table->last_puzzle = cells;
  return cursor.take(row.lines, [&](Puzzle& puzzle) {
    puzzle.label = encoding::without_apostrophes(field("label"));
    if (cells.empty() && !has_rules) throw Malformed("the column 'puzzle' is empty");
    const std::string position = field("position");
    const bool is_exact = position.starts_with(':') || start_of_rules(position) != nowhere;
    const std::string& text = is_exact ? position : cells;
    const bool adds_rules = has_rules && start_of_rules(text) == nowhere;
    return read_position(adds_rules ? text + ' ' + rules : text, cursor.options, puzzle);
  });
}

}  // namespace dedoku::input
