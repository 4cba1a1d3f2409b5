#include "hidden.hpp"

DEDOKU_PLUGIN("hidden", DEDOKU_VERSION, hidden::single, hidden::pair, hidden::triple, hidden::quad,
              hidden::direct_pair, hidden::direct_triple)
