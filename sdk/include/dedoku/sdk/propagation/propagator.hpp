// The one propagation with reasons. It knows two inferences: a true candidate makes those that
// conflict with it false, and the last candidate left of a truth is true.
#pragma once

#include <dedoku/sdk/propagation/argument.hpp>
#include <dedoku/sdk/propagation/fingerprints.hpp>

namespace dedoku::sdk {

/// Whether inferences may pass from one digit to another, through cells.
enum class Scope : std::uint8_t { all_digits, one_digit };

/// Keep one in the Scratch. Assumptions stack up, and rewind() takes them back.
class Propagator {
 public:
  struct Moment {
    LiveTruths live;
    Flags<Candidate> placed;
    int trail_size = 0;
  };

  void start(const Grid& grid, Scope scope = Scope::all_digits) {
    beginning_ = {LiveTruths(grid), {}, 0};
    rewind();
    first_kind_ = scope == Scope::one_digit ? 1 : 0;
    candidates_.clear();
    for (const Digit digit : all_digits) {
      for (const Cell cell : grid.homes(digit)) candidates_.emplace_back(digit, cell);
    }
    has_fingerprints_ = false;
    has_line_order_ = false;
  }

  /// These two are of the position itself, whatever is assumed.
  [[nodiscard]] std::span<const Candidate> candidates() const { return candidates_; }
  [[nodiscard]] const LiveTruths& truths() const { return beginning_.live; }

  [[nodiscard]] const Moment& now() const { return now_; }
  void rewind() { now_ = beginning_; }
  void rewind(const Moment& moment) { now_ = moment; }

  [[nodiscard]] bool is_known(Literal literal) const {
    const Candidate candidate = literal.candidate();
    return literal.holds() ? now_.placed.contains(candidate) : !now_.live.contains(candidate);
  }
  [[nodiscard]] bool is_open(Candidate candidate) const {
    return !is_known(on(candidate)) && !is_known(off(candidate));
  }
  /// The size, by now, of the smallest truth that holds the candidate.
  [[nodiscard]] int fewest_members(Candidate candidate) const {
    int fewest = Slot::count;
    for (const Membership member : memberships(candidate)) {
      fewest = std::min(fewest, now_.live[member.truth].size());
    }
    return fewest;
  }
  /// Every inference so far, each after those that it uses.
  [[nodiscard]] std::span<const Implication> trail() const {
    return {trail_.data(), static_cast<std::size_t>(now_.trail_size)};
  }

  [[nodiscard]] std::uint32_t fingerprint(Candidate candidate) {
    if (!has_fingerprints_) take_fingerprints(candidates_, fingerprints_);
    has_fingerprints_ = true;
    return fingerprints_[candidate];
  }

  /// Follows singles as fast as it can, until a truth is left empty, and returns that one. The
  /// candidate must be live.
  std::optional<Truth> follow(Literal literal, Reason reason = {}) {
    begin(literal, reason);
    for (int next = 0; next < narrowed_count_; ++next) {
      const Truth truth = narrowed_[next];
      if (now_.live[truth].empty()) return truth;
      const Candidate last = member_at(truth, now_.live[truth].first());
      if (!now_.placed.contains(last)) make_true(last, Reason::last_left(truth));
    }
    return std::nullopt;
  }

  /// The same, but always with the inference that has the shortest argument next. What was known
  /// before counts as one inference each.
  std::optional<Truth> follow_shortest(Literal literal, Reason reason = {}) {
    for (const Implication& known : trail())
      weights_[known.conclusion] = weigh(known.conclusion, 0);
    int weighed = now_.trail_size;
    begin(literal, reason);
    offers_.clear();
    for (weights_[literal] = weigh(literal, 0);;) {
      for (++weighed; weighed < now_.trail_size; ++weighed) {
        const auto [conclusion, why] = trail_[weighed];
        weights_[conclusion] = weigh(conclusion, weights_[on(why.cause())]);
      }
      if (const std::optional<Truth> emptied = collect_offers()) return emptied;
      std::erase_if(offers_, [this](const Offer& offer) { return is_known(on(offer.candidate)); });
      if (offers_.empty()) return std::nullopt;
      const Offer best = *std::ranges::min_element(offers_, {}, &Offer::weight);
      weights_[on(best.candidate)] = best.weight;
      narrowed_count_ = 0;
      make_true(best.candidate, Reason::last_left(best.truth));
    }
  }

  /// Starts afresh, and looks at each false candidate in its turn for the singles that it leaves:
  /// the cell's first, then the box's, then the lines'. This is Sudoku Explainer's order.
  std::optional<Truth> follow_in_turn(Literal literal) {
    rewind();
    begin(literal, {});
    order_rivals(1, literal.candidate());
    LiveTruths seen = truths();
    for (int next = 0; next < now_.trail_size; ++next) {
      const Literal from = trail_[next].conclusion;
      weights_[from] = next;
      if (from.holds()) continue;
      for (const int kind : kinds_in_turn(from.candidate())) {
        const Membership member = memberships(from.candidate())[kind];
        if (!seen.drop(member) || kind < first_kind_) continue;
        if (seen[member.truth].empty()) return member.truth;
        const Candidate last = member_at(member.truth, seen[member.truth].first());
        if (is_known(on(last))) continue;
        if (is_known(off(last))) {
          weights_[off(last)] = now_.trail_size;
          return member.truth;
        }
        const int first_rival = now_.trail_size + 1;
        make_true(last, Reason::last_left(member.truth));
        order_rivals(first_rival, last);
      }
    }
    return std::nullopt;
  }

  /// After either of those has emptied the truth: its member that took longest to rule out.
  [[nodiscard]] Candidate last_ruled_out(Truth truth) const {
    Candidate last = member_at(truth, truths()[truth].first());
    truths().for_each_member(truth, [&](Candidate member) {
      if (weights_[off(member)] > weights_[off(last)]) last = member;
    });
    return last;
  }

  /// Starts afresh, and follows only the links that the position itself has, shortest chains first.
  /// No inference uses more than one other, and a contradiction ends nothing.
  void follow_links(Literal literal) {
    rewind();
    Flags<Literal> reached;
    const auto reach = [&](Literal next, Reason reason) {
      trail_[now_.trail_size] = {next, reason};
      now_.trail_size += reached.contains(next) ? 0 : 1;
      reached.insert(next);
    };
    reach(literal, {});
    for (int next = 0; next < now_.trail_size; ++next) {
      const Literal from = trail_[next].conclusion;
      for (const Membership member : in_scope(from.candidate())) {
        if (from.holds()) {
          const Reason reason = Reason::conflict(from.candidate());
          truths().for_each_other(member, [&](Candidate rival) { reach(off(rival), reason); });
        } else if (truths()[member.truth].size() == 2) {
          const Reason reason = Reason::last_left(member.truth);
          truths().for_each_other(member, [&](Candidate other) { reach(on(other), reason); });
        }
      }
    }
  }

 private:
  /// The size of an argument, counted as a tree, above a fingerprint of it that breaks ties.
  using Weight = std::uint64_t;
  struct Offer {
    Weight weight;
    Candidate candidate;
    Truth truth;
  };

  [[nodiscard]] std::span<const Membership> in_scope(Candidate candidate) const {
    return std::span(memberships(candidate)).subspan(first_kind_);
  }

  void begin(Literal literal, Reason reason) {
    narrowed_count_ = 0;
    if (literal.holds()) {
      make_true(literal.candidate(), reason);
    } else {
      make_false(literal.candidate(), reason);
    }
  }

  void make_true(Candidate candidate, Reason reason) {
    now_.placed.insert(candidate);
    trail_[now_.trail_size++] = {on(candidate), reason};
    for (const Membership member : in_scope(candidate)) {
      now_.live.for_each_other(
          member, [&](Candidate rival) { make_false(rival, Reason::conflict(candidate)); });
    }
  }

  void make_false(Candidate candidate, Reason reason) {
    trail_[now_.trail_size++] = {off(candidate), reason};
    int count = narrowed_count_;
    for (int kind = 0; kind < 4; ++kind) {
      const Membership member = memberships(candidate)[kind];
      narrowed_[count] = member.truth;
      count += static_cast<int>(now_.live.drop(member)) & static_cast<int>(kind >= first_kind_);
    }
    narrowed_count_ = count;
  }

  /// Places in memberships(). Fingerprints decide between the row and the column.
  std::array<int, 4> kinds_in_turn(Candidate candidate) {
    if (!has_line_order_) {
      for (const Candidate each : candidates_) {
        std::array<std::uint32_t, 2> sums{};
        for (int line = 0; line < 2; ++line) {
          truths().for_each_member(memberships(each)[1 + line].truth,
                                   [&](Candidate member) { sums[line] += fingerprint(member); });
        }
        is_row_first_[each] = sums[0] < sums[1];
      }
    }
    has_line_order_ = true;
    return is_row_first_[candidate] ? std::array{0, 3, 1, 2} : std::array{0, 3, 2, 1};
  }

  /// Sorts the end of the trail, which `cause` has just made false, by the truth that they share.
  void order_rivals(int first, Candidate cause) {
    const std::array<int, 4> kinds = kinds_in_turn(cause);
    const auto rivals = std::span(trail_).first(now_.trail_size).subspan(first);
    for (const Implication& rival : rivals) {
      const Candidate candidate = rival.conclusion.candidate();
      const auto* const shared = std::ranges::find_if(kinds, [&](int kind) {
        return memberships(candidate)[kind].truth == memberships(cause)[kind].truth;
      });
      weights_[rival.conclusion] = (shared - kinds.data()) * size_unit + fingerprint(candidate);
    }
    std::ranges::sort(rivals, {}, [this](Implication rival) { return weights_[rival.conclusion]; });
  }

  static constexpr Weight size_unit = Weight{1} << 36U;  // leaves room to add nine fingerprints

  Weight weigh(Literal literal, Weight premises) {
    constexpr Weight largest_size = Weight{1} << 20U;
    return (std::min(premises / size_unit, largest_size) + 1) * size_unit +
           scramble(static_cast<std::uint32_t>(premises) + fingerprint(literal.candidate()));
  }

  /// Returns the emptied truth with the shortest argument, if there is any.
  std::optional<Truth> collect_offers() {
    std::optional<Truth> emptied;
    Weight lightest = 0;
    for (const Truth truth : std::span(narrowed_).first(narrowed_count_)) {
      const Slots left = now_.live[truth];
      if (left && now_.placed.contains(member_at(truth, left.first()))) continue;
      Weight premises = 0;
      for (const Slot gone : truths()[truth] - left)
        premises += weights_[off(member_at(truth, gone))];
      if (left) {
        const Candidate last = member_at(truth, left.first());
        offers_.push_back({weigh(on(last), premises), last, truth});
      } else if (!emptied || premises < lightest) {
        emptied = truth;
        lightest = premises;
      }
    }
    return emptied;
  }

  Moment beginning_;
  Moment now_;
  int first_kind_ = 0;
  std::vector<Candidate> candidates_;
  std::array<Implication, Literal::count + 1> trail_;
  // The truths that came down to one member or none: each twice at most.
  std::array<Truth, 2 * Truth::count + 1> narrowed_;
  int narrowed_count_ = 0;

  bool has_fingerprints_ = false;
  Table<Candidate, std::uint32_t> fingerprints_;
  bool has_line_order_ = false;
  Table<Candidate, bool> is_row_first_;
  Table<Literal, Weight> weights_;
  std::vector<Offer> offers_;
};

}  // namespace dedoku::sdk
