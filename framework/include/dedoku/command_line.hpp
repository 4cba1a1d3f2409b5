#pragma once

#include <dedoku/export.hpp>

namespace dedoku {

/// All of dedoku-run: takes the arguments of main() and returns the exit status.
DEDOKU_API int run_command_line(int argc, const char* const* argv) noexcept;

}  // namespace dedoku
