// Takes the steps that are not needed out of a path.
#pragma once

#include "core/shortening/paths.hpp"

namespace dedoku::shortening {

using Goal = std::function<bool(const Path&)>;

/// Drops steps for as long as the rest still meets the goal.
[[nodiscard]] Path without_needless_steps(PathBuilder& builder, Path path, const Goal& goal);

}  // namespace dedoku::shortening
