#include "medusa.hpp"

DEDOKU_PLUGIN("medusa", DEDOKU_VERSION, medusa::medusa_3d)
