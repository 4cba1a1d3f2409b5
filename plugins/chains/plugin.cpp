#include "chains.hpp"

DEDOKU_PLUGIN("chains", DEDOKU_VERSION, chains::x_chain, chains::xy_chain, chains::remote_pairs)
