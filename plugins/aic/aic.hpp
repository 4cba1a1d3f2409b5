#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/chains.hpp>

namespace aic {

using namespace dedoku::sdk;

/// The name by which players know a chain of single candidates, or null.
const char* well_known_name(const Chain& chain);

extern const Technique plain_aic;

}  // namespace aic
