#include "als.hpp"

DEDOKU_PLUGIN("als", DEDOKU_VERSION, als::als_xz)
