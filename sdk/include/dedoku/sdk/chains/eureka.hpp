// Eureka notation, in which forums write chains: "=" is a strong link and "-" a weak one.
#pragma once

#include <dedoku/sdk/chains/chain.hpp>

namespace dedoku::sdk {

/// "r1c23,r45c6"
[[nodiscard]] inline std::string eureka(Cells cells) {
  std::string out;
  while (cells) {
    const Cell first = cells.first();
    const Cells across = cells & cells_of(first.row());
    const Cells down = cells & cells_of(first.column());
    const Cells part = down.size() > across.size() ? down : across;
    out += out.empty() ? "r" : ",r";
    for (const House row : houses_meeting(part) & all_rows) append(out, row.number() + 1);
    out += 'c';
    for (const House column : houses_meeting(part) & all_columns) append(out, column.number() + 1);
    cells -= part;
  }
  return out;
}

/// "(1=2)r1c1 - (2)r1c5 = (2-1)r5c5 = (1)r5c2": neighbours in the same cells share a bracket.
/// A link within an almost locked set names the whole set: "(1=2)r1c123".
[[nodiscard]] inline std::string eureka(const Chain& chain) {
  std::string out = "(";
  const auto write = [&out](const Node& node, const char* link, const Node& next) {
    append(out, node.digit);
    out += node.cells == next.cells ? link : text("){} {} (", eureka(node.cells), link);
  };
  std::optional<Node> previous;
  for (const Inference& link : chain) {
    const Node off{link.off.digit, link.set ? link.set : link.off.cells};
    if (previous) write(*previous, "-", off);
    previous = {link.on.digit, link.set ? link.set : link.on.cells};
    write(off, "=", *previous);
  }
  return previous ? out + text("{}){}", previous->digit, eureka(previous->cells)) : "";
}

/// "r1c23<>4, r5c5<>6"
[[nodiscard]] inline std::string eureka_eliminations(const Candidates& eliminations) {
  std::string out;
  for (const Digit digit : eliminations.digits()) {
    out += text("{}{}<>{}", out.empty() ? "" : ", ", eureka(eliminations[digit]), digit);
  }
  return out;
}

}  // namespace dedoku::sdk
