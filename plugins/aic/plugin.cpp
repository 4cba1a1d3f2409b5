#include "aic.hpp"

DEDOKU_PLUGIN("aic", DEDOKU_VERSION, aic::plain_aic, aic::nice_loop, aic::grouped_aic, aic::als_aic)
