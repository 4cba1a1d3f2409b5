#include "bug.hpp"

DEDOKU_PLUGIN("bug", DEDOKU_VERSION, bug::bug_plus_1)
