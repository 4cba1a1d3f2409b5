// A number for each candidate that stays the same when digits are relabelled, lines swapped or the
// grid transposed. Ties broken by it, and not by place, give every copy of a puzzle the same
// arguments.
#pragma once

#include <dedoku/sdk/propagation/truths.hpp>
#include <span>

namespace dedoku::sdk::detail {

[[nodiscard]] constexpr std::uint32_t scramble(std::uint32_t bits) {
  bits = (bits ^ bits >> 15U) * 0x9E3779B1U;
  return bits ^ bits >> 13U;
}

/// Each round mixes in the fingerprints of a candidate's rivals.
inline void take_fingerprints(std::span<const Candidate> live,
                              Table<Candidate, std::uint32_t>& prints) {
  constexpr int rounds = 3;
  constexpr std::array<std::uint32_t, 4> salt{1, 2, 2, 3};  // rows and columns count alike
  for (const Candidate candidate : live) prints[candidate] = 0x85EBCA6BU;
  for (int round = 0; round < rounds; ++round) {
    Table<Truth, std::uint32_t> sums;
    for (const Candidate candidate : live) {
      for (const Membership member : memberships(candidate))
        sums[member.truth] += prints[candidate];
    }
    for (const Candidate candidate : live) {
      std::uint32_t print = 0;
      for (std::size_t kind = 0; kind < salt.size(); ++kind) {
        print += scramble(sums[memberships(candidate)[kind].truth] + salt[kind]);
      }
      prints[candidate] = scramble(print);
    }
  }
}

}  // namespace dedoku::sdk::detail
