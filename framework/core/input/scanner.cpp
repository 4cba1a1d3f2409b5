#include "core/input/scanner.hpp"

#include "core/encoding/bbcode.hpp"
#include "core/input/grids/cells.hpp"
#include "core/input/kinds.hpp"

namespace dedoku::input {
namespace {

void clear_all_but_values(Puzzle& puzzle) {
  puzzle.label.clear();
  puzzle.error.clear();
  puzzle.entered = {};
  puzzle.rules.clear();
  puzzle.prose.reset();
  puzzle.marks.reset();
}

/// Whether the pencil marks could have been reached from the earlier digits.
bool has_marks_after(const model::Puzzle& puzzle, const model::Values& earlier) {
  return puzzle.marks && std::ranges::all_of(sdk::all_cells, [&](sdk::Cell cell) {
           const int value = earlier[cell.index()];
           return value == 0 || (*puzzle.marks)[sdk::Digit(value)].contains(cell);
         });
}

std::string_view name_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

}  // namespace

bool Scanner::has_puzzle_ready() const {
  if (!cursor_.found.empty()) return !is_full(cursor_.found.front().puzzle.values);
  const std::string_view ahead = cursor_.lines.buffered();
  if (ahead.size() > sukaku_size && ahead[sukaku_size] == '\n' && ahead[cell_count] != '\n') {
    Puzzle sukaku;
    if (read_plain_sukaku(ahead.substr(0, sukaku_size), sukaku)) return !is_full(sukaku.values);
  }
  const std::string_view cells = ahead.substr(0, cell_count);
  search::Values values;
  return read_plain_line(cells, values) && !is_full(values) && !fits_sukaku_slots(cells) &&
         ahead.find('\n', cell_count) != nowhere;
}

void Scanner::refuse_undecodable(std::size_t line) {
  const std::string cause = fmt::format(
      "this is not {} text; save it as UTF-8, or give its encoding, as by {} windows-1252",
      cursor_.lines.encoding_name(), cursor_.options.encoding_option);
  bool is_told = false;
  for (Found& found : cursor_.found) {
    Puzzle& puzzle = found.puzzle;
    if (cursor_.found.size() > 1 && !contains(puzzle.label, encoding::undecodable)) continue;
    puzzle = {.line = puzzle.line, .error = cause};
    is_told = true;
  }
  if (!is_told) cursor_.found.push_back({{.line = line, .error = cause}});
}

std::optional<Kind> Scanner::read_until_found(Puzzle& puzzle) {
  Lines& lines = cursor_.lines;
  while (cursor_.found.empty()) {
    puzzle.line = lines.number();
    const auto line = has_ended_ ? std::nullopt : lines.peek();
    has_ended_ = !line;
    if (has_ended_) return std::nullopt;
    if (read_plain_line(*line, puzzle.values) && !fits_sukaku_slots(*line)) {
      lines.skip();
      return Kind::line;
    }
    if (read_plain_sukaku(*line, puzzle)) {
      lines.skip();
      return Kind::sukaku;
    }
    cursor_.line = Line(*line);
    read_next_lines(cursor_);
    if (const std::size_t number = lines.take_undecodable_line()) refuse_undecodable(number);
  }
  const Kind kind = cursor_.found.front().kind;
  puzzle = std::move(cursor_.found.front().puzzle);
  cursor_.found.pop_front();
  return kind;
}

std::optional<Kind> Scanner::read_puzzle(Puzzle& puzzle) {
  clear_all_but_values(puzzle);
  cursor_.lines.start_record();
  std::optional<Kind> kind = Kind::any;
  try {
    kind = read_until_found(puzzle);
  } catch (const Unreadable& problem) {
    puzzle.error = problem.what();
    has_ended_ = true;
  }
  const Options& options = cursor_.options;
  if (options.kind != Kind::any && kind && kind != options.kind && puzzle.error.empty()) {
    puzzle.error = fmt::format("this reads as '{}', but {} says '{}'", name_of(*kind),
                               options.kind_option, name_of(options.kind));
  }
  return kind;
}

bool Scanner::take_plain_line(Puzzle& puzzle) {
  const std::string_view ahead = cursor_.lines.buffered();
  const Kind wanted = cursor_.options.kind;
  if (ahead.size() <= cell_count || ahead[cell_count] != '\n' || !cursor_.found.empty() ||
      has_ended_ || (wanted != Kind::any && wanted != Kind::line)) {
    return false;
  }
  const std::string_view cells = ahead.substr(0, cell_count);
  if (!read_plain_line(cells, puzzle.values) || is_full(puzzle.values) ||
      fits_sukaku_slots(cells)) {
    return false;
  }
  clear_all_but_values(puzzle);
  puzzle.line = cursor_.lines.number();
  cursor_.lines.skip_buffered(cell_count);
  return true;
}

bool Scanner::read_other(Puzzle& puzzle) {
  std::optional<Kind> kind = read_puzzle(puzzle);
  // A stored result is never the solution of the one before.
  const bool is_result = kind == Kind::jsonl || puzzle.line == cursor_.result_line;
  const bool may_be_solution = kind && !is_result && previous_ && cursor_.options.kind == Kind::any;
  const auto is_part_of_post = [&] {
    return kind && previous_ && puzzle.line == cursor_.forum_grid_line &&
           has_marks_after(puzzle, *previous_);
  };
  if (is_part_of_post() || (may_be_solution && puzzle.rules.empty() &&
                            puzzle.is_solution_of(*previous_, previous_marks_))) {
    do {
      cursor_.heading.clear();
      kind = read_puzzle(puzzle);
    } while (is_part_of_post());
  }
  // A line may be the first of a forum post.
  if (kind == Kind::line || kind == Kind::hodoku || kind == Kind::sukaku) {
    puzzle.label = encoding::with_tags_restored(std::move(puzzle.label));
  }
  if (!kind) {
    if (count_ > 0) return false;
    puzzle.line = 1;
    puzzle.error = no_puzzle_found;
  }
  return true;
}

bool Scanner::next(Puzzle& puzzle) {
  if (!take_plain_line(puzzle) && !read_other(puzzle)) return false;
  cursor_.heading.clear();
  cursor_.is_in_puzzle_section = false;
  puzzle.index = ++count_;
  previous_.reset();
  if (puzzle.error.empty()) previous_ = puzzle.values;
  if (puzzle.marks || previous_marks_) previous_marks_ = puzzle.marks;
  for (const model::Rule& rule : cursor_.options.added_rules) puzzle.rules.push_back(rule);
  return true;
}

}  // namespace dedoku::input
