// Puzzles to order. docs/generating.md describes each choice.
#pragma once

#include <dedoku/grid.hpp>

namespace dedoku {

// With a default for each member, -Wextra lets a program name just some of them.
/// Each member is the option of `dedoku-run generate` of that name. An empty text leaves it out.
struct GenerateOptions {
  std::uint64_t count = 1;
  std::optional<std::uint64_t> seed{};
  std::string clues{};  ///< "24", or a range such as "28..32".
  std::string symmetry{};
  bool minimal = false;
  std::string needs{};
  std::string rating{};  ///< "4.2", or a range such as "7..".
  std::uint64_t start = 1;
  std::optional<std::uint64_t> max_attempts{};
  std::string pattern{};
  bool distinct = false;
  bool pearl = false;
  bool diamond = false;
  bool climb = false;
  std::vector<Grid> climb_from{};    ///< The puzzles that a climb starts from. They imply `climb`.
  std::vector<std::string> rules{};  ///< Each is the text of one --rule.
  std::string chapters{};            ///< "easy:10,hard:5". The puzzles come as they are found.
};

struct GeneratedPuzzle {
  Grid puzzle;
  Grid solution;
  int clues = 0;
  std::uint64_t seed = 0;
  std::uint64_t attempt = 0;     ///< To go on, start at the next.
  std::optional<double> rating;  ///< If the order names ratings.
  std::optional<Grid> position;  ///< If it needs a technique: where that first applies.
  std::string band;              ///< Of the rating.
};

}  // namespace dedoku
