// A line on which the puzzle is one field among others: an id, a rating, its solution, a comment,
// or the rest of a link.
#include "core/input/grids/fields.hpp"

#include "core/input/grids/cells.hpp"
#include "core/input/kinds.hpp"
#include "core/input/other_games.hpp"
#include "core/input/rule_lists.hpp"

namespace dedoku::input {
namespace {

/// Generous, so that a damaged puzzle is reported and not taken for a title.
bool resembles_puzzle(std::string_view field) {
  constexpr std::size_t longest_id = 24;
  if (field.size() <= longest_id) return false;
  if (search::Values values; read_plain_line(field, values)) return true;
  const std::size_t numerals = how_many(field, is_numeral);
  const bool is_near_81 = field.size() > cell_count - 5 && field.size() < cell_count + 5;
  if (numerals == 0) return field.size() == cell_count && has_only(field, ".");
  const std::size_t fitting = how_many(field, [](char at) { return is_cell(at) || at == '+'; });
  const bool is_larger_grid =
      field.size() > cell_count && other_side(field.size()) != 0 && 2 * fitting >= field.size();
  return 10 * fitting >= 9 * field.size() || (is_near_81 && numerals >= 17) || is_larger_grid;
}

bool is_full_grid(const Field& field) {
  search::Values values;
  return read_plain_line(field.cells, values) && is_full(values);
}

/// Such as 8.00640E+78, which is what a spreadsheet makes of 81 digits.
bool is_huge_number(std::string_view field) {
  if (field.size() <= std::string_view("E+78").size()) return false;
  const std::size_t mark = field.size() - std::string_view("E+78").size();
  const std::string_view exponent = field.substr(mark + 1);
  return is_among(field[mark], "Ee") && exponent >= "+50" && exponent <= "+81" &&
         has_only(field.substr(0, mark), "0123456789.");
}

/// Among the fields after a puzzle, its rules would pass for a label.
void refuse_rules_among(std::string_view rest) {
  std::string spaced(rest);
  std::ranges::replace_if(spaced, [](char symbol) { return is_among(symbol, ",;|\"'"); }, ' ');
  const std::string_view words = trimmed(spaced);
  const bool starts_with_rule = words.size() > 2 && words.starts_with("+ ") && is_letter(words[2]);
  if (!starts_with_rule && start_of_rules(words) == nowhere) return;
  throw Malformed(
      "write rules as in CELLS +anti-knight, without quotes or separators, or in a column named "
      "'rules'; if {} is a label, put # before it",
      excerpt(words));
}

Kind read_field(std::string_view cells, Kind wanted, Puzzle& puzzle) {
  if (cells.size() == sukaku_size) {
    read_sukaku(cells, puzzle);
    return Kind::sukaku;
  }
  read_cells(cells, puzzle);
  return wanted == Kind::hodoku && !puzzle.entered.empty() ? Kind::hodoku : Kind::line;
}

}  // namespace

std::vector<std::string_view> fields_of(std::string_view text) {
  std::vector<std::string_view> words = words_of(text, " \t,;|:=&#/\"'`()[]{}<>");
  if (!has_any(text, "?")) return words;
  std::vector<std::string_view> fields;
  for (const std::string_view word : words) {
    // A question mark is a blank among cells, and elsewhere ends a link's path or a sentence.
    const bool has_blanks =
        std::ranges::count(word, '?') > 3 || (word.size() == cell_count && resembles_puzzle(word));
    if (has_blanks || !has_any(word, "?")) {
      fields.push_back(word);
    } else {
      for (const std::string_view part : words_of(word, "?")) fields.push_back(part);
    }
  }
  return fields;
}

Kind read_best_field(const Line& line, std::vector<Field> grids, const Options& options,
                     Puzzle& puzzle) {
  // A whole puzzle wins over a long id, but a solution never wins over a damaged puzzle.
  auto best = std::ranges::find_if(
      grids, [](const Field& field) { return field.cells.size() > 64 && !is_full_grid(field); });
  if (best == grids.end()) best = std::ranges::find_if_not(grids, is_full_grid);
  const Field chosen = best == grids.end() ? grids.front() : *best;

  const std::string_view after(chosen.place.end(), line.text().end());
  const char* const comment = after.data() + std::min(after.find('#'), after.size());
  if (has_any(after, "+")) refuse_rules_among(after.substr(0, after.find('#')));
  const auto is_rival = [&](const Field& field) {
    return (field.cells.size() == cell_count || field.cells.size() == sukaku_size) &&
           !is_full_grid(field) && field.cells != chosen.cells &&
           field.place.data() > chosen.place.data() && field.place.data() < comment;
  };
  if (options.kind == Kind::any && std::ranges::any_of(grids, is_rival)) {
    throw Malformed(
        "two fields could be the puzzle; give each its own line, or take the first with {} {}",
        options.kind_option, chosen.cells.size() == sukaku_size ? "sukaku" : "line");
  }
  std::vector<std::string_view> places;
  for (const Field& field : grids) {
    if (field.place.data() != chosen.place.data() && !is_full_grid(field)) continue;
    if (field.place.data() != chosen.place.data()) refuse_region_map(field.cells);
    places.push_back(field.place);
  }
  puzzle.label = line.label_beside(places);
  return read_field(chosen.cells, options.kind, puzzle);
}

void add_puzzle_field(std::vector<Field>& grids, std::string_view word) {
  if (resembles_puzzle(word)) grids.push_back({word, std::string(word)});
}

std::optional<Kind> read_fields(const Line& line, const Options& options, Puzzle& puzzle) {
  const std::vector<std::string_view> words = fields_of(line.text());
  std::vector<Field> grids;
  for (const std::string_view word : words) add_puzzle_field(grids, word);
  const auto rounded = std::ranges::find_if(words, is_huge_number);
  if (rounded != words.end() && std::ranges::all_of(grids, is_full_grid)) {
    throw Malformed(
        "the puzzle field {} is not 81 cells but a number in scientific notation; a spreadsheet "
        "keeps the digits only in a column of text",
        excerpt(*rounded));
  }
  if (grids.empty()) return std::nullopt;
  return read_best_field(line, std::move(grids), options, puzzle);
}

std::optional<Kind> read_whole_field(const Line& line, const Options& options, Puzzle& puzzle) {
  const auto is_puzzle = [](std::string_view word) {
    search::Values values;
    return read_plain_line(word, values) && !is_full(values) && !fits_sukaku_slots(word);
  };
  // Collections are written so, and need no search for a shape.
  constexpr std::string_view separators = " \t,;";
  const std::string_view text = line.before_comment();
  const bool comes_first = text.size() > cell_count && is_among(text[cell_count], separators) &&
                           is_puzzle(text.substr(0, cell_count));
  if (!comes_first && std::ranges::none_of(words_of(text, separators), is_puzzle)) {
    return std::nullopt;
  }
  return read_fields(line, options, puzzle);
}

std::optional<Kind> read_commented_cells(const Line& line, const Options& options, Puzzle& puzzle) {
  const std::string_view cells = line.before_comment();
  const std::string_view comment = trimmed(line.text().substr(cells.size()));
  const bool is_whole = cells.size() == cell_count || cells.size() == sukaku_size;
  if (!is_whole || comment.empty() || !std::ranges::all_of(cells, is_cell) ||
      !resembles_puzzle(cells)) {
    return std::nullopt;
  }
  const std::string_view label = trimmed(comment.substr(1));
  if (!is_full_grid({label, std::string(label)})) puzzle.label = line.as_written(label);
  return read_field(cells, options.kind, puzzle);
}

}  // namespace dedoku::input
