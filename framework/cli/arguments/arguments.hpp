// The command line, parsed. CLI11 stays in this folder, because it is slow to compile.
#pragma once

#include <dedoku/errors.hpp>

#include "core/commands/question.hpp"

namespace dedoku {

/// The command line asks for something that cannot be done.
class UsageError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

/// The options for a person at a terminal.
struct TerminalArguments {
  std::string colour = "auto";
  std::optional<bool> progress;  ///< If not set, it is shown where it disturbs nothing.
  bool step = false;
  bool skip_singles = false;
};

/// The question, and the options that no other front has.
struct Arguments : Question {
  Arguments() {
    reading.kind_option = "--input-format";
    reading.encoding_option = "--encoding";
    reading.drawings_option = "--ignore-drawings";
  }

  std::string command_name = "solve";
  std::string reply;  ///< If set, print just this: help, or the version.

  std::vector<std::string> inputs;
  std::string plugin_name;  ///< For new-plugin, like the next.
  std::string plugin_kind = "technique";
  int jobs = 1;
  TerminalArguments terminal;
  std::optional<std::string> positions_file;  ///< For verify, like the next.
  bool in_process = false;
  std::vector<std::string> compared_configs;  ///< For compare, like the next.
  bool each_without = false;

  [[nodiscard]] const verifying::Settings& verify() const {
    return std::get<verifying::Settings>(options);
  }
};

/// `words` leaves out the program's name. Throws UsageError or OptionError.
[[nodiscard]] Arguments parse_arguments(const std::vector<std::string>& words);

/// "--max-attempts" for "max_attempts".
[[nodiscard]] std::string flag_of(std::string_view key);

}  // namespace dedoku
