#pragma once

#include <memory>

namespace dedoku::detail {

/// The last member of a struct that later releases may extend. What they add lives behind this
/// pointer and is reached by functions, so the struct keeps the layout that programs were built
/// with. Leave it alone.
struct Additions {
  std::shared_ptr<const void> later;
  friend bool operator==(const Additions& /*one*/, const Additions& /*other*/) { return true; }
};

}  // namespace dedoku::detail
