// 729 characters: nine for each cell, with digit d in slot d.
#include <bit>
#include <cstdint>
#include <cstring>

#include "core/input/grids/cells.hpp"
#include "core/input/kinds.hpp"
#include "core/input/text/symbols.hpp"

namespace dedoku::input {
namespace {

char digit_of_slot(std::size_t at) { return static_cast<char>('1' + at % 9); }

/// In a Sukaku every digit has its slot, and in nine puzzles about one in nine does.
bool resembles_nine_puzzles(std::string_view slots) {
  std::size_t in_place = 0;
  for (std::size_t at = 0; at < slots.size(); ++at) {
    if (slots[at] == digit_of_slot(at)) ++in_place;
  }
  return 2 * in_place < how_many(slots, is_digit);
}

/// Whether each slot has its digit, a dot or a zero.
bool has_plain_slots(std::string_view slots) {
  using Chunk = std::int8_t __attribute__((vector_size(16)));
  // The digits that belong in a chunk, wherever in a cell it starts.
  constexpr std::string_view cycle = "123456789123456789123456";
  Chunk fits = ~Chunk{};
#pragma GCC unroll 46
  for (std::size_t next = 0; next < sukaku_size; next += sizeof(Chunk)) {
    // The last chunk overlaps the one before it.
    const std::size_t at = std::min(next, sukaku_size - sizeof(Chunk));
    Chunk symbols;
    Chunk digits;
    std::memcpy(&symbols, &slots[at], sizeof symbols);
    std::memcpy(&digits, &cycle[at % 9], sizeof digits);
    fits &= (symbols == digits) | (symbols == '.') | (symbols == '0');
  }
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(~fits);
  return (halves[0] | halves[1]) == 0;
}

/// The digits that stand in their slots. It has no branch, since they fall at random.
sdk::Candidates digits_in_place(std::string_view slots) {
  // Byte d of a vector gathers a bit from each of eight cells, for the digit of slot d.
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  constexpr Bytes digits{'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  constexpr std::size_t last_cell = cell_count - 1;
  std::array<Bytes, last_cell / 8> eights{};
  for (std::size_t eight = 0; eight < eights.size(); ++eight) {
#pragma GCC unroll 8
    for (std::size_t bit = 0; bit < 8; ++bit) {
      Bytes symbols;
      std::memcpy(&symbols, &slots[9 * (8 * eight + bit)], sizeof symbols);
      eights[eight] |=
          reinterpret_cast<Bytes>(symbols == digits) & static_cast<std::uint8_t>(1U << bit);
    }
  }
  sdk::Candidates listed;
  for (const sdk::Digit digit : sdk::all_digits) {
    const auto slot = static_cast<std::size_t>(digit.index());
    // A vector that started at the last cell would pass the end.
    const bool is_in_last_cell = slots[9 * last_cell + slot] == digit_of_slot(slot);
    std::array<std::uint64_t, 2> words{0, static_cast<std::uint64_t>(is_in_last_cell)
                                              << last_cell % 64};
#pragma GCC unroll 10
    for (std::size_t eight = 0; eight < eights.size(); ++eight) {
      words[eight / 8] |= std::uint64_t{eights[eight][slot]} << eight % 8 * 8;
    }
    listed[digit] = sdk::Cells::from_bits(words[0], words[1]);
  }
  return listed;
}

}  // namespace

bool fits_sukaku_slots(std::string_view text) {
  if (text.empty() || text.size() % 9 != 0) return false;
  for (; !text.empty(); text.remove_prefix(9)) {
    bool has_digit = false;
    for (std::size_t at = 0; at < 9; ++at) {
      if (text[at] == digit_of_slot(at)) {
        has_digit = true;
      } else if (text[at] != '.' && text[at] != '0') {
        return false;
      }
    }
    if (!has_digit) return false;
  }
  return true;
}

sdk::Candidates read_sukaku_slots(std::string_view slots) {
  for (std::size_t at = 0; at < sukaku_size; ++at) {
    if (slots[at] == digit_of_slot(at) || is_blank(slots[at])) continue;
    throw Malformed("character '{}' in the slot for digit {} of {}{}", character_at(slots, at),
                    digit_of_slot(at), cell_name(at / 9),
                    resembles_nine_puzzles(slots)
                        ? "; if this is no Sukaku but nine puzzles, give each its own line"
                        : "");
  }
  return digits_in_place(slots);
}

void read_sukaku(std::string_view slots, Puzzle& puzzle) {
  const sdk::Candidates listed = read_sukaku_slots(slots);
  if (const sdk::Cells empty = sdk::all_cells - listed.cells()) {
    throw Malformed("{} has no candidates", cell_name(empty.first().index()));
  }
  puzzle.set_pencil_marks(listed);
}

bool read_plain_sukaku(std::string_view line, Puzzle& puzzle) {
  if (line.size() != sukaku_size || !has_plain_slots(line)) return false;
  const sdk::Candidates listed = digits_in_place(line);
  if (listed.cells() != sdk::all_cells) return false;
  puzzle.set_pencil_marks(listed);
  return true;
}

bool read_sukaku_rows(Cursor& cursor) {
  const Options& options = cursor.options;
  if (options.kind != Kind::any && options.kind != Kind::sukaku) return false;
  std::string slots;
  for (std::size_t row = 0; row < 9; ++row) {
    const Line line(cursor.lines.glance(row).value_or(""));
    if (line.text().size() != cell_count || !fits_sukaku_slots(line.text())) return false;
    slots += line.text();
  }
  return cursor.take(9, [&](Puzzle& puzzle) {
    // With more digits than cells, some line read as a puzzle would have a digit twice in a column.
    if (options.kind == Kind::any && how_many(slots, is_digit) == cell_count) {
      throw Malformed(
          "these nine lines can be nine puzzles or the rows of one Sukaku; choose with {0} line or "
          "{0} sukaku",
          options.kind_option);
    }
    read_sukaku(slots, puzzle);
    return Kind::sukaku;
  });
}

}  // namespace dedoku::input
