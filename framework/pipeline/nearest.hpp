// Suggests the valid name that a mistyped one was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dedoku {

/// "unknown KIND 'NAME'; did you mean 'NEAREST'?". A far match is worded with less confidence,
/// and comes with the whole list if that is short.
std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& valid);

}  // namespace dedoku
