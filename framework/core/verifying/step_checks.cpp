#include "core/verifying/step_checks.hpp"

#include "core/model/marks.hpp"

namespace dedoku::verifying {
namespace {

// A small pattern may take the checker many cases, though a reader sees it by one argument.
constexpr std::size_t largest_pattern = 20;
constexpr int most_cases_of_pattern = 10'000;
constexpr int most_unshown_cases = 40;
// Any pattern can happen to hold a smaller one, which makes some of its truths needless.
constexpr std::size_t most_unmarked_needless = 3;
constexpr std::size_t most_marked_needless = 30;

}  // namespace

std::optional<Fault> presentation_fault(const sdk::Board& position, const sdk::Effect& effect,
                                        const Step& step) {
  // The host ends a text with the effect, so that is all that an empty one holds by now.
  std::string own_text = step.description;
  if (own_text == sdk::effect_text(effect.placements, effect.eliminations)) own_text.clear();
  for (const sdk::Branch& branch : step.branches) own_text += branch.description;
  if (own_text.find_first_not_of(" \n") == std::string::npos) {
    return Fault{Cause::no_text, "its step has no text that gives the reason"};
  }
  // A deadly pattern may show the candidates that it has lost.
  sdk::Candidates stray = marked_by(step) - position.possible();
  for (const sdk::Candidate candidate : step.proof.deadly) stray.erase(candidate);
  if (stray.empty()) return std::nullopt;
  return Fault{Cause::stray_mark,
               sdk::text("it marks {}, which is not a candidate", stray.first())};
}

Needless count_needless(const sdk::Board& position, const sdk::Effect& effect, const Step& step,
                        const sdk::ProofCheck& check) {
  sdk::Proof proof = step.proof;
  std::vector<sdk::Truth>& truths = proof.truths;
  if (truths.size() == 1 && proof.deadly.empty()) return {};
  const auto is_unmarked = [&position, marked = marked_by(step)](sdk::Truth truth) {
    return (position.grid().members(truth) & marked).empty();
  };
  truths.clear();
  std::ranges::copy_if(step.proof.truths, std::back_inserter(truths), is_unmarked);
  std::ranges::remove_copy_if(step.proof.truths, std::back_inserter(truths), is_unmarked);
  // A truth is needed too if the argument gets much harder without it.
  const int budget = 2000 + 4 * std::min(check.cases, 1000);
  const auto holds_without = [&](std::size_t first, std::size_t count) {
    sdk::Proof shorter = proof;
    const auto begin = shorter.truths.begin() + static_cast<std::ptrdiff_t>(first);
    shorter.truths.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
    if (!check_proof(position, effect, shorter, step.assumes_unique, budget).holds()) return false;
    proof = std::move(shorter);
    return true;
  };
  // Runs double while they can go, so that a proof of hundreds of truths takes few checks.
  for (std::size_t at = 0, run = 1; at < truths.size();) {
    run = std::min(run, truths.size() - at);
    if (holds_without(at, run)) {
      run *= 2;
    } else if (run > 1) {
      run = 1;
    } else {
      ++at;
    }
  }
  return {step.proof.truths.size() - truths.size(),
          static_cast<std::size_t>(std::ranges::count_if(step.proof.truths, is_unmarked) -
                                   std::ranges::count_if(truths, is_unmarked))};
}

std::optional<Fault> looseness_fault(const Step& step, const sdk::ProofCheck& check,
                                     Needless needless) {
  const std::size_t truths = step.proof.truths.size();
  const int most_cases = truths > largest_pattern ? most_unshown_cases : most_cases_of_pattern;
  if (check.cases > most_cases && step.branches.empty() && step.links.empty()) {
    return Fault{
        Cause::hidden_search,
        sdk::text("its proof needs a deep search, of {} cases, yet the step shows no cases",
                  check.cases)};
  }
  if ((needless.unmarked > most_unmarked_needless && 2 * needless.unmarked > truths) ||
      (needless.all > most_marked_needless && 10 * needless.all > 9 * truths)) {
    return Fault{Cause::loose_proof,
                 sdk::text("its proof is mostly needless: it holds without {} of its {} truths",
                           needless.all, truths)};
  }
  return std::nullopt;
}

}  // namespace dedoku::verifying
