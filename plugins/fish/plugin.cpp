#include "fish.hpp"

DEDOKU_PLUGIN("fish", DEDOKU_VERSION, fish::x_wing, fish::swordfish, fish::jellyfish,
              fish::finned_x_wing, fish::finned_swordfish, fish::finned_jellyfish,
              fish::franken_fish, fish::mutant_fish)
