// The ways to write answers. A format has no state, so all threads share one.
#pragma once

#include <memory>

#include "core/model/answer.hpp"
#include "core/model/command.hpp"
#include "core/model/puzzle.hpp"

namespace dedoku::output {

class Format {
 public:
  /// `explains` says whether to give the steps of a path. Advice always has them.
  Format(Command command, bool explains) : command_(command), explains_(explains || is_advice()) {}
  virtual ~Format() = default;

  /// DEDOKU_WANT_ bits: what it reads of each step.
  [[nodiscard]] virtual std::uint32_t detail() const { return 0; }
  /// Whether it reads Answer::start.
  [[nodiscard]] virtual bool reads_start() const { return true; }
  [[nodiscard]] virtual std::string opening() const { return {}; }
  virtual void write(const model::Puzzle& puzzle, const Answer& answer, std::string& out) const = 0;
  [[nodiscard]] virtual std::string closing() const { return {}; }

 protected:
  [[nodiscard]] Command command() const { return command_; }
  [[nodiscard]] bool explains() const { return explains_; }
  [[nodiscard]] bool is_advice() const {
    return command_ == Command::hint || command_ == Command::find || command_ == Command::check;
  }

 private:
  Command command_;
  bool explains_;
};

[[nodiscard]] std::unique_ptr<Format> line_format(Command command);
[[nodiscard]] std::unique_ptr<Format> jsonl_format(Command command, bool explains);
/// `next_moves` is what the caller suggests after a stall.
[[nodiscard]] std::unique_ptr<Format> html_format(Command command, const std::string& next_moves);
[[nodiscard]] std::unique_ptr<Format> csv_format(Command command, bool explains);
[[nodiscard]] std::unique_ptr<Format> forum_format(Command command);
[[nodiscard]] std::unique_ptr<Format> sheet_format();
/// Each puzzle in the form that it was converted to, or a comment that says why it was not.
[[nodiscard]] std::unique_ptr<Format> converted_format();

/// One of the above, by its name. Null for the text that a terminal shows, which cli/ writes.
[[nodiscard]] std::unique_ptr<Format> make_format(std::string_view name, Command command,
                                                  bool explains,
                                                  const std::string& next_moves = {});

/// "puzzles.txt: line 3"
[[nodiscard]] std::string place_of(const model::Puzzle& puzzle);

/// Whether the answer starts from more than the puzzle's givens.
[[nodiscard]] inline bool has_position(const model::Puzzle& puzzle, const Answer& answer) {
  return answer.status != Status::invalid && !puzzle.is_plain();
}

}  // namespace dedoku::output
