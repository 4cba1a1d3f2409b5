#include "exclusion.hpp"

DEDOKU_PLUGIN("exclusion", DEDOKU_VERSION, exclusion::aligned_pair_exclusion,
              exclusion::aligned_triple_exclusion)
