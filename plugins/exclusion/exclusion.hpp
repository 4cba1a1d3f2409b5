#pragma once

#include <dedoku/sdk.hpp>

namespace exclusion {

using namespace dedoku::sdk;

/// Explains why every way to fill the base cells that uses one of the victims is ruled out.
void explain_exclusion(Explanation& why, const Grid& grid, Cells base, Cells excluders,
                       const Candidates& victims);

extern const Technique aligned_pair_exclusion;
extern const Technique aligned_triple_exclusion;

}  // namespace exclusion
