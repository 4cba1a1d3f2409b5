#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/chains.hpp>
#include <dedoku/sdk/chains/names.hpp>

namespace aic {

using namespace dedoku::sdk;

/// The name of any chain or loop, by its form and its kinds of node.
std::string deduction_name(const Deduction& found);

extern const Technique plain_aic;
extern const Technique nice_loop;
extern const Technique grouped_aic;
extern const Technique als_aic;

}  // namespace aic
