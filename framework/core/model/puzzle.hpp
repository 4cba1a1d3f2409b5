// A puzzle as a text gave it, before it is checked against the rules.
#pragma once

#include <cstring>
#include <dedoku/sdk/board.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/model/rule_set.hpp"
#include "core/model/values.hpp"

namespace dedoku::model {

/// Rules that a text gave in sentences, and what shows whether the puzzle needs them.
struct Prose {
  std::string quote;
  std::optional<sdk::Candidates> given_marks;  ///< The puzzle's marks without a player's.
  Values solution{};                           ///< As far as the text stored one.
};

struct Puzzle {
  std::string_view source;  ///< The name of its file, if it has one. Outlives the puzzle.
  std::size_t index = 0;    ///< Its number in its input, from 1.
  std::size_t line = 0;     ///< Its first line, from 1.
  std::string label;
  std::string error;  ///< Why it cannot be read. If set, the cells mean nothing.

  Values values{};
  sdk::Cells entered;  ///< The filled cells that are not givens.
  /// The pencil marks of the blank cells, where the text has them.
  std::optional<sdk::Candidates> marks;
  std::vector<Rule> rules;  ///< None for a classic puzzle.
  std::shared_ptr<const Prose> prose;

  /// Whether its cells hold nothing but givens.
  [[nodiscard]] bool is_plain() const { return !marks && entered.empty(); }
  /// Whether it is just what set_pencil_marks() makes of its marks, so that they tell all of it.
  [[nodiscard]] bool is_sukaku() const;
  [[nodiscard]] Values givens() const;
  /// The digits of the filled cells, and the marks of the blank ones. It must have marks.
  [[nodiscard]] sdk::Candidates digits_and_marks() const;

  /// Fills the blank cells from a later grid of the same game.
  void enter_digits(const Values& later);
  /// Takes 81 groups of candidates. A lone digit is a filled cell, unless a peer still lists it.
  void set_pencil_marks(const sdk::Candidates& listed);
  /// Takes a player's notes for the candidates if every blank cell has some. If not, they are only
  /// reminders.
  void take_notes(const sdk::Candidates& notes);
  /// Whether it is a valid full grid that keeps the digits and the marks of `earlier`.
  [[nodiscard]] bool is_solution_of(const Values& earlier,
                                    const std::optional<sdk::Candidates>& earlier_marks) const;
};

[[nodiscard]] inline bool is_full(const Values& values) {
  return std::memchr(values.data(), 0, values.size()) == nullptr;
}

/// The puzzle that lays out as this position. A variant keeps its rules only if they are given.
[[nodiscard]] Puzzle puzzle_of(const sdk::Board& board, const RuleSetPtr& rules = nullptr);

/// Lays the puzzle out on `board`. Returns why it cannot be done, such as givens that clash.
/// `rules` are the puzzle's own, once they are defined.
[[nodiscard]] std::optional<std::string> lay_out(const Puzzle& puzzle, sdk::Board& board,
                                                 sdk::Rules rules = {});

/// The same, though entered digits clash, so the board is fit only for naming the mistakes.
/// False if the givens themselves cannot be laid out.
[[nodiscard]] bool lay_out_despite_entries(const Puzzle& puzzle, sdk::Board& board,
                                           sdk::Rules rules = {});

}  // namespace dedoku::model
