#include "bug.hpp"

DEDOKU_PLUGIN("bug", DEDOKU_VERSION, bug::bug_plus_1, bug::bug_plus_n)
