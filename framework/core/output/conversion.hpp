// The forms of a position as text, and what each of them can hold. The reader takes them all.
#pragma once

#include "core/model/puzzle.hpp"
#include "core/model/rule_set.hpp"

namespace dedoku::output {

/// A puzzle with its rules as their plugins have defined them. Those are null for a classic puzzle,
/// and for one whose rules are invalid.
struct Position {
  const model::Puzzle& puzzle;
  model::RuleSetPtr rules;
};

/// One line that keeps apart the givens, the entered digits and the candidates, with any rules.
[[nodiscard]] std::string as_library_line(const sdk::Board& board);

/// One line that reads back as just this position, though its digits may clash. It is in the
/// `preferred` form if that loses nothing, or else in the shortest form that loses nothing.
[[nodiscard]] std::string as_exact_line(const Position& position, std::string_view preferred = {});

/// Why the form cannot be written: it would drop something that defines the puzzle.
[[nodiscard]] std::optional<std::string> refusal(const Position& position, std::string_view form);

/// Appends the puzzle in that form, or its exact line if `form` is empty. Its digits must not
/// clash. If there is a refusal, this returns it and appends nothing.
[[nodiscard]] std::optional<std::string> append_converted(std::string& out,
                                                          const Position& position,
                                                          std::string_view form,
                                                          bool is_labelled = true);

}  // namespace dedoku::output
