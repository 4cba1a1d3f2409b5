// Whether to solve by logic, by brute force, or by both.
#pragma once

#include <cstdint>

namespace dedoku {

enum class Method : std::uint8_t {
  logic,        ///< Deductions only, so it may stall.
  hybrid,       ///< Deductions, then brute force wherever they stall.
  backtracking  ///< Brute force alone.
};

}  // namespace dedoku
