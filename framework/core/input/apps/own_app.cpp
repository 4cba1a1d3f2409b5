// The links of dedoku's own app, such as "#rule=killer+10+r1c3+r1c4&puzzle=CELLS&view=play". They
// give the puzzle, without the player's progress.
#include <utf8cpp/utf8.h>

#include <map>

#include "core/input/apps/codes.hpp"
#include "core/input/grids/cells.hpp"
#include "core/input/kinds.hpp"
#include "core/input/rule_lists.hpp"

namespace dedoku::input {
namespace {

/// What follows the "#" of a link, up to a sign that the app would have escaped.
std::string_view address_in(std::string_view text) {
  const std::size_t hash = text.find('#');
  if (hash == nowhere) return {};
  std::size_t end = hash;
  do {
    end = text.find_first_of(" \t,;|\"'`()[]<>", end + 1);
  } while (end != nowhere && text.substr(0, end + 1).ends_with("&amp;"));
  return text.substr(0, end).substr(hash + 1);
}

/// The values of one name stay in their order.
std::multimap<std::string_view, std::string> fields_of_address(std::string_view address) {
  std::multimap<std::string_view, std::string> fields;
  for (std::string_view field : split(address, '&')) {
    if (field.starts_with("amp;")) field.remove_prefix(4);
    const std::size_t equals = field.find('=');
    if (equals == nowhere) continue;
    std::string value(field.substr(equals + 1));
    std::ranges::replace(value, '+', ' ');
    fields.emplace(field.substr(0, equals), without_escapes(value));
  }
  return fields;
}

}  // namespace

std::optional<Kind> read_own_app_link(const Line& line, const Options& /*options*/,
                                      Puzzle& puzzle) {
  const std::string_view address = address_in(line.before_comment());
  const auto fields = fields_of_address(address);
  if (!fields.contains("rule") && !(fields.contains("puzzle") && fields.contains("view"))) {
    return std::nullopt;
  }
  const auto value_of = [&fields](std::string_view name) {
    const auto field = fields.find(name);
    return field == fields.end() ? std::string_view() : std::string_view(field->second);
  };
  puzzle.label = line.label_beside({&address, 1});
  if (puzzle.label.empty()) puzzle.label = utf8::replace_invalid(value_of("label"));

  std::string_view cells = value_of("puzzle");
  // The link may end a sentence.
  if (cells.size() > cell_count && has_only(cells.substr(cell_count), ".!?")) {
    cells = cells.substr(0, cell_count);
  }
  if (!read_plain_line(cells, puzzle.values)) {
    throw Malformed("this link is damaged or cut short: its puzzle is not 81 cells");
  }
  // The third part of the progress has the rules that a setter has added.
  if (split(value_of("progress"), '-').size() > 2) {
    throw Malformed("this link holds a setter's draft; share 'A link to the puzzle' in its place");
  }
  for (const auto& [name, value] : fields) {
    if (name == "rule") add_rule(puzzle, value);
  }
  const std::string_view candidates = value_of("candidates");
  if (candidates.empty()) return Kind::line;
  if (candidates.size() != sukaku_size) {
    throw Malformed("this link is damaged or cut short: its candidates are not 729 digits");
  }
  read_sukaku(candidates, puzzle);
  return Kind::sukaku;
}

}  // namespace dedoku::input
