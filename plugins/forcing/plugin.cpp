#include "forcing.hpp"

DEDOKU_PLUGIN("forcing", DEDOKU_VERSION, forcing::nishio, forcing::cell_forcing_chain,
              forcing::house_forcing_chain, forcing::dynamic_forcing_chain,
              forcing::nested_forcing_chain)
