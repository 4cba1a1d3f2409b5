#include "batch/streams.hpp"
#include "commands/commands.hpp"
#include "output/escaping.hpp"
#include "output/listing.hpp"

namespace dedoku::commands {

Exit list(const Arguments& arguments) {
  if (arguments.names_config) {
    batch::write_output(output::pipeline_listing(choose_pipeline(arguments.pipeline).pipeline));
    return Exit::success;
  }
  const Registry registry(plugin_folders(arguments.pipeline.plugin_paths, {}));
  batch::write_output(output::plugin_listing(registry) + output::config_listing());
  for (const std::string& problem : registry.problems()) {
    batch::write_diagnostic("dedoku-run: " + output::for_terminal(problem) + '\n');
  }
  return Exit::success;
}

}  // namespace dedoku::commands
