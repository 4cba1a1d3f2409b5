// Tells which few assumptions are worth a Derivation, by supposing every open candidate at once. It
// knows no reasons and no lengths.
//
// Each supposition has a lane: one bit in the words `on` and `off` of every candidate. With a
// strong link between C and D, where A conflicts with C:
//
//   supposing   A B C D                        A B C D
//   off[C]      1 0 0 1
//   on[D]       0 0 0 1    on[D] |= off[C]     1 0 0 1    and D's rivals go off in those lanes
//
// So one operation draws a single under hundreds of suppositions. Sweeps over all the truths go on
// until nothing is new. A lane in which some truth has no member left is refuted.
#pragma once

#include "forcing.hpp"

namespace forcing {

class Screen {
 public:
  /// Supposes each candidate true that is open in the propagator's present position.
  void follow_all(Propagator& propagator, Links links);

  /// Calls `visit(candidate)` for those that end in a contradiction.
  template <class Visit>
  void for_each_refuted(const Visit& visit) const {
    for (const Block& block : blocks_) {
      block.refuted.for_each([&](int lane) { visit(block.supposed[lane]); });
    }
  }
  /// The truths that the rules split on, without those whose members have no removal in common.
  [[nodiscard]] std::vector<Truth> promising_splits(const LiveTruths& live, const Rules& rules);

 private:
  /// A bit for each of 256 suppositions.
  struct Lanes {
    static constexpr int count = 256;
    using Half = std::uint64_t __attribute__((vector_size(16)));
    Half low{};
    Half high{};

    [[nodiscard]] bool any() const {
      const Half either = low | high;
      return (either[0] | either[1]) != 0;
    }
    [[nodiscard]] static Lanes only(int lane) {
      const auto word = [lane](int at) {
        return static_cast<std::uint64_t>(lane / 64 == at) << lane % 64;
      };
      return {Half{word(0), word(1)}, Half{word(2), word(3)}};
    }
    template <class Visit>
    void for_each(const Visit& visit) const {
      for (int at = 0; at < count / 64; ++at) {
        for (std::uint64_t bits = at < 2 ? low[at] : high[at - 2]; bits != 0; bits &= bits - 1) {
          visit(64 * at + std::countr_zero(bits));
        }
      }
    }
    Lanes operator~() const { return {~low, ~high}; }
    Lanes operator&(const Lanes& other) const { return {low & other.low, high & other.high}; }
    Lanes operator|(const Lanes& other) const { return {low | other.low, high | other.high}; }
    void operator|=(const Lanes& other) { *this = *this | other; }
  };

  /// As many suppositions as there are lanes. Most positions need one block.
  struct Block {
    std::span<const Candidate> supposed;
    Lanes used;
    Lanes refuted;
    Table<Candidate, Lanes> itself;    // its own lane, if it has one here
    Table<Candidate, Lanes> rivals;    // the lanes of those that conflict with it
    Table<Candidate, Lanes> on;        // the suppositions that make it true
    Table<Candidate, Lanes> off;       // and false
    Table<Candidate, Lanes> removals;  // the lanes of those that supposing it makes false
  };
  struct Members {
    std::uint16_t size = 0;
    std::array<Candidate, Slot::count> items;
  };

  void list_truths(const LiveTruths& live, int most_members);
  void suppose(Block& block, std::span<const Candidate> live);
  template <int Size>
  bool sweep(Block& block, Lanes& ended);
  void gather_removals(Block& target);

  const Neighbours* neighbours_ = nullptr;
  std::vector<Candidate> open_;
  std::vector<Block> blocks_;
  bool has_removals_ = false;
  /// Those of two, three, four, and more members: loops of a fixed length run faster.
  std::array<std::vector<Members>, 4> truths_;
};

}  // namespace forcing
