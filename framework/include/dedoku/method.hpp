// The choices that a caller makes about how to solve.
#pragma once

#include <cstdint>

namespace dedoku {

enum class Method : std::uint8_t {
  logic,        ///< Deductions only, so it may stall.
  hybrid,       ///< Deductions, then brute force wherever they stall.
  backtracking  ///< Brute force alone.
};

/// Whether techniques that need the puzzle to have one solution may run.
enum class Uniqueness : std::uint8_t {
  check,   ///< Count the solutions before the first such technique.
  assume,  ///< Always. On a puzzle with several solutions this may lose some, or all.
  never
};

}  // namespace dedoku
