#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/chains.hpp>
#include <dedoku/sdk/chains/names.hpp>

namespace chains {

using namespace dedoku::sdk;

extern const Technique x_chain;
extern const Technique xy_chain;
extern const Technique remote_pairs;

}  // namespace chains
