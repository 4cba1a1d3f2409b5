#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/colouring.hpp>

namespace colouring {

using namespace dedoku::sdk;

extern const Technique simple_colouring;
extern const Technique multi_colouring;

}  // namespace colouring
