#include "arguments/commands.hpp"

namespace dedoku {
namespace {

/// A command that answers a question about each puzzle of its input.
CLI::App& add_puzzle_command(CLI::App& app, Arguments& arguments, const std::string& name,
                             const std::string& purpose) {
  CLI::App& command = *app.add_subcommand(name, purpose);
  add_inputs(command, arguments);
  add_pipeline_options(command, arguments);
  add_output_options(command, arguments, {"text", "line", "jsonl"});
  add_work_options(command, arguments);
  return command;
}

void add_solve(CLI::App& app, Arguments& arguments) {
  add_puzzle_command(app, arguments, "solve",
                     "Solve Sudokus by logic, one explained step at a time. The word 'solve' may "
                     "be left out");
}

void add_count(CLI::App& app, Arguments& arguments) {
  add_puzzle_command(app, arguments, "count", "Count the solutions of each puzzle")
      .add_option("--limit", arguments.count_limit, "Stop counting there (default: 1000)")
      ->type_name("N")
      ->transform(whole_number(1));
}

void add_new_plugin(CLI::App& app, Arguments& arguments) {
  app.add_subcommand("new-plugin", "Write a plugin project, ready to build, into the folder NAME")
      ->add_option("NAME", arguments.plugin_name,
                   "The technique's id: lower-case letters, digits and hyphens")
      ->type_name("")
      ->required();
}

void add_list(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand(
      "list", "List the plugins, techniques, options and pipelines; with --config, that pipeline");
  add_pipeline_options(command, arguments);
  command
      .add_option("--format", arguments.format,
                  "Text (the default), a record for each technique, or the pipeline's flowchart")
      ->type_name("")
      ->check(CLI::IsMember({"text", "jsonl", "mermaid"}));
}

}  // namespace

void add_commands(CLI::App& app, Arguments& arguments) {
  add_solve(app, arguments);
  add_count(app, arguments);
  add_list(app, arguments);
  add_new_plugin(app, arguments);
}

}  // namespace dedoku
