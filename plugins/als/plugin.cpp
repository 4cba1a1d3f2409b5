#include "als.hpp"

DEDOKU_PLUGIN("als", DEDOKU_VERSION, als::sue_de_coq, als::als_xz, als::als_xy_wing, als::als_chain,
              als::death_blossom)
