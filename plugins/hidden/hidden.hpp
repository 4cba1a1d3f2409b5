#pragma once

#include <dedoku/sdk.hpp>

namespace hidden {

using namespace dedoku::sdk;

extern const Technique single;
extern const Technique pair;
extern const Technique triple;
extern const Technique quad;

}  // namespace hidden
