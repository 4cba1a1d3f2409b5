// Standard output and standard error, with every failure noticed.
#pragma once

#include <dedoku/errors.hpp>
#include <string_view>

namespace dedoku::batch {

/// Results cannot be written: a full disk, say.
class OutputError : public SudokuError {
 public:
  using SudokuError::SudokuError;
};

/// Whoever read the results has gone, which is no cause for a message.
class ClosedPipe : public OutputError {
 public:
  using OutputError::OutputError;
};

/// Writes all of it at once, unbuffered. Throws OutputError.
void write_output(std::string_view text);

/// Writes to standard error, as far as it can.
void write_diagnostic(std::string_view text);

}  // namespace dedoku::batch
