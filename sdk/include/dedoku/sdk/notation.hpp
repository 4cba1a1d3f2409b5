// How the board's vocabulary reads in a step's short form, as the Sudoku forums write it. In a
// jigsaw, pass the grid as the geometry, so that "b2p159" means one of its own boxes.
#pragma once

#include <dedoku/sdk/geometry.hpp>
#include <dedoku/sdk/text.hpp>
#include <string>

namespace dedoku::sdk::forum {

/// "159"
[[nodiscard]] inline std::string digits(Digits set) {
  std::string out;
  for (const Digit digit : set) append(out, digit);
  return out;
}

/// "r15", "c37", "r1c2b59"
[[nodiscard]] inline std::string houses(Houses set) {
  std::string out;
  for (const House house : set) {
    const char letter = std::string_view("rcb")[static_cast<int>(house.kind())];
    if (out.find(letter) == std::string::npos) out += letter;
    append(out, house.number() + 1);
  }
  return out;
}

namespace detail {

/// The cells as crossings of rows and columns, "r12c3,r5c78": each part has the lines of one kind
/// whose cells lie in the same lines across.
inline std::string crossings(Cells set, Houses lines) {
  const auto across = [&](House line) {
    return (houses_meeting(set & cells_of(line)) & all_lines) - lines;
  };
  std::string out;
  for (Houses rest = houses_meeting(set) & lines; rest;) {
    const Houses shared = across(rest.first());
    Houses alike;
    for (const House line : rest) {
      if (across(line) == shared) alike |= line;
    }
    out += text("{}{}", out.empty() ? "" : ",", houses(alike | shared));
    rest -= alike;
  }
  return out;
}

/// Calls `write(digits, cells)` for each set of digits that have the same cells.
template <class Write>
void for_each_block(const Candidates& set, const Write& write) {
  for (Digits rest = set.digits(); rest;) {
    const Cells cells = set[rest.first()];
    Digits alike;
    for (const Digit digit : rest) {
      if (set[digit] == cells) alike |= digit;
    }
    write(alike, cells);
    rest -= alike;
  }
}

}  // namespace detail

/// "r4c7", "r5c789", "r12c47", "b2p159" for other cells of one box, and else "r1c23,r5c7".
[[nodiscard]] inline std::string cells(Cells set, const Geometry& geometry = classic_geometry) {
  if (set.size() == 1) return houses(houses_of(set.first()) & all_lines);
  std::string by_rows = detail::crossings(set, all_rows);
  if (by_rows.find(',') == std::string::npos) return by_rows;
  if (const House box = geometry.box_of(set.first()); set.within(geometry.cells_of(box))) {
    std::string out = houses(box) + 'p';
    for (const Cell cell : set) append(out, geometry.slot_of(cell, box).index() + 1);
    return out;
  }
  std::string by_columns = detail::crossings(set, all_columns);
  return by_columns.size() < by_rows.size() ? by_columns : by_rows;
}

/// "(5)r4c7", "(246)r5c789"
[[nodiscard]] inline std::string candidates(Digits in_each, Cells set,
                                            const Geometry& geometry = classic_geometry) {
  return text("({}){}", digits(in_each), cells(set, geometry));
}

/// "(5)r1c23", "(12)r1c1,(3)r2c2"
[[nodiscard]] inline std::string candidates(const Candidates& set,
                                            const Geometry& geometry = classic_geometry) {
  std::string out;
  detail::for_each_block(set, [&](Digits alike, Cells where) {
    out += text("{}{}", out.empty() ? "" : ",", candidates(alike, where, geometry));
  });
  return out;
}

/// The strong link of an almost locked set, "(1=264)r5c789": it holds `entry`, or else all its
/// other digits, of which `exit` comes last.
[[nodiscard]] inline std::string set_link(Digits entry, Digits exit, Digits all, Cells set,
                                          const Geometry& geometry = classic_geometry) {
  return text("({}={}{}){}", digits(entry), digits(all - entry - exit), digits(exit),
              cells(set, geometry));
}

/// Candidates of which one is true, cell by cell: "(3|4)r2c1 == (3)r2c4". The link is "=" for those
/// of a truth, and "==" for those that keep a pattern from being deadly.
[[nodiscard]] inline std::string one_of(const Candidates& set, std::string_view link) {
  std::string out;
  for (const Cell cell : set.cells()) {
    if (!out.empty()) out += text(" {} ", link);
    std::string_view separator = "(";
    for (const Digit digit : set.digits_in(cell)) {
      out += text("{}{}", separator, digit);
      separator = "|";
    }
    out += text("){}", cells(cell));
  }
  return out;
}

/// What a step does: "+4r1c1", "-5r1c23, -67r2c2".
[[nodiscard]] inline std::string effect(const Candidates& placements,
                                        const Candidates& eliminations,
                                        const Geometry& geometry = classic_geometry) {
  std::string out;
  const auto list = [&](std::string_view sign, const Candidates& set) {
    detail::for_each_block(set, [&](Digits alike, Cells where) {
      out += text("{}{}{}{}", out.empty() ? "" : ", ", sign, digits(alike), cells(where, geometry));
    });
  };
  list("+", placements);
  list("-", eliminations);
  return out;
}

}  // namespace dedoku::sdk::forum
