#include "arguments/commands.hpp"

#include "arguments/orders.hpp"

namespace dedoku {
namespace {

/// A command that answers a question about each puzzle of its input.
CLI::App& add_puzzle_command(CLI::App& app, Arguments& arguments, const std::string& name,
                             const std::string& purpose, bool has_steps = true) {
  CLI::App& command = *app.add_subcommand(name, purpose);
  add_inputs(command, arguments);
  add_pipeline_options(command, arguments);
  std::vector<std::string> formats{"text", "line", "jsonl", "csv"};
  if (has_steps) formats.emplace_back("html");
  add_output_options(command, arguments, formats);
  if (has_steps) add_picture_options(command, arguments);
  add_work_options(command, arguments);
  return command;
}

void add_solve(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_puzzle_command(
      app, arguments, "solve",
      "Solve Sudokus by logic, one explained step at a time. The word 'solve' may "
      "be left out");
  add_criteria_options(command, arguments);
}

void add_hint(CLI::App& app, Arguments& arguments) {
  add_puzzle_command(app, arguments, "hint",
                     "Check a position, and give the steps up to the next placement")
      .add_option("--level", arguments.hint_level,
                  "Reveal where to look, also the techniques, or every step (the default)")
      ->type_name("")
      ->check(CLI::IsMember({"where", "technique", "full"}));
}

void add_find(CLI::App& app, Arguments& arguments) {
  add_technique_option(
      add_puzzle_command(app, arguments, "find", "List every step that is available in a position"),
      arguments.techniques, "Ask only these (default: all of the pipeline)");
}

void add_rate(CLI::App& app, Arguments& arguments) {
  CLI::App& command = add_puzzle_command(
      app, arguments, "rate",
      "Rate each puzzle by its hardest step, on Sudoku Explainer's scale or that of --config");
  add_criteria_options(command, arguments);
}

void add_count(CLI::App& app, Arguments& arguments) {
  add_puzzle_command(app, arguments, "count", "Count the solutions of each puzzle", false)
      .add_option("--limit", arguments.count_limit, "Stop counting there (default: 1000)")
      ->type_name("N")
      ->transform(whole_number(1));
}

void add_verify(CLI::App& app, Arguments& arguments) {
  VerifyArguments& verify = arguments.verify;
  CLI::App& command = *app.add_subcommand(
      "verify", "Test techniques: each step must keep every solution and follow from its proof");
  add_inputs(command, arguments);
  CLI::Option* inputs = command.get_option("INPUT")->description(
      "A puzzle, a file of puzzles, or - for standard input (default: up to 1000 random puzzles)");
  add_pipeline_options(command, arguments);
  add_technique_option(command, arguments.techniques,
                       "Test only these (default: all of the pipeline)");
  command.add_option("--random", verify.random, "Test on this many generated puzzles")
      ->type_name("N")
      ->transform(whole_number(1))
      ->excludes(inputs);
  command.add_option("--kind", verify.kind, "Of the generated puzzles (default: mix)")
      ->type_name("")
      ->check(CLI::IsMember({"one", "several", "sukaku", "mix"}))
      ->excludes(inputs);
  command.add_option("--seed", verify.seed, "Of the generated puzzles (default: 1)")
      ->type_name("S")
      ->transform(whole_number(0, UINT64_MAX));
  command.add_option("--start", verify.start, "Begin at this puzzle's number (default: 1)")
      ->type_name("N")
      ->transform(whole_number(1));
  command.add_flag("--path-only", verify.path_only, "Check just the steps that the pipeline takes");
  add_output_options(command, arguments, {"text", "jsonl"});
  command.get_option("--explain")->description("Check every step's text and marks too");
  command.get_option("--stats")->description("Changes nothing: the report has the figures");
  add_work_options(command, arguments);
  command.get_option("--jobs")->description("Processes to use (default: one for each core)");
  command.get_option("--timeout")
      ->description("A longer call of a technique is a hang (default: 10)");
}

void add_convert(CLI::App& app, Arguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("convert", "Write each puzzle or position in another form");
  add_inputs(command, arguments);
  command.add_option("--to", arguments.convert_to, "The form to write (default: line)")
      ->type_name("")
      ->check(CLI::IsMember({"line", "board", "marks", "sukaku", "hodoku"}));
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
  add_hint(app, arguments);
  add_find(app, arguments);
  add_count(app, arguments);
  add_rate(app, arguments);
  add_generate(app, arguments);
  add_convert(app, arguments);
  add_verify(app, arguments);
  add_list(app, arguments);
  add_new_plugin(app, arguments);
}

}  // namespace dedoku
