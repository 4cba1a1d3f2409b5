#include "cli/text/picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/model/effect.hpp"
#include "core/model/variant.hpp"
#include "core/output/escaping.hpp"
#include "core/output/notation.hpp"

namespace dedoku::output {
namespace {

// A style is the parameters of an SGR escape code.
constexpr std::string_view given_style = "1";
constexpr std::string_view solved_style = "36";
constexpr std::string_view placed_style = "1;4;32";
constexpr std::string_view removed_style = "1;9;31";

struct Hue {
  std::string_view word;
  std::string_view style;
};
constexpr std::array<Hue, 11> hues{{{"blue", "97;44"},
                                    {"yellow", "30;43"},
                                    {"magenta", "97;45"},
                                    {"cyan", "30;46"},
                                    {"orange", "30;48;5;208"},
                                    {"green", "30;42"},
                                    {"purple", "97;48;5;93"},
                                    {"pink", "30;48;5;218"},
                                    {"grey", "30;47"},
                                    {"gray", "30;47"},
                                    {"red", "97;41"}}};
/// An x is a removal. Any further roles share the last tag.
constexpr std::string_view role_tags = "abcdefghjkmnpqrstuvw*";

struct Role {
  std::string name;
  sdk::Candidates candidates;
  sdk::Houses houses;
  std::string_view style;
  char tag = ' ';
};

std::string painted(std::string_view text, std::string_view style, bool colour) {
  if (!colour || style.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
}

/// Whole words only, so that "shared" is not red.
std::string_view style_named_in(std::string name) {
  for (char& letter : name) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    if (letter < 'a' || letter > 'z') letter = ' ';
  }
  name = ' ' + name + ' ';
  for (const Hue& hue : hues) {
    if (name.find(fmt::format(" {} ", hue.word)) != std::string::npos) return hue.style;
  }
  return {};
}

void gather_roles(const sdk::Passage& passage, std::vector<Role>& roles) {
  for (const sdk::Mark& mark : passage.marks) {
    const auto known = std::ranges::find(roles, mark.role, &Role::name);
    Role& role = known != roles.end() ? *known : roles.emplace_back(Role{.name = mark.role});
    for (const sdk::Candidate marked : mark.candidates) {
      role.candidates[marked.digit()] |= marked.cell();
    }
    role.houses |= mark.houses;
  }
}

/// The step's pattern by role, then its effect.
std::vector<Role> roles_of(const Step& step) {
  std::vector<Role> roles;
  gather_roles(step, roles);
  for (const sdk::Branch& branch : step.branches) gather_roles(branch, roles);
  for (Role& role : roles) role.style = style_named_in(role.name);
  const auto is_free = [&roles](const Hue& hue) {
    return std::ranges::count(roles, hue.style, &Role::style) == 0;
  };
  std::size_t tagged = 0;
  for (Role& role : roles) {
    if (role.candidates.empty()) continue;
    role.tag = role_tags[std::min(tagged++, role_tags.size() - 1)];
    if (!role.style.empty()) continue;
    role.style = std::ranges::any_of(hues, is_free) ? std::ranges::find_if(hues, is_free)->style
                                                    : hues[tagged % hues.size()].style;
  }
  roles.push_back({"placed", as_set(step.placements), {}, placed_style, '!'});
  roles.push_back({"removed", as_set(step.eliminations), {}, removed_style, 'x'});
  return roles;
}

std::string_view style_of(const sdk::Grid& grid, sdk::Cell cell) {
  if (grid.unsolved().contains(cell)) return {};
  return grid.givens().contains(cell) ? given_style : solved_style;
}

std::string legend_of(const std::vector<Role>& roles, bool colour) {
  constexpr std::size_t legend_width = 80;
  std::string out;
  std::string line = fmt::format("{} given   {} solved", painted("[n]", given_style, colour),
                                 painted("(n)", solved_style, colour));
  for (const Role& role : roles) {
    if (role.candidates.empty() && role.houses.empty()) continue;
    std::string entry = for_terminal(role.name);
    if (!role.candidates.empty()) {
      entry.insert(0, painted(std::string{'n', role.tag}, role.style, colour) + ' ');
    }
    std::string_view separator = ": ";
    for (const sdk::House house : role.houses) {
      entry += sdk::text("{}{}", std::exchange(separator, ", "), house);
    }
    if (shown_width(line) + 3 + shown_width(entry) > legend_width) {
      out += std::exchange(line, entry) + '\n';
    } else {
      line += "   " + entry;
    }
  }
  return out + line + '\n';
}

}  // namespace

std::string boxes_picture(const sdk::Grid& grid) {
  sdk::Table<sdk::Cell, std::string> cells;
  for (const sdk::Cell cell : sdk::all_cells)
    cells[cell] = std::to_string(grid.box_of(cell).number() + 1);
  return within_boxes(grid, cells);
}

std::string board_picture(const sdk::Board& board, bool with_marks, bool colour) {
  const sdk::Candidates shown =
      board.possible() - (with_marks ? sdk::Candidates() : board.grid().candidates());
  sdk::Table<sdk::Cell, std::string> cells;
  for (const sdk::Candidate mark : shown) sdk::append(cells[mark.cell()], mark.digit());
  for (const sdk::Cell cell : sdk::all_cells) {
    cells[cell] =
        painted(cells[cell].empty() ? "." : cells[cell], style_of(board.grid(), cell), colour);
  }
  return within_boxes(board.grid(), cells);
}

std::string step_picture(const sdk::Board& board, const Step& step, bool colour) {
  const std::vector<Role> roles = roles_of(step);
  sdk::Table<sdk::Cell, std::string> cells;
  for (const sdk::Candidate mark : board.possible()) {
    std::string text = sdk::text("{}", mark.digit());
    std::string_view style;
    for (const Role& role : roles) {
      if (!role.candidates[mark.digit()].contains(mark.cell())) continue;
      if (text.back() != role.tag) text += role.tag;
      style = role.style;
    }
    if (const std::string_view filled = style_of(board.grid(), mark.cell()); !filled.empty()) {
      text = filled == given_style ? fmt::format("[{}]", text) : fmt::format("({})", text);
      if (style.empty()) style = filled;
    }
    cells[mark.cell()] += painted(text, style, colour);
  }
  return within_boxes(board.grid(), cells) + legend_of(roles, colour);
}

}  // namespace dedoku::output
