// An order of inference: always the one with the shortest argument next.
#pragma once

#include <dedoku/sdk/propagation/weights.hpp>

namespace dedoku::sdk {

/// Keep one in the Scratch.
class ShortestFirst {
 public:
  /// As Propagator::follow(). What was known before counts as one inference each.
  std::optional<Truth> follow(Propagator& propagator, Literal literal, Reason reason = {}) {
    for (const Implication& known : propagator.trail()) {
      weights_[known.conclusion] = weigh(propagator, known.conclusion, 0);
    }
    std::size_t weighed = propagator.trail().size();
    propagator.begin(literal, reason);
    offers_.clear();
    for (weights_[literal] = weigh(propagator, literal, 0);;) {
      for (++weighed; weighed < propagator.trail().size(); ++weighed) {
        const auto [conclusion, why] = propagator.trail()[weighed];
        weights_[conclusion] = weigh(propagator, conclusion, weights_[on(why.cause())]);
      }
      if (const std::optional<Truth> emptied = collect_offers(propagator)) return emptied;
      std::erase_if(offers_,
                    [&](const Offer& offer) { return propagator.is_known(on(offer.candidate)); });
      if (offers_.empty()) return std::nullopt;
      const Offer best = *std::ranges::min_element(offers_, {}, &Offer::weight);
      weights_[on(best.candidate)] = best.weight;
      propagator.begin(on(best.candidate), Reason::last_left(best.truth));
    }
  }

  /// After follow() has emptied the truth: its member that took longest to rule out.
  [[nodiscard]] Candidate last_ruled_out(const Propagator& propagator, Truth truth) const {
    return detail::heaviest_member(propagator.truths(), truth, weights_);
  }

 private:
  /// Its rank is the size of an argument, counted as a tree.
  using Weight = detail::Weight;
  struct Offer {
    Weight weight;
    Candidate candidate;
    Truth truth;
  };

  static Weight weigh(Propagator& propagator, Literal literal, Weight premises) {
    constexpr Weight largest_size = Weight{1} << 20U;
    return (std::min(premises / detail::rank_unit, largest_size) + 1) * detail::rank_unit +
           detail::scramble(static_cast<std::uint32_t>(premises) +
                            propagator.fingerprint(literal.candidate()));
  }

  /// Returns the emptied truth with the shortest argument, if there is any.
  std::optional<Truth> collect_offers(Propagator& propagator) {
    std::optional<Truth> emptied;
    Weight lightest = 0;
    for (const Truth truth : std::span(propagator.narrowed_).first(propagator.narrowed_count_)) {
      const Slots left = propagator.now().live[truth];
      if (left && propagator.is_known(on(member_at(truth, left.first())))) continue;
      Weight premises = 0;
      for (const Slot gone : propagator.truths()[truth] - left) {
        premises += weights_[off(member_at(truth, gone))];
      }
      if (left) {
        const Candidate last = member_at(truth, left.first());
        offers_.push_back({weigh(propagator, on(last), premises), last, truth});
      } else if (!emptied || premises < lightest) {
        emptied = truth;
        lightest = premises;
      }
    }
    return emptied;
  }

  detail::Weights weights_;
  std::vector<Offer> offers_;
};

}  // namespace dedoku::sdk
