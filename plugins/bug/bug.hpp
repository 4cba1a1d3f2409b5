#pragma once

#include <dedoku/sdk.hpp>

namespace bug {

using namespace dedoku::sdk;

/// Whether the candidates form a bivalue universal grave: two in each unsolved cell, all in the
/// premise, and each digit twice or not at all in each house. A solution that keeps to a grave has
/// a twin, which takes the other candidate in every cell.
[[nodiscard]] bool is_grave(const Grid& grid, const Candidates& pattern);

extern const Technique bug_plus_1;

}  // namespace bug
