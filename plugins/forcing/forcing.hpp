#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/propagation.hpp>

namespace forcing {

using namespace dedoku::sdk;
using Moment = Propagator::Moment;

/// The ways in which assumptions prove a conclusion.
enum class Form : std::uint8_t {
  contradiction,  ///< Its opposite leaves a truth empty.
  both_ways,      ///< It follows whether some candidate is true or false.
  cell,           ///< It follows from each candidate of a cell.
  house           ///< It follows from each home of a digit in a house.
};

inline constexpr std::array form_names{"contradiction", "double", "cell", "house"};
inline constexpr Chosen<Form> all_forms{Form::contradiction, Form::both_ways, Form::cell,
                                        Form::house};

/// How an assumption is followed.
enum class Method : std::uint8_t {
  shortest_net,       ///< By singles, always the one with the shortest argument next.
  breadth_first_net,  ///< By singles in their turn, as in Sudoku Explainer. A Level needs this one.
  chains,             ///< By the links of the position alone, as far as they go.
  inner_chains        ///< By the links under outer assumptions, up to the first contradiction.
};

/// What a net may assume.
enum class Starts : std::uint8_t {
  all,          ///< That any candidate is true, or false.
  strong_links  ///< That an end of a strong link is true. Refuting it places the other end.
};

/// What a step does, of all that its argument proves.
enum class Removals : std::uint8_t {
  all,        ///< Its conclusion, and every candidate that each of its cases rules out.
  conclusion  ///< Its conclusion alone.
};

inline constexpr std::array removal_names{"all", "conclusion"};
inline constexpr auto step_removals = choice_option(
    "removals", removal_names, Removals::all,
    "What a step removes: all that each of its cases rules out, or only its conclusion, as in "
    "Sudoku Explainer. A contradiction refutes just its assumption either way.");

inline constexpr auto oriented = boolean_option(
    "oriented", false,
    "Whether static chains pass over a house where the digit's first home is a bivalue cell, as in "
    "Sudoku Explainer. The steps then depend on how the grid is turned.");

/// The strongest rule of the innermost dynamic chains.
enum class Innermost : std::uint8_t { singles, patterns, simple_chains, multiple_chains };

/// What a net may use besides singles.
struct Level {
  Innermost innermost = Innermost::singles;
  int searches_around = 0;  ///< Each has the patterns and the search within it as inner rules.

  [[nodiscard]] bool has_patterns() const {
    return has_chains() || innermost == Innermost::patterns;
  }
  [[nodiscard]] bool has_chains() const {
    return searches_around > 0 || innermost > Innermost::patterns;
  }
};

struct Rules {
  Chosen<Form> forms;
  Method method = Method::shortest_net;
  Scope scope = Scope::all_digits;
  Starts starts = Starts::all;
  Removals removals = Removals::all;
  bool is_oriented = false;
  Level level;
  std::optional<Literal> only_assumption{};  ///< If set, a net tries just to refute this.

  [[nodiscard]] bool is_dynamic() const { return method <= Method::breadth_first_net; }
  /// Whether every argument is one assumption that singles refute.
  [[nodiscard]] bool only_refutes() const {
    return forms.bits() == Chosen{Form::contradiction}.bits() && !level.has_patterns();
  }

  [[nodiscard]] bool assumes(const LiveTruths& live, Candidate candidate) const {
    return starts == Starts::all || live.fewest_members(candidate) <= 2;
  }

  /// Whether to compare what follows from each member of the truth.
  [[nodiscard]] bool splits(const LiveTruths& live, Truth truth) const {
    const Slots cases = live[truth];
    if (cases.size() < 2 || !forms.contains(truth.is_cell() ? Form::cell : Form::house))
      return false;
    if (is_dynamic()) return starts != Starts::strong_links || cases.size() == 2;
    if (is_oriented && live[Truth(live.member_at(truth, cases.first()).cell())].size() == 2)
      return false;
    return cases.size() > 2;  // Two static chains from a strong link are one alternating chain.
  }
};

/// What an argument assumes and concludes, without its inferences.
struct Argument {
  /// As Sudoku Explainer counts: the inferences of each case, and for a contradiction, those for a
  /// candidate plus those against it.
  int length = 0;
  Literal conclusion;
  Form form = Form::contradiction;
  Truth split;             ///< For a cell or a house.
  Candidate either;        ///< For both ways.
  std::uint64_t turn = 0;  ///< Of two arguments, the one with the lower turn is preferred.

  [[nodiscard]] bool has_split() const { return form == Form::cell || form == Form::house; }

  template <class Visit>
  void for_each_assumption(const LiveTruths& live, const Visit& visit) const {
    if (has_split()) {
      live.for_each_member(split, [&](Candidate one) { visit(on(one)); });
    } else if (form == Form::both_ways) {
      visit(on(either));
      visit(off(either));
    } else {
      visit(conclusion.opposite());
    }
  }
};

/// Reports each conclusion that the rules prove, by its shortest argument, the shortest first.
void report_forcing_chains(const Grid& grid, const Rules& rules, Scratch& scratch, Report& report);

[[nodiscard]] inline bool is_member(Candidate candidate, Truth truth) {
  return std::ranges::count(memberships(candidate), truth, &Membership::truth) != 0;
}

/// A variant's inferences cost far more than singles, and its grid may be nearly empty. So searches
/// there count their work. A classic one never runs out.
class WorkLimit {
 public:
  WorkLimit(const Propagator& propagator, std::uint64_t work)
      : propagator_(&propagator), end_(done() + work) {}
  [[nodiscard]] bool is_reached() const { return done() >= end_; }

 private:
  [[nodiscard]] std::uint64_t done() const {
    return propagator_->grid().is_classic() ? 0 : propagator_->rules().work();
  }

  const Propagator* propagator_;
  std::uint64_t end_;
};

/// After this much work, a search that has found something stops looking for better.
inline constexpr std::uint64_t work_for_comparing = 300'000;

/// The assumptions that singles refute, from the propagator's present position, among the literals
/// that `is_tried` accepts.
template <class IsTried>
[[nodiscard]] std::vector<Literal> list_refuted(Propagator& propagator, Report& report,
                                                const IsTried& is_tried) {
  const Moment before = propagator.now();
  std::vector<Literal> refuted;
  // What follows from an assumption that holds up has no more consequences, so holds up too.
  Flags<Literal> hold_up;
  const WorkLimit comparing(propagator, work_for_comparing);
  for (const bool holds : {true, false}) {
    if (!report.poll()) break;
    for (const Candidate candidate : propagator.candidates()) {
      const Literal assumption(candidate, holds);
      if (hold_up.contains(assumption) || !before.is_open(candidate) || !is_tried(assumption))
        continue;
      if (!refuted.empty() && comparing.is_reached()) return refuted;
      if (propagator.follow(assumption)) {
        refuted.push_back(assumption);
      } else {
        for (const Implication& each : propagator.trail().subspan(before.trail_size))
          hold_up.insert(each.conclusion);
      }
      propagator.rewind(before);
    }
  }
  return refuted;
}

extern const Technique nishio;
extern const Technique cell_forcing_chain;
extern const Technique house_forcing_chain;
extern const Technique dynamic_forcing_chain;
extern const Technique nested_forcing_chain;

}  // namespace forcing
