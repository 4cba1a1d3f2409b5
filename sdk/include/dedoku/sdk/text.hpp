// How the board's vocabulary reads in a description: "R1C1", "row 3", "1, 2 and 5".
#pragma once

#include <concepts>
#include <dedoku/sdk/sets.hpp>
#include <string>
#include <string_view>
#include <type_traits>

namespace dedoku::sdk {

// These are kept out of line. Inlined at each use, they would be most of a plugin's compile time.
[[gnu::noinline]] inline void append(std::string& out, std::string_view text) {
  if (!text.empty()) out += text;
}
[[gnu::noinline]] inline void append(std::string& out, int number) {
  out += std::to_string(number);
}
[[gnu::noinline]] inline void append(std::string& out, Digit digit) {
  out += static_cast<char>('0' + digit.value());
}

[[gnu::noinline]] inline void append(std::string& out, Cell cell) {
  out += {'R', static_cast<char>('1' + cell.row().number()), 'C',
          static_cast<char>('1' + cell.column().number())};
}

[[gnu::noinline]] inline void append(std::string& out, House house) {
  constexpr std::array<std::string_view, 3> kinds{"row ", "column ", "box "};
  out += kinds[static_cast<int>(house.kind())];
  out += static_cast<char>('1' + house.number());
}

[[gnu::noinline]] inline void append(std::string& out, Candidate candidate) {
  append(out, candidate.digit());
  out += " in ";
  append(out, candidate.cell());
}

/// A set as a list whose last two members are joined by `last_separator`.
template <class Set>
struct Listed {
  Set set;
  std::string_view last_separator;
};

template <class Set>
[[gnu::noinline]] void append(std::string& out, Listed<Set> list) {
  for (int left = list.set.size(); left > 0; --left) {
    append(out, list.set.pop());
    if (left > 1) out += left == 2 ? list.last_separator : ", ";
  }
}

/// "1, 2 and 5"
template <class Set, class Element>
void append(std::string& out, const SetOperations<Set, Element>& set) {
  append(out, Listed<Set>{static_cast<const Set&>(set), " and "});
}

/// "1, 2 or 5"
template <class Set>
[[nodiscard]] Listed<Set> either(const Set& set) {
  return {set, " or "};
}

/// "{1,2,5}"
[[nodiscard, gnu::noinline]] inline std::string braced(Digits digits) {
  std::string out;
  for (const Digit digit : digits) {
    out += out.empty() ? '{' : ',';
    append(out, digit);
  }
  return out.empty() ? "{}" : out + '}';
}

/// A text with one "{}" for each argument. A wrong count does not compile.
template <class... Arguments>
class Pattern {
 public:
  consteval Pattern(const char* text) {
    std::string_view rest = text;
    for (std::string_view& piece : pieces_) {
      const std::size_t hole = rest.find("{}");
      const bool is_last = &piece == &pieces_.back();
      if (is_last != (hole == std::string_view::npos))
        the_text_needs_one_pair_of_braces_for_each_argument();
      piece = rest.substr(0, hole);
      if (!is_last) rest.remove_prefix(hole + 2);
    }
  }

  void write(std::string& out, const Arguments&... arguments) const {
    const std::string_view* piece = pieces_.data();
    append(out, *piece);
    ((append(out, arguments), append(out, *++piece)), ...);
  }

 private:
  static void the_text_needs_one_pair_of_braces_for_each_argument() {}

  std::array<std::string_view, sizeof...(Arguments) + 1> pieces_;  // The text around the braces.
};

template <class... Arguments>
using PatternFor = Pattern<std::type_identity_t<Arguments>...>;

/// `text("{} sees {}", cell, cells)`
template <class... Arguments>
[[nodiscard, gnu::noinline]] std::string text(PatternFor<Arguments...> pattern,
                                              const Arguments&... arguments) {
  std::string out;
  pattern.write(out, arguments...);
  return out;
}

/// What a step does, in full: "Place 4 in R1C1." or "Remove 5 from R1C2 and R1C3; 6 from R1C2."
[[nodiscard, gnu::noinline]] inline std::string effect_text(const Candidates& placements,
                                                            const Candidates& eliminations) {
  std::string out = placements ? text("Place {}.", placements) : "";
  if (eliminations.empty()) return out;
  std::string_view lead = out.empty() ? "Remove" : " Remove";
  for (Digits rest = eliminations.digits(); rest;) {
    const Cells cells = eliminations[rest.first()];
    Digits alike;
    for (const Digit digit : rest) {
      if (eliminations[digit] == cells) alike |= digit;
    }
    out += text("{} {} from {}", lead, alike, cells);
    lead = ";";
    rest -= alike;
  }
  return out + '.';
}

}  // namespace dedoku::sdk
