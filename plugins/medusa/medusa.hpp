#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/colouring.hpp>

namespace medusa {

using namespace dedoku::sdk;

extern const Technique medusa_3d;

}  // namespace medusa
