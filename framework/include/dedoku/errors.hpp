// What libdedoku throws. A misused argument, such as row 9, is std::invalid_argument instead.
#pragma once

#include <dedoku/export.hpp>
#include <stdexcept>

namespace dedoku {

class DEDOKU_API SudokuError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The text is no puzzle, or its givens clash.
class DEDOKU_API InvalidGridError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

/// The position has no solution.
class DEDOKU_API ContradictionError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

/// A pipeline cannot be used. The message gives file, line, column and cause.
class DEDOKU_API ConfigError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

/// A plugin cannot be loaded, or one of its techniques misbehaved.
class DEDOKU_API PluginError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

}  // namespace dedoku
