// All of libdedoku.
#pragma once

#include <dedoku/command_line.hpp>
#include <dedoku/solver.hpp>
