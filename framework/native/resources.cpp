#include "native/resources.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <dedoku/errors.hpp>
#include <fstream>

#include "core/pipeline/limits.hpp"
#include "core/plugins/nearest.hpp"
#include "native/folders.hpp"
#include "native/library.hpp"
#include "native/paths.hpp"

namespace dedoku::native {
namespace {

std::filesystem::path locate_config(const std::string& name, const std::filesystem::path& folder) {
  std::filesystem::path file = folder / path_of(name);
  if (name.find_first_of("/.") != std::string::npos) return file;
  std::vector<std::string> names;
  for (const std::filesystem::path& shipped : shipped_configs()) {
    if (text_of(shipped.stem()) == name) return shipped;
    names.push_back(text_of(shipped.stem()));
  }
  std::error_code error;
  if (!name.empty() && std::filesystem::exists(file, error)) return file;
  if (std::filesystem::exists(folder / path_of(name + ".yaml"), error)) {
    throw ConfigError(fmt::format("unknown config '{0}'; for the file, write '{0}.yaml'", name));
  }
  throw ConfigError(unknown_name("config", name, names) +
                    (names.empty() ? " in " + text_of(shipped_config_folder()) : ""));
}

class InstalledResources : public Resources {
 public:
  [[nodiscard]] PipelineText pipeline(const std::string& name,
                                      const std::string& folder) const override {
    const std::filesystem::path file = locate_config(name, path_of(folder));
    std::ifstream stream(file, std::ios::binary);
    // It may be a pipe, which has no size, or a device, which has no end.
    std::string bytes;
    std::array<char, 4096> block{};
    while (stream && bytes.size() <= config::max_file_bytes) {
      stream.read(block.data(), block.size());
      bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.is_open() || stream.bad()) {
      const std::string reason = std::generic_category().message(errno);
      throw ConfigError(fmt::format("cannot read the config {}: {}", text_of(file), reason));
    }
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(file, error);
    return {bytes, text_of(file), text_of(file.stem()), text_of(file.parent_path()),
            text_of(error ? file : real)};
  }

  [[nodiscard]] std::string path_from(const std::string& folder,
                                      const std::string& path) const override {
    return text_of(path_of(folder) / path_of(path));
  }

  [[nodiscard]] Registry plugins(const std::vector<std::string>& folders) const override {
    return load_plugins(plugin_folders(folders));
  }
};

}  // namespace

const Resources& installed() {
  static const InstalledResources resources;
  return resources;
}

}  // namespace dedoku::native
