// All that Propagator::follow_links() would reach, from every true candidate at once. It knows no
// reasons and no lengths, and so takes a tenth of the time.
#pragma once

#include <dedoku/sdk/propagation/propagator.hpp>
#include <utility>

namespace dedoku::sdk {

/// Keep one in the Scratch.
class LinkClosure {
 public:
  void compute(const Propagator& propagator) {
    list_links(propagator);
    // Chains run only through strongly linked candidates, so settle those first.
    const auto others = std::ranges::partition(
        steps_, [this](const Step& step) { return partner_count_[step.from] > 0; });
    for (int before = -1, now = 0; now != before;) {
      for (const Step& step : std::span(steps_.begin(), others.begin())) take(step);
      std::reverse(steps_.begin(), others.begin());
      before = std::exchange(now, total_reach(propagator));
    }
    for (const Step& step : others) take(step);
  }

  /// What follows if the candidate is true.
  [[nodiscard]] const Flags<Literal>& operator[](Candidate candidate) const {
    return reach_[candidate];
  }

 private:
  /// If `from` is true, so is `to`, by a weak link and a strong one.
  struct Step {
    Candidate from;
    Candidate to;
  };

  void list_links(const Propagator& propagator) {
    const LiveTruths& truths = propagator.truths();
    for (const Candidate candidate : propagator.candidates()) {
      std::uint8_t count = 0;
      for (const Membership member : memberships(candidate)) {
        if (truths[member.truth].size() != 2) continue;
        truths.for_each_other(member,
                              [&](Candidate other) { partners_[candidate][count++] = other; });
      }
      partner_count_[candidate] = count;
    }
    steps_.clear();
    for (const Candidate from : propagator.candidates()) {
      Flags<Literal>& reach = reach_[from] = {};
      reach.insert(on(from));
      for (const Membership member : memberships(from)) {
        truths.for_each_other(member, [&](Candidate rival) {
          reach.insert(off(rival));
          for (const Candidate to : std::span(partners_[rival]).first(partner_count_[rival])) {
            if (to != from) steps_.push_back({from, to});
          }
        });
      }
    }
  }

  void take(Step step) { reach_[step.from] |= reach_[step.to]; }

  [[nodiscard]] int total_reach(const Propagator& propagator) const {
    int total = 0;
    for (const Candidate candidate : propagator.candidates()) {
      if (partner_count_[candidate] > 0) total += reach_[candidate].size();
    }
    return total;
  }

  Table<Candidate, std::array<Candidate, 4>> partners_;
  Table<Candidate, std::uint8_t> partner_count_;
  std::vector<Step> steps_;
  Table<Candidate, Flags<Literal>> reach_;
};

}  // namespace dedoku::sdk
