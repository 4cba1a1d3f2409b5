// Positions and effects, written as text in a test.
#pragma once

#include <dedoku/sdk/board.hpp>
#include <dedoku/sdk/host/step.hpp>
#include <stdexcept>

namespace dedoku::sdk::testing {

namespace detail {

inline std::vector<std::string_view> words(std::string_view source) {
  constexpr std::string_view separators = " \t\n|,";
  std::vector<std::string_view> found;
  for (std::size_t at = source.find_first_not_of(separators); at != std::string_view::npos;) {
    const std::size_t end = source.find_first_of(separators, at);
    const std::string_view word = source.substr(at, end - at);
    const bool is_border = word.find("--") != std::string_view::npos;
    if (!is_border) found.push_back(word);
    at = source.find_first_not_of(separators, end);
  }
  return found;
}

/// Takes `prefix` and the digits after it off the front of `rest`. None, if it starts otherwise.
inline Digits take(std::string_view& rest, std::string_view prefix) {
  Digits digits;
  if (!rest.starts_with(prefix)) return digits;
  for (rest.remove_prefix(prefix.size()); !rest.empty() && rest[0] >= '1' && rest[0] <= '9';) {
    digits |= Digit(rest[0] - '0');
    rest.remove_prefix(1);
  }
  return digits;
}

/// Cells such as r12c3, and one of "=", "<>", ":=" or "==" with its digits.
struct Clause {
  Cells cells;
  Digits kept, removed, entered, given;

  explicit Clause(std::string_view word) {
    std::string_view rest = word;
    const Digits rows = take(rest, "r");
    for (const Digit column : take(rest, "c")) {
      for (const Digit row : rows) cells |= Cell(row.index(), column.index());
    }
    given = take(rest, "==");
    entered = take(rest, ":=");
    removed = take(rest, "<>");
    kept = take(rest, "=");
    if (cells.empty() || !rest.empty() || (given | entered | removed | kept).empty()) {
      throw std::invalid_argument(text("'{}' is not a clause such as r1c23<>45", word));
    }
  }
};

inline void read_line(std::string_view line, Board& board) {
  int index = 0;
  bool entered = false;
  for (const char symbol : line) {
    if (symbol >= '1' && symbol <= '9' && index < Cell::count) {
      board.place(Digit(symbol - '0'), Cell::from_index(index));
      if (!entered) board.mark_given(Cell::from_index(index));
    }
    entered = symbol == '+';
    if (!entered) ++index;
  }
  if (index != Cell::count) throw std::invalid_argument(text("{} cells, expected 81", index));
}

/// A lone digit is a solved cell unless a peer still lists it.
inline void read_marks(const Candidates& marks, Board& board) {
  board.eliminate(Candidates::all() - marks);
  for (const Cell cell : board.grid().cells_with_count<1>()) {
    const Digit digit = board.grid().digits(cell).first();
    if (!marks[digit].meets(peers(cell))) board.place(digit, cell);
  }
}

}  // namespace detail

/// Reads a position: a base, then clauses. The base is one of
///   - nothing: an empty board;
///   - a line of 81 cells, in which +5 is a solved cell that is no given;
///   - pencil marks: 81 groups of digits, all of it taken as deduced;
///   - a Sukaku of 729 characters, whose missing candidates are clues.
/// A clause is r1c23=45 (keep only these), r1c23<>45 (remove), r1c2:=4 (solve) or r1c2==4 (give).
[[nodiscard]] inline Board position(std::string_view source) {
  std::vector<std::string_view> base;
  std::vector<detail::Clause> clauses;
  for (const std::string_view word : detail::words(source)) {
    if (word[0] == 'r') {
      clauses.emplace_back(word);
    } else {
      base.push_back(word);
    }
  }
  std::string joined;
  for (const std::string_view word : base) joined += word;

  Board board;
  Candidates marks;
  if (base.size() == Cell::count && joined.size() > Cell::count) {
    for (const Cell cell : all_cells) marks |= {detail::take(base[cell.index()], ""), cell};
    detail::read_marks(marks, board);
  } else if (joined.size() == Candidate::count) {
    for (const Candidate slot : Candidates::all()) {
      const char symbol = joined[9 * slot.cell().index() + slot.digit().index()];
      if (symbol == '0' + slot.digit().value()) marks.insert(slot);
    }
    detail::read_marks(marks, board);
    board.narrow_premise(Candidates::all() - marks);
  } else if (!base.empty()) {
    detail::read_line(joined, board);
  }
  for (const detail::Clause& clause : clauses) {
    if (clause.kept) board.eliminate({all_digits - clause.kept, clause.cells});
    board.eliminate({clause.removed, clause.cells});
    if (clause.entered) board.place(clause.entered.first(), clause.cells.first());
    if (clause.given) board.give(clause.given.first(), clause.cells.first());
  }
  return board;
}

/// Reads an effect: r1c2=4 is a placement, r1c23<>45 are eliminations.
[[nodiscard]] inline Effect effect(std::string_view source) {
  Effect result;
  for (const std::string_view word : detail::words(source)) {
    const detail::Clause clause(word);
    result.placements |= {clause.kept, clause.cells};
    result.eliminations |= {clause.removed, clause.cells};
  }
  return result;
}

}  // namespace dedoku::sdk::testing
