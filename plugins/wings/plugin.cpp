#include "wings.hpp"

DEDOKU_PLUGIN("wings", DEDOKU_VERSION, wings::y_wing, wings::xyz_wing, wings::wxyz_wing)
