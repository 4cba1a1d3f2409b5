// A position in the forms that convert writes, each of which reads back.
#pragma once

#include "input/puzzle.hpp"

namespace dedoku::output {

/// `form` is what --to takes. Returns why it cannot be done, and then appends nothing.
[[nodiscard]] std::optional<std::string> append_converted(std::string& out,
                                                          const input::Puzzle& puzzle,
                                                          std::string_view form);

}  // namespace dedoku::output
