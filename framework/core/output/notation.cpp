#include "core/output/notation.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <dedoku/sdk/text.hpp>

#include "core/model/rule_set.hpp"
#include "core/search/cell_digits.hpp"

namespace dedoku::output {

std::string in_nines(std::string_view grid) {
  std::string out;
  for (std::size_t at = 0; at < grid.size(); at += 9) {
    if (at > 0) out += ' ';
    out += grid.substr(at, 9);
  }
  return out;
}

std::size_t shown_width(std::string_view text) {
  std::size_t width = 0;
  bool is_in_code = false;
  for (const char character : text) {
    if (character == '\x1b') is_in_code = true;
    if (!is_in_code) ++width;
    if (character == 'm') is_in_code = false;
  }
  return width;
}

std::string within_borders(const sdk::Table<sdk::Cell, std::string>& cells) {
  std::array<std::size_t, 9> widths{};
  for (const sdk::Cell cell : sdk::all_cells) {
    std::size_t& width = widths[cell.column().number()];
    width = std::max(width, shown_width(cells[cell]));
  }
  std::string border = "+";
  for (std::size_t first = 0; first < 9; first += 3) {
    border += std::string(widths[first] + widths[first + 1] + widths[first + 2] + 4, '-') + '+';
  }
  border += '\n';

  std::string out = border;
  for (const sdk::Cell cell : sdk::all_cells) {
    const int column = cell.column().number();
    if (column % 3 == 0) out += "| ";
    out += cells[cell] + std::string(widths[column] - shown_width(cells[cell]) + 1, ' ');
    if (column == 8) out += cell.row().number() % 3 == 2 ? "|\n" + border : "|\n";
  }
  return out;
}

std::string within_boxes(const sdk::Grid& grid, const sdk::Table<sdk::Cell, std::string>& cells) {
  const model::RuleSetPtr rules = model::rules_of(grid);
  if (!rules || !rules->has_other_boxes) return within_borders(cells);
  std::array<std::size_t, 9> widths{};
  for (const sdk::Cell cell : sdk::all_cells) {
    std::size_t& width = widths[cell.column().number()];
    width = std::max(width, shown_width(cells[cell]));
  }
  const auto box_at = [&grid](int row, int column) {
    return row < 0 || row > 8 || column < 0 || column > 8 ? -1 : grid.box_of({row, column}).index();
  };
  std::string out;
  for (int row = 0; row <= 9; ++row) {
    std::string above;
    std::string line;
    for (int column = 0; column <= 9; ++column) {
      const int box = box_at(row, column);
      const bool has_top = box != box_at(row - 1, column);
      const bool has_side = box != box_at(row, column - 1);
      const bool follows_top = box_at(row, column - 1) != box_at(row - 1, column - 1);
      const bool follows_side = box_at(row - 1, column) != box_at(row - 1, column - 1);
      above += " -|+"[(has_top || follows_top ? 1 : 0) + (has_side || follows_side ? 2 : 0)];
      line += has_side ? '|' : ' ';
      if (column == 9) break;
      above.append(widths[column] + 2, has_top ? '-' : ' ');
      if (row == 9) continue;
      const std::string& text = cells[sdk::Cell(row, column)];
      line += ' ' + text + std::string(widths[column] + 1 - shown_width(text), ' ');
    }
    out += above + '\n' + (row < 9 ? line + '\n' : "");
  }
  return out;
}

search::Values values_of(const sdk::Grid& grid) {
  search::Values values;
  std::copy_n(grid.raw().values, values.size(), values.begin());
  return values;
}

void append_line(std::string& out, const search::Values& values) {
  const auto symbol_of = [](std::uint8_t value) {
    return static_cast<char>(value == 0 ? '.' : '0' + value);
  };
  std::array<char, sdk::Cell::count> line;
  // Without the last cell the loop is a whole number of vectors, which the compiler then uses.
  for (std::size_t cell = 0; cell < line.size() - 1; ++cell) line[cell] = symbol_of(values[cell]);
  line.back() = symbol_of(values.back());
  out.append(line.data(), line.size());
}

std::string as_line(const search::Values& values) {
  std::string line;
  append_line(line, values);
  return line;
}

void append_sukaku(std::string& out, const sdk::Candidates& possible) {
  static constexpr auto slots_of_digits = [] {
    std::array<std::array<char, 9>, 512> table{};
    for (std::uint32_t bits = 0; bits < table.size(); ++bits) {
      table[bits].fill('.');
      for (const sdk::Digit digit : sdk::Digits::from_bits(bits)) {
        table[bits][digit.index()] = static_cast<char>('0' + digit.value());
      }
    }
    return table;
  }();
  const search::CellDigits digits(possible);
  std::array<char, sdk::Candidate::count> slots;
#pragma GCC unroll 9
  for (int index = 0; index < sdk::Cell::count; ++index) {
    const auto& own = slots_of_digits[digits[sdk::Cell::from_index(index)].bits()];
    std::memcpy(&slots[own.size() * index], own.data(), own.size());
  }
  out.append(slots.data(), slots.size());
}

std::string as_sukaku(const sdk::Candidates& possible) {
  std::string out;
  append_sukaku(out, possible);
  return out;
}

std::pair<std::string, std::string> as_lists(const Needless& needless) {
  std::string givens;
  std::string rules;
  for (const sdk::Cell cell : needless.givens)
    givens += sdk::text("{}{}", givens.empty() ? "" : " ", cell);
  for (const std::size_t rule : needless.rules)
    rules += (rules.empty() ? "" : " ") + std::to_string(rule);
  return {givens, rules};
}

std::string as_sukaku(const sdk::Board& board) {
  const sdk::Grid grid = board.grid();
  sdk::Candidates shown = grid.candidates();
  for (const sdk::Digit digit : sdk::all_digits) {
    // Only an entered digit that is a mistake can stand in sight of a given.
    const sdk::Cells ruled_out = grid.any_peers(grid.givens() & grid.solved_with(digit));
    shown[digit] |= grid.solved_with(digit) - ruled_out;
  }
  return as_sukaku(shown);
}

std::string as_board(const search::Values& values) {
  const std::string line = as_line(values);
  sdk::Table<sdk::Cell, std::string> cells;
  for (const sdk::Cell cell : sdk::all_cells) cells[cell] = line[cell.index()];
  return within_borders(cells);
}

std::string as_pencil_marks(const sdk::Board& board) {
  sdk::Table<sdk::Cell, std::string> cells;
  for (const sdk::Candidate mark : board.possible()) sdk::append(cells[mark.cell()], mark.digit());
  return within_boxes(board.grid(), cells);
}

std::string difficulty_text(double difficulty) {
  const long hundredths = std::lround(difficulty * 100);
  std::string text = std::to_string(hundredths / 100) + '.';
  text += static_cast<char>('0' + hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
  return text;
}

std::string rating_triple(const Rating& rating) {
  return difficulty_text(rating.er) + '/' + difficulty_text(rating.ep) + '/' +
         difficulty_text(rating.ed);
}

}  // namespace dedoku::output
