#include "core/search/variant/guesser.hpp"

namespace dedoku::search {
namespace {

constexpr std::int64_t first_blame_unit = 1 << 20;
/// Each dead end counts for one part in so many more than the one before.
constexpr std::int64_t blame_memory = 150;
/// The cells where a dead end showed share so many units, and the guessed cell gets one.
constexpr std::int64_t units_for_failing = 3;

/// 2520 / n for n cases, which spares a division. A solved cell scores nothing.
constexpr std::array<std::int64_t, 10> per_case{0, 0, 1260, 840, 630, 504, 420, 360, 315, 280};

}  // namespace

Guesser::Guesser(sdk::Rules rules) : unit_(first_blame_unit) {
  blame_.values.fill(unit_);
  const auto add_house = [this](sdk::Cells cells) {
    for (sdk::Cell& cell : houses_.emplace_back()) cell = cells.pop();
  };
  const sdk::Geometry geometry(*rules.raw()->geometry);
  for (const sdk::House house : sdk::all_houses) add_house(geometry.cells_of(house));
  for (const sdk::Condition region : rules.regions()) add_house(region.cells());
}

void Guesser::suspect_demands(const RulePropagator& propagator) {
  for (const sdk::Cell cell : sdk::all_cells) blame_[cell] += unit_ * propagator.demands_on(cell);
}

void Guesser::note_dead_end(sdk::Cells failed, sdk::Cells guessed) {
  const std::int64_t share = units_for_failing * unit_ / failed.size();
  for (const sdk::Cell cell : failed) blame_[cell] += share;
  if (guessed.size() == 1) blame_[guessed.first()] += unit_;
  unit_ += unit_ / blame_memory;
  if (unit_ < 16 * first_blame_unit) return;
  for (std::int64_t& blame : blame_.values) blame = blame / 16 + 1;
  unit_ /= 16;
}

std::optional<sdk::Candidate> Guesser::choose(const CellDigits& board, const PickDigit& pick,
                                              bool tries_homes) const {
  // The score and the cell in one number, so that keeping the best needs no branch.
  std::int64_t best = 0;
  for (int index = 0; index < sdk::Cell::count; ++index) {
    const sdk::Cell cell = sdk::Cell::from_index(index);
    best = std::max(best, blame_[cell] * per_case[board[cell].size()] * 128 + 127 - index);
  }
  const std::int64_t score = best / 128;
  if (score == 0) return std::nullopt;
  const sdk::Cell cell = sdk::Cell::from_index(static_cast<int>(127 - best % 128));
  if (tries_homes && board[cell].size() > 2) {
    if (const auto home = one_of_two_homes(board, score)) return home;
  }
  return sdk::Candidate(pick ? pick(board[cell]) : board[cell].first(), cell);
}

/// A digit with two homes in a house may split the position better than a cell with many digits.
std::optional<sdk::Candidate> Guesser::one_of_two_homes(const CellDigits& board,
                                                        std::int64_t score_to_beat) const {
  std::optional<sdk::Candidate> best;
  for (const auto& house : houses_) {
    sdk::Digits once;
    sdk::Digits twice;
    sdk::Digits thrice;
    for (const sdk::Cell cell : house) {
      thrice |= twice & board[cell];
      twice |= once & board[cell];
      once |= board[cell];
    }
    for (const sdk::Digit digit : twice - thrice) {
      std::int64_t score = 0;
      sdk::Cell home;
      for (const sdk::Cell cell : house) {
        const bool is_home = board[cell].contains(digit);
        score += static_cast<int>(is_home) * blame_[cell];
        home = is_home ? cell : home;
      }
      if (score * per_case[2] <= score_to_beat) continue;
      score_to_beat = score * per_case[2];
      best.emplace(digit, home);
    }
  }
  return best;
}

}  // namespace dedoku::search
