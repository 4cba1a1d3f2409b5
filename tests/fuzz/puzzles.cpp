// Any bytes give puzzles or errors: never a crash, an exception or silence. The same goes for
// defining the rules that were read, and a link that is written for them can be read again.
#include <cstdlib>

#include "core/input/apps/codes.hpp"
#include "core/input/apps/f_puzzles_link.hpp"
#include "core/input/reader.hpp"
#include "core/rules/limits.hpp"
#include "shipped_rules.hpp"

namespace dedoku {
namespace {

void try_link(const model::Puzzle& puzzle) {
  try {
    if (!input::read_one(input::f_puzzles_link(puzzle)).error.empty()) std::abort();
  } catch (const input::Malformed& refusal) {
    if (*refusal.what() == '\0') throw;
  }
}

void try_puzzle(const model::Puzzle& puzzle) {
  if (puzzle.line == 0) std::abort();
  try {
    const model::RuleSetPtr rules = puzzle.error.empty() ? define_shipped(puzzle) : nullptr;
    sdk::Board board;
    const std::optional<std::string> refusal = model::lay_out(puzzle, board, view_of(rules));
    if (refusal && refusal->empty()) std::abort();
    if (rules && !refusal) try_link(puzzle);
  } catch (const rules::InvalidRule& refusal) {
    if (*refusal.what() == '\0') throw;
  }
}

void try_text(std::string_view text, input::Kind kind) {
  const std::vector<model::Puzzle> puzzles = input::read_all(text, kind);
  if (puzzles.empty()) std::abort();
  for (const model::Puzzle& puzzle : puzzles) try_puzzle(puzzle);
}

}  // namespace
}  // namespace dedoku

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace dedoku;
  const std::string_view text(data, size);
  // Nearly any change to a packed code only damages it, so "fpuz{...}" is packed here.
  for (const std::string start : {"fpuz", "scl"}) {
    if (!text.starts_with(start + '{')) continue;
    try_text(start + input::pack_lz_string(text.substr(start.size())), input::Kind::any);
    return 0;
  }
  try_text(text, input::Kind::any);
  // The length picks the kind, so that a sample is a seed as it stands.
  try_text(text, static_cast<input::Kind>(1 + size % (input::kind_names.size() - 1)));
  return 0;
}
