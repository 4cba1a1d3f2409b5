// Reads puzzles from the inputs of a command line, as a stream.
#pragma once

#include <fstream>
#include <memory>
#include <string>
#include <vector>

#include "input/puzzle.hpp"

namespace dedoku::input {

class Reader {
 public:
  /// Each input is a file, a puzzle, or "-" for standard input, which is also what none means.
  explicit Reader(std::vector<std::string> inputs);

  /// Overwrites `puzzle` with the next one; false at the end. Whatever cannot be read, an input
  /// with no puzzle included, comes as a puzzle with an error.
  bool next(Puzzle& puzzle);

  /// Whether next() might wait for a person or a pipe.
  [[nodiscard]] bool might_block() const;

 private:
  bool open_next(Puzzle& puzzle);

  std::vector<std::string> inputs_;
  std::size_t opened_ = 0;
  std::unique_ptr<std::istream> owned_;
  std::istream* stream_ = nullptr;
  std::string_view source_;
  std::size_t index_ = 0;
  std::size_t line_ = 0;
};

/// The one puzzle of a text. If it holds none or several, the puzzle has an error.
[[nodiscard]] Puzzle read_one(std::string_view text);

}  // namespace dedoku::input
