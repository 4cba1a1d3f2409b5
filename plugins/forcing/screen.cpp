#include "screen.hpp"

namespace forcing {

void Screen::follow_all(Propagator& propagator, Links links) {
  neighbours_ = &propagator.neighbours();
  has_removals_ = false;
  open_.clear();
  std::ranges::copy_if(propagator.candidates(), std::back_inserter(open_),
                       [&](Candidate candidate) { return propagator.is_open(candidate); });
  list_truths(propagator.now().live, links == Links::dynamic ? Slot::count : 2);
  blocks_.resize(std::max(blocks_.size(), (open_.size() + Lanes::count - 1) / Lanes::count));
  std::span<const Candidate> rest = open_;
  for (Block& block : blocks_) {
    block.supposed = rest.first(std::min<std::size_t>(rest.size(), Lanes::count));
    rest = rest.subspan(block.supposed.size());
    block.refuted = {};
    if (block.supposed.empty()) continue;
    suppose(block, propagator.candidates());
    Lanes ended = ~block.used;
    for (bool has_drawn = true; has_drawn;) {
      has_drawn = sweep<2>(block, ended);
      if (sweep<3>(block, ended)) has_drawn = true;
      if (sweep<4>(block, ended)) has_drawn = true;
      if (sweep<5>(block, ended)) has_drawn = true;
    }
    if (links == Links::dynamic) {
      // A single that the position has left unplaced is in no list, but must not be ruled out.
      for (const Candidate one : open_) {
        if (propagator.now().live.fewest_members(one) == 1) ended |= block.off[one];
      }
    }
    block.refuted = ended & block.used;
  }
}

void Screen::list_truths(const LiveTruths& live, int most_members) {
  for (std::vector<Members>& list : truths_) list.clear();
  std::array<Truth, Truth::count + 1> chosen;
  int count = 0;
  for (const Truth truth : all_truths) {
    chosen[count] = truth;
    const int size = live[truth].size();
    count += static_cast<int>(size >= 2) & static_cast<int>(size <= most_members);
  }
  for (const Truth truth : std::span(chosen).first(count)) {
    Members& members = truths_[std::min(live[truth].size(), 5) - 2].emplace_back();
    live.for_each_member(truth, [&](Candidate member) { members.items[members.size++] = member; });
  }
}

/// Makes each candidate true in its own lane, and its rivals false.
void Screen::suppose(Block& block, std::span<const Candidate> live) {
  for (const Candidate candidate : live) block.itself[candidate] = {};
  block.used = {};
  int lane = 0;
  for (const Candidate supposed : block.supposed) {
    block.itself[supposed] = Lanes::only(lane++);
    block.used |= block.itself[supposed];
  }
  for (const Candidate candidate : open_) {
    Lanes rivals;
    for (const Candidate rival : neighbours_->rivals(candidate)) rivals |= block.itself[rival];
    block.on[candidate] = block.itself[candidate];
    block.off[candidate] = block.rivals[candidate] = rivals;
  }
}

/// Draws the singles of the truths of one size, or for 5, of all larger ones too. Returns whether
/// there were any.
template <int Size>
bool Screen::sweep(Block& block, Lanes& ended) {
  Table<Candidate, Lanes>& on = block.on;
  Table<Candidate, Lanes>& off = block.off;
  bool has_drawn = false;
  for (const Members& truth : truths_[Size - 2]) {
    const auto members = std::span(truth.items).first(Size < 5 ? Size : truth.size);
    Lanes one_left;
    Lanes no_single;
    for (const Candidate member : members) {
      no_single |= (one_left & ~off[member]) | on[member];
      one_left |= ~off[member];
    }
    ended |= ~one_left;
    const Lanes singles = ~(no_single | ended);
    if (!singles.any()) continue;
    has_drawn = true;
    for (const Candidate member : members) {
      const Lanes placing = singles & ~off[member];
      if (!placing.any()) continue;
      on[member] |= placing;
      for (const Candidate rival : neighbours_->rivals(member)) off[rival] |= placing;
    }
  }
  return has_drawn;
}

/// A supposition removes its own rivals, and those of each candidate that it makes true.
void Screen::gather_removals(Block& target) {
  for (const Candidate candidate : open_) target.removals[candidate] = target.rivals[candidate];
  for (const Block& block : blocks_) {
    if (block.supposed.empty()) break;
    for (const Candidate placed : open_) {
      const Lanes placing = block.on[placed] & ~block.itself[placed] & ~block.refuted;
      if (!placing.any()) continue;
      placing.for_each(
          [&](int lane) { target.removals[block.supposed[lane]] |= target.rivals[placed]; });
    }
  }
  // What a case reaches before its contradiction depends on the order, so allow for anything.
  for_each_refuted([&](Candidate refuted) { target.removals[refuted] = ~target.itself[refuted]; });
}

std::vector<Truth> Screen::promising_splits(const LiveTruths& live, const Rules& rules) {
  const auto used = std::span(blocks_).first((open_.size() + Lanes::count - 1) / Lanes::count);
  if (!std::exchange(has_removals_, true)) {
    for (Block& block : used) gather_removals(block);
  }
  std::vector<Truth> splits;
  for (const Truth split : all_truths) {
    const auto has_common_removal = [&](const Block& block) {
      Lanes common = block.used;
      live.for_each_member(split, [&](Candidate one) { common = common & block.removals[one]; });
      return common.any();
    };
    if (rules.splits(live, split) && std::ranges::any_of(used, has_common_removal)) {
      splits.push_back(split);
    }
  }
  return splits;
}

}  // namespace forcing
