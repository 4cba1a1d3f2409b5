#include "aic.hpp"

DEDOKU_PLUGIN("aic", DEDOKU_VERSION, aic::plain_aic)
