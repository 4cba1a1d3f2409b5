#include "search/search.hpp"

#include <dedoku/sdk/geometry.hpp>

#include "search/bitboard.hpp"
#include "search/learning_search.hpp"
#include "search/pulse.hpp"

namespace dedoku::search {
namespace {

/// Gives each solution of a board once, by depth-first search.
class Solutions {
 public:
  Solutions(const Bitboard& board, const KeepGoing& keep_going) : pulse_(keep_going) {
    pending_[0] = board;
  }

  /// The next solved board, valid until the next call, or null at the end.
  const Bitboard* next() {
    for (int dead_ends = 0; size_ > 0 && pulse_.allows(1);) {
      if (dead_ends == patience) return next_by_learning();
      Bitboard& board = pending_[size_ - 1];
      if (!board.propagate()) {
        --size_;
        ++dead_ends;
      } else if (const auto guess = board.choose_guess()) {
        split(*guess);
      } else {
        return &pending_[--size_];
      }
    }
    return nullptr;
  }

 private:
  /// Dead ends in a row that count as thrashing. The hardest proper puzzles need fewer.
  static constexpr int patience = 2048;

  /// Replaces the top board by one without the candidate and, above it, one with it placed.
  void split(sdk::Candidate candidate) {
    pending_[size_] = pending_[size_ - 1];
    pending_[size_ - 1].eliminate(candidate);
    pending_[size_++].place(candidate);
  }

  const Bitboard* next_by_learning() {
    if (!learning_) learning_.emplace();
    for (; size_ > 0; --size_) {
      if (const auto solution = learning_->solve(pending_[size_ - 1], pulse_)) {
        return descend_to(*solution);
      }
    }
    return nullptr;
  }

  /// Splits the top board down to one of its solutions, which leaves all its others pending.
  const Bitboard* descend_to(const Bitboard& solution) {
    while (pending_[size_ - 1].propagate()) {
      const auto guess = pending_[size_ - 1].choose_guess();
      if (!guess) break;
      split({solution.digits(guess->cell()).first(), guess->cell()});
    }
    return &pending_[--size_];
  }

  /// Disjoint boards that hold the solutions still to come. Each has more solved cells than the
  /// one below had when it was split, which bounds their number.
  std::array<Bitboard, sdk::Cell::count + 1> pending_;
  int size_ = 1;
  Pulse pulse_;
  std::optional<LearningSearch> learning_;
};

std::uint64_t count(const Bitboard& board, std::uint64_t limit, const KeepGoing& keep_going) {
  Solutions solutions(board, keep_going);
  std::uint64_t found = 0;
  while (found < limit && solutions.next() != nullptr) ++found;
  return found;
}

std::optional<Bitboard> first_solution(const Bitboard& board) {
  const KeepGoing to_the_end;
  Solutions solutions(board, to_the_end);
  const Bitboard* solution = solutions.next();
  return solution != nullptr ? std::optional(*solution) : std::nullopt;
}

}  // namespace

std::uint64_t count_solutions(const Values& givens, std::uint64_t limit,
                              const KeepGoing& keep_going) {
  return count(Bitboard(givens), limit, keep_going);
}

std::uint64_t count_solutions(const sdk::Candidates& possible, std::uint64_t limit,
                              const KeepGoing& keep_going) {
  return count(Bitboard(possible), limit, keep_going);
}

std::optional<Values> find_solution(const sdk::Candidates& possible) {
  const auto solution = first_solution(Bitboard(possible));
  return solution ? std::optional(solution->values()) : std::nullopt;
}

bool has_solution_without(const Values& givens, sdk::Candidate candidate) {
  Bitboard board(givens);
  board.eliminate(candidate);
  return count(board, 1, {}) != 0;
}

sdk::Candidates candidates_of_solutions(const sdk::Candidates& possible) {
  // Most boards have few solutions, and listing them is quickest.
  constexpr int few = 32;
  Bitboard board(possible);
  sdk::Candidates proven;
  const KeepGoing to_the_end;
  Solutions solutions(board, to_the_end);
  for (int listed = 0; listed < few; ++listed) {
    const Bitboard* solution = solutions.next();
    if (solution == nullptr) return proven;
    proven |= solution->candidates();
  }

  for (sdk::Candidates doubtful = possible - proven; doubtful; doubtful -= proven) {
    const sdk::Candidate candidate = doubtful.pop();
    Bitboard trial = board;
    trial.place(candidate);
    if (const auto solution = first_solution(trial)) {
      proven |= solution->candidates();
    } else {
      board.eliminate(candidate);
    }
  }
  return proven;
}

}  // namespace dedoku::search
