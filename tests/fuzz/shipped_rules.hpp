#pragma once

#include "core/model/puzzle.hpp"

namespace dedoku {

/// The puzzle's rules, as the shipped plugins define them. Throws rules::InvalidRule.
[[nodiscard]] model::RuleSetPtr define_shipped(const model::Puzzle& puzzle);

}  // namespace dedoku
