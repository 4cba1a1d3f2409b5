// Without one step, a later one may meet candidates that its words do not mention. Its proof tells
// quickly whether it still holds. If so its technique must find it anew, and that is the dear part.
#include "core/shortening/pruning.hpp"

#include <dedoku/sdk/host/proof_check.hpp>

namespace dedoku::shortening {
namespace {

/// The part of the move's effect that is not yet made.
sdk::Effect open_part(const Move& move, const sdk::Board& board) {
  const auto [placements, eliminations] = move.effect();
  const sdk::Candidates live = board.grid().candidates();
  return {placements & live, eliminations & live};
}

/// Leaves out the step of index `dropped`, and each later one whose proof then fails.
Path by_proofs_without(PathBuilder& builder, const Path& path, std::size_t dropped) {
  constexpr int proof_budget = 2000;
  builder.check_deadline();
  Path rest = builder.start();
  for (std::size_t index = 0; index < path.moves.size(); ++index) {
    const Move& move = path.moves[index];
    const Account& account = *path.accounts[index];
    const sdk::Proof& proof = account.step.proof;
    const sdk::Effect open = open_part(move, rest.board);
    if (index == dropped || open == sdk::Effect()) continue;
    if (index > dropped && !proof.empty() && !account.fits(rest.board) &&
        check_proof(rest.board, open, proof, move.use->requires_unique, proof_budget).verdict ==
            sdk::ProofCheck::Verdict::wrong) {
      continue;
    }
    if (!builder.extend(rest, move, path.accounts[index])) return builder.start();
  }
  return rest;
}

enum class Retell : std::uint8_t {
  unfit,  ///< The steps whose words no longer fit.
  moved   ///< Also the others that now stand in another position, where they may remove more.
};

/// The same path in words that fit. It lacks the steps that their techniques do not find again.
Path retold(PathBuilder& builder, const Path& path, Retell which) {
  Path told = builder.start();
  for (std::size_t index = 0; index < path.moves.size(); ++index) {
    const Move& move = path.moves[index];
    const Account& account = *path.accounts[index];
    const sdk::Effect open = open_part(move, told.board);
    if (open == sdk::Effect()) continue;
    const bool fits = open == move.effect() && account.fits(told.board);
    // A single's words also say whether it fills the last cell of a house.
    const bool is_worth_asking =
        move.use->is_routine || (which == Retell::moved && !is_slow(*move.use));
    const bool has_moved = account.board.possible() != told.board.possible();
    if ((!fits || (has_moved && is_worth_asking)) && builder.extend_anew(told, *move.use, open)) {
      continue;
    }
    if (fits && !builder.extend(told, move, path.accounts[index])) return builder.start();
  }
  return told;
}

/// Calls `try_without(index)` for each step of a path that it may shorten. It goes from the end,
/// since a step is often needed only by a later one that is not.
void for_each_from_end(const Path& path, const std::function<void(std::size_t)>& try_without) {
  for (std::size_t after = path.moves.size(); after > 0;
       after = std::min(after - 1, path.moves.size())) {
    try_without(after - 1);
  }
}

}  // namespace

Path without_needless_steps(PathBuilder& builder, Path path, const Goal& goal) {
  const auto take_if_cheaper = [&](const Path& likely) {
    Path shorter = retold(builder, likely, Retell::unfit);
    const bool is_taken = goal(shorter) && shorter.cost < path.cost;
    if (is_taken) path = std::move(shorter);
    return is_taken;
  };
  // Dropping at once all that the proofs can do without takes the fewest calls.
  Path least = path;
  for_each_from_end(least, [&](std::size_t index) {
    if (Path rest = by_proofs_without(builder, least, index); goal(rest)) least = std::move(rest);
  });
  if (least.moves.size() == path.moves.size()) return path;
  take_if_cheaper(least);

  // That may fail, and a step that was found anew may need less than it did.
  for_each_from_end(path, [&](std::size_t index) {
    if (const Path rest = by_proofs_without(builder, path, index); goal(rest))
      take_if_cheaper(rest);
  });
  Path fresh = retold(builder, path, Retell::moved);
  return goal(fresh) && fresh.cost <= path.cost ? fresh : path;
}

}  // namespace dedoku::shortening
