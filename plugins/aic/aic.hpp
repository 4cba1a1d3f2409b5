#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/chains.hpp>

namespace aic {

using namespace dedoku::sdk;

/// The name by which players know a chain of single candidates, or null.
const char* well_known_name(const Chain& chain);

/// The name of any chain or loop, by its form and its kinds of node.
std::string deduction_name(const Deduction& found);

extern const Technique plain_aic;
extern const Technique nice_loop;
extern const Technique grouped_aic;
extern const Technique als_aic;

}  // namespace aic
