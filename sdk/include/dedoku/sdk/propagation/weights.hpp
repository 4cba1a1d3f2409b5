// What the orders of inference share: a weight for each literal, by which they choose.
#pragma once

#include <dedoku/sdk/propagation/propagator.hpp>

namespace dedoku::sdk::detail {

/// A rank, in the high bits, above a fingerprint that breaks ties.
using Weight = std::uint64_t;
using Weights = Table<Literal, Weight>;

inline constexpr Weight rank_unit = Weight{1} << 36U;  // leaves room to add nine fingerprints

/// The member of the truth whose being false weighs most.
[[nodiscard]] inline Candidate heaviest_member(const LiveTruths& truths, Truth truth,
                                               const Weights& weights) {
  Candidate heaviest = member_at(truth, truths[truth].first());
  truths.for_each_member(truth, [&](Candidate member) {
    if (weights[off(member)] > weights[off(heaviest)]) heaviest = member;
  });
  return heaviest;
}

}  // namespace dedoku::sdk::detail
