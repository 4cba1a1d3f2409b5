// Declares the names that a technique gives to Explanation::variant(). The key `variants` of a
// pipeline can then choose among them, and the host can refuse a misspelt one.
#pragma once

#include <dedoku/abi.h>

namespace dedoku::sdk {

/// The ABI carries the names as the choices of a last option with this name, which gets no value.
inline constexpr const char* step_variants_option = "step_variants";

struct StepVariants {
  dedoku_option raw;
};

/// List it after any options: `technique<find_finned, max_fins, step_variants<names>>`, where
/// `names` is a constant such as `std::array{"finned", "sashimi"}`.
template <const auto& Names>
inline constexpr StepVariants step_variants{{sizeof(dedoku_option), DEDOKU_OPTION_CHOICES, 0, 0, 0,
                                             step_variants_option, "", Names.data(), Names.size()}};

}  // namespace dedoku::sdk
