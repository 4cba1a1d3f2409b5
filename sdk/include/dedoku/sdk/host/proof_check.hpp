// Checks a step against its own proof. It needs no technique's code and no solution.
//
// An elimination is proved if, with that candidate taken as true, no choice of one live candidate
// from each truth is free of conflict. A placement is proved likewise, with it taken away.
#pragma once

#include <dedoku/sdk/board.hpp>
#include <dedoku/sdk/host/step.hpp>
#include <optional>
#include <span>

namespace dedoku::sdk {

namespace detail {

/// Searches for a choice of candidates that meets every truth.
class ChoiceSearch {
 public:
  explicit ChoiceSearch(std::vector<Candidates> truths) : truths_(std::move(truths)) {
    for (const Candidates& truth : truths_) digits_.push_back(truth.digits());
  }

  [[nodiscard]] bool has_choice(const Candidates& live) {
    budget_ = 2'000'000;
    return extend(live, {});
  }
  [[nodiscard]] bool gave_up() const { return budget_ <= 0; }

 private:
  bool extend(Candidates live, const Candidates& chosen) {
    if (--budget_ <= 0) return true;
    const Candidates* tightest = nullptr;
    int fewest = Candidate::count + 1;
    for (std::size_t index = 0; index < truths_.size() && fewest > 1; ++index) {
      int count = 0;
      bool met = false;
      for (const Digit digit : digits_[index]) {
        count += (truths_[index][digit] & live[digit]).size();
        met = met || truths_[index][digit].meets(chosen[digit]);
      }
      if (!met && count < fewest) {
        fewest = count;
        tightest = &truths_[index];
      }
    }
    if (tightest == nullptr) return true;
    for (const Candidate candidate : *tightest& live) {
      if (extend(live - conflicts(candidate), chosen | candidate)) return true;
      live.erase(candidate);
    }
    return false;
  }

  std::vector<Candidates> truths_;
  std::vector<Digits> digits_;
  int budget_ = 0;
};

inline std::optional<std::string> deadly_pattern_fault(const Board& board,
                                                       const Candidates& pattern,
                                                       bool assumes_unique) {
  for (const Cell cell : pattern.cells()) {
    const Digits digits = pattern.digits_in(cell);
    if (digits.size() != 2)
      return text("its deadly pattern has {} in {}, not two digits", digits, cell);
    if (const Digits forbidden = digits - board.grid().premise(cell)) {
      return text("its deadly pattern needs {} in {}, which the premise forbids", forbidden, cell);
    }
  }
  for (const Digit digit : pattern.digits()) {
    for (const House house : houses_meeting(pattern[digit])) {
      if ((pattern[digit] & cells_of(house)).size() != 2) {
        return text("its deadly pattern cannot be swapped: {} is not twice in {}", digit, house);
      }
    }
  }
  if (!assumes_unique && pattern.within(board.possible())) {
    return "its deadly pattern is whole, yet the technique does not declare that it assumes a "
           "unique solution";
  }
  return std::nullopt;
}

}  // namespace detail

/// Why the effect does not follow from the proof, or nothing if it does.
[[nodiscard]] inline std::optional<std::string> proof_fault(const Board& board,
                                                            const Effect& effect,
                                                            const Proof& proof,
                                                            bool assumes_unique) {
  const Candidates live = board.possible();
  std::vector<Candidates> truths;
  truths.reserve(proof.truths.size() + 1);
  for (const Truth truth : proof.truths) truths.push_back(members(truth) & live);
  if (!proof.deadly.empty()) {
    Candidates pattern;
    for (const Candidate candidate : proof.deadly) pattern.insert(candidate);
    if (auto fault = detail::deadly_pattern_fault(board, pattern, assumes_unique)) return fault;
    truths.push_back((Candidates(all_digits, pattern.cells()) - pattern) & live);
  }
  detail::ChoiceSearch search(std::move(truths));
  const auto fault = [&search](const char* verb, Candidate candidate) {
    return search.gave_up() ? "its proof is too loose to check"
                            : text("its proof does not {} {}", verb, candidate);
  };
  for (const Candidate placed : effect.placements) {
    if (search.has_choice(live - placed)) return fault("force", placed);
  }
  for (const Candidate removed : effect.eliminations) {
    if (search.has_choice(live - conflicts(removed))) return fault("rule out", removed);
  }
  return std::nullopt;
}

}  // namespace dedoku::sdk
