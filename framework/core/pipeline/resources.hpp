// The pipeline texts and plugins that the core may use. Its caller supplies them.
#pragma once

#include <string>
#include <vector>

#include "core/plugins/registry.hpp"

namespace dedoku {

struct PipelineText {
  std::string bytes;
  std::string label;     ///< What errors call it, such as its file.
  std::string name;      ///< Of the pipeline, unless the text gives one.
  std::string folder;    ///< Where its includes and plugin paths start.
  std::string identity;  ///< The same by whichever path it is reached. Empty if none leads to it.
};

class Resources {
 public:
  virtual ~Resources() = default;

  /// A shipped pipeline by its name, or else the one at a path from `folder`. Throws ConfigError.
  [[nodiscard]] virtual PipelineText pipeline(const std::string& name,
                                              const std::string& folder) const = 0;
  /// A path that a pipeline in `folder` gives, as plugins() needs it.
  [[nodiscard]] virtual std::string path_from(const std::string& /*folder*/,
                                              const std::string& path) const {
    return path;
  }
  /// The plugins of these folders, and after them those that are always there.
  [[nodiscard]] virtual Registry plugins(const std::vector<std::string>& folders) const = 0;
};

}  // namespace dedoku
