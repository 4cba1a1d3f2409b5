#include "core/comparing/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/model/effect.hpp"
#include "core/output/conversion.hpp"
#include "core/output/json.hpp"
#include "core/output/notation.hpp"
#include "core/output/step_text.hpp"

namespace dedoku::comparing {
namespace {

using Names = std::vector<std::string>;
using Table = std::vector<Names>;

std::string full_name(const Entrant& entrant) {
  if (entrant.left_out.empty()) return entrant.name;
  return fmt::format("{} without {}", entrant.name, entrant.left_out);
}

double per_solved(std::uint64_t total, const Score& score) {
  return static_cast<double>(total) / static_cast<double>(std::max<std::uint64_t>(score.solved, 1));
}

Names table_row(const Entrant& entrant, const Score& score) {
  const bool is_whole = entrant.left_out.empty();
  const auto number_if = [](bool applies, std::uint64_t number) {
    return applies ? std::to_string(number) : std::string();
  };
  return {is_whole ? output::for_terminal(entrant.name) : "  without " + entrant.left_out,
          std::to_string(score.solved),
          number_if(is_whole, score.only),
          number_if(!is_whole, score.used),
          number_if(!is_whole, score.lost),
          number_if(!is_whole, score.gained),
          fmt::format("{:.2f}", per_solved(score.steps, score)),
          fmt::format("{:.2f}", per_solved(score.truths, score)),
          fmt::format("{:.2f}", per_solved(score.ratings, score) / DEDOKU_DIFFICULTY_SCALE),
          fmt::format("{:.2f}", Seconds(score.time).count()),
          score.hardest == nullptr
              ? "-"
              : fmt::format("{} {}", output::difficulty_text(from_hundredths(score.difficulty)),
                            score.hardest->id)};
}

/// The first and the last column are words, and the others numbers.
std::string aligned(const Table& table, const Names& hidden_columns) {
  Names lines(table.size(), "#");
  for (std::size_t column = 0; column < table[0].size(); ++column) {
    if (std::ranges::count(hidden_columns, table[0][column]) != 0) continue;
    std::size_t width = 0;
    for (const Names& row : table) width = std::max(width, row[column].size());
    for (std::size_t row = 0; row < table.size(); ++row) {
      const std::string& cell = table[row][column];
      if (column == 0) {
        lines[row] += fmt::format(" {:<{}}", cell, width);
      } else {
        lines[row] += fmt::format("  {:>{}}", cell, column + 1 < table[0].size() ? width : 0);
      }
    }
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string notes_on(const Lineup& lineup, const Totals& totals) {
  std::string notes;
  output::append_wrapped(
      notes, fmt::format("{}. Steps and truths are means over those solved, routine steps aside.",
                         output::counted(totals.puzzles, "puzzle")));
  Names redundant;
  for (std::size_t at = 0; at < lineup.entrants.size(); ++at) {
    const Entrant& entrant = lineup.entrants[at];
    const Score& score = totals.scores[at];
    if (score.timeouts != 0) {
      output::append_wrapped(notes, fmt::format("{} ran out of time on {}.", full_name(entrant),
                                                output::counted(score.timeouts, "puzzle")));
    }
    if (!entrant.left_out.empty() && score.lost == 0) redundant.push_back(entrant.left_out);
    const bool is_last = at + 1 == lineup.entrants.size() || lineup.entrants[at + 1].whole > at;
    if (!is_last || redundant.empty()) continue;
    output::append_wrapped(notes, fmt::format("Redundant in {}, each alone, on these puzzles: {}.",
                                              entrant.name, fmt::join(redundant, ", ")));
    redundant.clear();
  }
  std::string comments = "#\n";
  for (const char letter : output::for_terminal(notes, true)) {
    if (comments.back() == '\n') comments += "# ";
    comments += letter;
  }
  return comments;
}

}  // namespace

void append_difference(std::string& out, const Lineup& lineup, const model::Puzzle& puzzle,
                       const Outcome& outcome, bool as_json) {
  const std::vector<Score>& scores = outcome.scores;
  const auto is_like_first = [&scores](const Score& one) { return one.solved == scores[0].solved; };
  if (std::ranges::all_of(scores, is_like_first)) return;
  Names solvers;
  Names others;
  for (std::size_t at = 0; at < scores.size(); ++at) {
    const Entrant& entrant = lineup.entrants[at];
    if (entrant.whole != at && scores[at].solved == scores[entrant.whole].solved) continue;
    (scores[at].solved != 0 ? solvers : others).push_back(full_name(entrant));
  }
  const std::string line = puzzle.is_plain() && !outcome.rules
                               ? output::as_line(puzzle.values)
                               : output::as_library_line(outcome.start);
  if (!as_json) {
    out += output::for_terminal(fmt::format("{} # solved by {}; not by {}", line,
                                            fmt::join(solvers, ", "), fmt::join(others, ", ")));
  } else {
    output::JsonWriter json(out);
    const auto write_name = [&json](const std::string& name) { json.string(name); };
    json.object([&] {
      json.key("type").string("puzzle");
      json.key("index").integer(puzzle.index);
      json.key("line").integer(puzzle.line);
      if (!puzzle.source.empty()) json.key("file").string(puzzle.source);
      if (!puzzle.label.empty()) json.key("label").string(puzzle.label);
      json.key("puzzle").string(output::as_line(puzzle.givens()));
      if (!puzzle.is_plain()) json.key("position").string(line);
      write_rule_members(json, puzzle, outcome.rules, false);
      json.key("solved_by").array(solvers, write_name);
      json.key("not_solved_by").array(others, write_name);
    });
  }
  out += '\n';
}

std::string jsonl_report(const Lineup& lineup, const Totals& totals) {
  std::string out;
  for (std::size_t at = 0; at < lineup.entrants.size(); ++at) {
    const Entrant& entrant = lineup.entrants[at];
    const Score& score = totals.scores[at];
    output::JsonWriter json(out);
    json.object([&] {
      json.key("type").string("pipeline");
      json.key("pipeline").string(entrant.name);
      if (!entrant.left_out.empty()) json.key("without").string(entrant.left_out);
      json.key("puzzles").integer(totals.puzzles);
      json.key("solved").integer(score.solved);
      json.key("timeouts").integer(score.timeouts);
      if (entrant.left_out.empty()) {
        json.key("only").integer(score.only);
      } else {
        json.key("used").integer(score.used);
        json.key("lost").integer(score.lost);
        json.key("gained").integer(score.gained);
      }
      json.key("steps").integer(score.steps);
      json.key("truths").integer(score.truths);
      if (score.hardest != nullptr) {
        json.key("rating").decimal(per_solved(score.ratings, score) / DEDOKU_DIFFICULTY_SCALE);
        json.key("hardest").string(score.hardest->id);
        json.key("difficulty").decimal(from_hundredths(score.difficulty));
      }
      json.key("milliseconds").decimal(1000 * Seconds(score.time).count());
    });
    out += '\n';
  }
  return out;
}

std::string text_report(const Lineup& lineup, const Totals& totals) {
  Table table{{"pipeline", "solved", "only", "used", "lost", "gained", "steps", "truths", "rating",
               "seconds", "hardest step"}};
  for (std::size_t at = 0; at < lineup.entrants.size(); ++at) {
    table.push_back(table_row(lineup.entrants[at], totals.scores[at]));
  }
  Names hidden;
  const auto is_whole = [](const Entrant& entrant) { return entrant.left_out.empty(); };
  if (std::ranges::all_of(lineup.entrants, is_whole)) hidden = {"used", "lost", "gained"};
  if (std::ranges::count_if(lineup.entrants, is_whole) == 1) hidden.emplace_back("only");
  return aligned(table, hidden) + notes_on(lineup, totals);
}

}  // namespace dedoku::comparing
