#include "chain_search.hpp"

#include <limits>

namespace als {
namespace {

// The layers admit walks that return to a set, so tracing can meet dead ends. These bound the sets
// that it tries for one victim: in all, and for a smaller chain once it has one.
constexpr int tries_for_a_chain = 400;
constexpr int tries_for_a_smaller_chain = 8;

// With fewer, it would be a doubly linked pair.
constexpr int shortest_closed_chain = 4;

Candidates seen_from_both_ends(const Grid& grid, const SetChain& chain) {
  const Als& first = *chain.sets[0];
  const Als& last = *chain.sets[chain.length - 1];
  Candidates victims;
  for (const Digit z :
       (first.digits & last.digits) - chain.commons[0] - chain.commons[chain.length - 2]) {
    victims[z] = first.seers[z] & last.seers[z] & grid.homes(z);
  }
  return victims;
}

}  // namespace

void SetChainSearch::start(const AlsGraph& graph) {
  graph_ = &graph;
  last_position_ = 0;
  filled_by_ = graph.ruled_out();
}

void SetChainSearch::add_layers_up_to(int position) {
  while (last_position_ < position) {
    if (last_position_ > 0) lock_sets();
    std::vector<Candidates>& emptied_by = emptied_by_[++last_position_];
    emptied_by.clear();
    emptied_by.resize(graph_->groups().size());
    for (const auto& [group, rival] : graph_->restricted()) {
      // The copies tell the compiler that the two sides do not overlap.
      emptied_by[group] |= Candidates(filled_by_[rival]);
      emptied_by[rival] |= Candidates(filled_by_[group]);
    }
  }
}

/// A set that loses one digit holds all the others.
void SetChainSearch::lock_sets() {
  const std::vector<Candidates>& emptied_by = emptied_by_[last_position_];
  later_filled_by_.clear();
  later_filled_by_.resize(graph_->groups().size());
  filled_by_ = later_filled_by_;
  for (const AlsGraph::Node& node : graph_->nodes()) {
    for (const int held : node.groups()) {
      Candidates causes = filled_by_[held];
      for (const int lost : node.groups()) {
        if (lost != held) causes |= emptied_by[lost];
      }
      later_filled_by_[held] = causes;
    }
  }
}

/// A victim would, by the two halves of a chain, take two groups from the set in its middle.
Candidates SetChainSearch::victims(int length) {
  const int middle = length / 2;
  add_layers_up_to(middle);
  const std::vector<Candidates>& one_half = emptied_by_[middle];
  const std::vector<Candidates>& other_half = emptied_by_[length - 1 - middle];
  Candidates found;
  for (const AlsGraph::Node& node : graph_->nodes()) {
    for (const int one : node.groups()) {
      for (const int other : node.groups()) {
        if (one == other) break;
        found |= one_half[one] & other_half[other];
        if (length % 2 == 0) found |= one_half[other] & other_half[one];
      }
    }
  }
  return found;
}

bool SetChainSearch::empties(Candidate victim, int position, int group) const {
  if (position > 0) return emptied_by_[position][group].contains(victim);
  const AlsGraph::Group& first = graph_->groups()[group];
  return first.digit == victim.digit() && first.seers.contains(victim.cell());
}

const std::vector<SetChain>& SetChainSearch::chains(const Grid& grid, int length,
                                                    const Candidates& covered, Report& report) {
  length_ = length;
  chains_.clear();
  for (const Candidate victim : victims(length) - covered) {
    if (!report.poll()) break;
    add_layers_up_to(length - 1);
    partial_.length = length_;
    best_.length = 0;
    best_.size = std::numeric_limits<int>::max();
    tries_left_ = tries_for_a_chain;
    trace(victim, length_ - 1, victim.digit(), grid.peers(victim.cell()));
    if (best_.length == 0) continue;
    best_.victims = seen_from_both_ends(grid, best_);
    chains_.push_back(best_);
  }
  return chains_;
}

/// Fills the chain from `position` back to its start. The set there must have all its homes of
/// `digit` among `seers`, and lose another digit if the victim is true.
void SetChainSearch::trace(Candidate victim, int position, Digit digit, Cells seers) {
  const bool may_close = position == 0 && length_ >= shortest_closed_chain;
  const auto later =
      std::span(partial_.sets).first(length_ - (may_close ? 1 : 0)).subspan(position + 1);
  for (const AlsGraph::Node& node : graph_->nodes()) {
    const Als& set = *node.set;
    if (partial_.size + set.size + position >= best_.size) return;
    if (!set.digits.contains(digit) || !set.homes[digit].within(seers)) continue;
    if (std::ranges::find(later, &set) != later.end()) continue;
    for (const int place : node.groups()) {
      const AlsGraph::Group& lost = graph_->groups()[place];
      if (lost.digit == digit || !empties(victim, position, place)) continue;
      if (tries_left_-- <= 0) return;
      partial_.sets[position] = &set;
      partial_.size += set.size;
      if (position == 0) {
        best_ = partial_;
        tries_left_ = std::min(tries_left_, tries_for_a_smaller_chain * length_);
      } else {
        partial_.commons[position - 1] = lost.digit;
        trace(victim, position - 1, lost.digit, lost.seers);
      }
      partial_.size -= set.size;
    }
  }
}

}  // namespace als
