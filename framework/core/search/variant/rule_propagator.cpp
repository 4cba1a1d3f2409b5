#include "core/search/variant/rule_propagator.hpp"

#include <utility>

namespace dedoku::search {

RulePropagator::RulePropagator(sdk::Rules rules)
    : empty_board_(rules),
      has_classic_boxes_(has_classic_boxes(empty_board_.grid())),
      peers_(empty_board_.grid()),
      arcs_(empty_board_.grid()) {
  const sdk::Grid grid = empty_board_.grid();
  for (const sdk::Cell cell : sdk::all_cells) {
    if (!has_classic_boxes_ || grid.peers(cell) != sdk::peers(cell)) with_other_peers_ |= cell;
  }
  add_demands(stated_demands(grid));
}

bool RulePropagator::add_implied_sums() {
  const std::size_t before = demands_.size();
  add_demands(implied_demands(empty_board_.grid()));
  return demands_.size() > before;
}

void RulePropagator::add_demands(std::vector<Demand> more) {
  std::ranges::move(more, std::back_inserter(demands_));
  std::ranges::stable_sort(demands_, {}, [](const Demand& demand) {
    return std::pair(demand.filter.index(), demand.cells.size());
  });
  waiting_.resize((demands_.size() + 63) / 64);
  demands_of_.assign(waiting_.size(), {});
  for (std::size_t index = 0; index < demands_.size(); ++index) {
    for (const sdk::Cell cell : demands_[index].cells) {
      demands_of_[index / 64][cell] |= 1ULL << index % 64;
    }
  }
}

int RulePropagator::demands_on(sdk::Cell cell) const {
  int count = empty_board_.grid().rules().partners(cell).size();
  for (const auto& word : demands_of_) count += std::popcount(word[cell]);
  return count;
}

sdk::Cells RulePropagator::propagate(CellDigits& board, sdk::Cells changed) {
  std::ranges::fill(waiting_, 0);
  changed_ = changed;
  do {
    if (const sdk::Cells failed = follow_changes(board)) return failed;
    if (const sdk::Cells failed = run_filters(board)) return failed;
  } while (has_changed(board));
  return {};
}

bool RulePropagator::has_changed(const CellDigits& board) {
  changed_ = board.differing_from(followed_);
  return !changed_.empty();
}

/// Applies the pairs and the classic houses until they change nothing, and wakes the demands.
sdk::Cells RulePropagator::follow_changes(CellDigits& board) {
  sdk::Cells all_changed;
  bool are_houses_due = has_classic_boxes_;
  do {
    if (const sdk::Cells emptied = board.emptied()) return emptied.first();
    followed_ = board;
    all_changed |= changed_;
    if (const sdk::Cells cells = changed_ & with_other_peers_) {
      for (const sdk::Cell cell : cells& board.solved()) peers_.clear_around(cell, board);
    }
    for (const sdk::Cell cell : changed_& arcs_.cells()) {
      if (board[cell].empty()) return cell;
      arcs_.narrow_partners(cell, board);
    }
    if (has_changed(board)) {
      are_houses_due = has_classic_boxes_;
    } else if (std::exchange(are_houses_due, false)) {
      Bitboard classic = board.bitboard();
      const bool is_alive = classic.propagate();
      board = CellDigits(classic);
      if (!is_alive) return board.emptied() ? board.emptied() : all_changed;
      has_changed(board);
    }
  } while (changed_);

  for (std::size_t word = 0; word < waiting_.size(); ++word) {
    for (const sdk::Cell cell : all_changed) waiting_[word] |= demands_of_[word][cell];
  }
  return {};
}

/// Runs the waiting demands, until those of one kind have changed something.
sdk::Cells RulePropagator::run_filters(CellDigits& board) {
  const auto narrow = [&](auto& filter) { return filter.narrow(board, peers_); };
  const Demand* last = nullptr;
  for (std::size_t word = 0; word < waiting_.size(); ++word) {
    for (std::uint64_t& bits = waiting_[word]; bits != 0; bits &= bits - 1) {
      Demand& demand = demands_[64 * word + std::countr_zero(bits)];
      const bool is_costlier = last != nullptr && last->filter.index() != demand.filter.index();
      if (is_costlier && has_changed(board)) return {};
      if (!std::visit(narrow, demand.filter)) return demand.cells;
      last = &demand;
    }
  }
  return {};
}

}  // namespace dedoku::search
