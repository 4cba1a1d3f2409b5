#include "naked.hpp"

DEDOKU_PLUGIN("naked", DEDOKU_VERSION, naked::single, naked::pair, naked::triple, naked::quad)
