#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/als_index.hpp>

namespace als {

using namespace dedoku::sdk;

/// Names a set for the rest of the text, marks it, and rests the proof on its cells.
void introduce(Explanation& why, const char* name, const Als& set);

/// Draws the weak link of a restricted common.
void mark_restricted(Explanation& why, Digit digit, const Als& one, const Als& other);

extern const Technique als_xz;

}  // namespace als
