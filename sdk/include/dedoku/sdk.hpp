// All that most techniques need. The shared engines (links, almost locked sets, ...) and the test
// helpers have headers of their own beside these.
#pragma once

#include <dedoku/sdk/combinations.hpp>
#include <dedoku/sdk/geometry.hpp>
#include <dedoku/sdk/grid.hpp>
#include <dedoku/sdk/memo.hpp>
#include <dedoku/sdk/plugin.hpp>
#include <dedoku/sdk/report.hpp>
