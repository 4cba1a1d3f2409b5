#include "core/shortening/account.hpp"

#include <dedoku/sdk/host/proof_check.hpp>

namespace dedoku::shortening {

bool Account::fits(const sdk::Board& other) const {
  const sdk::Candidates then = board.possible();
  const sdk::Candidates now = other.possible();
  // What a deadly pattern says, as of a BUG, may be about the whole grid.
  if (step.proof.empty() || !step.proof.deadly.empty()) return now == then;
  const sdk::Candidates used = sdk::candidates_of(step.proof, board.grid(), then | now);
  // A step that was found together with earlier ones never stood in the position that it describes.
  return step.steps_since_found != 0 ? (used & now).within(then) : (used & now) == (used & then);
}

AccountPtr account_of(const sdk::Board& board, const sdk::Proof& proof) {
  const auto account = std::make_shared<Account>(Account{.board = board});
  account->step.proof = proof;
  return account;
}

}  // namespace dedoku::shortening
