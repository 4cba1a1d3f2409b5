#include "single_digit.hpp"

DEDOKU_PLUGIN("single-digit", DEDOKU_VERSION, single_digit::skyscraper,
              single_digit::two_string_kite, single_digit::turbot_fish,
              single_digit::empty_rectangle)
