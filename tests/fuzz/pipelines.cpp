// Any bytes give a pipeline or a ConfigError. No file or library is ever opened.
#include <dedoku/errors.hpp>

#include "core/pipeline/load.hpp"

namespace dedoku {
namespace {

class FuzzedResources : public Resources {
 public:
  explicit FuzzedResources(std::string yaml) : yaml_(std::move(yaml)) {}

  /// The name "self" is the fuzzed text, so that it can include itself.
  [[nodiscard]] PipelineText pipeline(const std::string& name,
                                      const std::string& /*folder*/) const override {
    if (name != "self" && name != "basics") throw ConfigError("unknown config");
    return {name == "self" ? yaml_ : "stages: [{name: singles, use: [alpha, beta]}]", name, name,
            "", name};
  }

  /// One plugin, which has an option of each type.
  [[nodiscard]] Registry plugins(const std::vector<std::string>& /*folders*/) const override {
    const std::vector<OptionSpec> options{
        {.name = "flag"},
        {.name = "size", .type = DEDOKU_OPTION_INTEGER, .minimum = -3, .maximum = 9},
        {.name = "one", .type = DEDOKU_OPTION_CHOICE, .choices = {"a", "b"}},
        {.name = "some", .type = DEDOKU_OPTION_CHOICES, .choices = {"a", "b"}}};
    const PluginInfo plugin{
        .name = "fuzzed",
        .techniques = {std::make_shared<TechniqueEntry>(TechniqueEntry{"alpha"}),
                       std::make_shared<TechniqueEntry>(TechniqueEntry{
                           .id = "beta", .options = options, .variants = {"plain"}})}};
    Registry registry;
    registry.add_folder("plugins", {plugin});
    return registry;
  }

 private:
  std::string yaml_;
};

}  // namespace
}  // namespace dedoku

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace dedoku;
  const FuzzedResources resources({data, size});
  try {
    static_cast<void>(load_pipeline(resources.pipeline("self", {}), resources));
  } catch (const ConfigError& refusal) {
    if (*refusal.what() == '\0') throw;
  }
  return 0;
}
