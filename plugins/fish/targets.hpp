// The candidates that a fish could remove. A fish argues from the homes of one digit alone, so it
// cannot remove a home that lies in some placement of that digit in all of its open houses.
#pragma once

#include <dedoku/sdk.hpp>

namespace fish {

/// The homes that lie in no complete placement. None if the digit has no placement at all.
[[nodiscard]] dedoku::sdk::Cells targets_among(dedoku::sdk::Cells homes);

}  // namespace fish
