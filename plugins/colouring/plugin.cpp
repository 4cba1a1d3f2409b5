#include "colouring.hpp"

DEDOKU_PLUGIN("colouring", DEDOKU_VERSION, colouring::simple_colouring, colouring::multi_colouring)
