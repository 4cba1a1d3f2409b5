// Nested Forcing Chain: where the singles that follow from an assumption run out, a candidate may
// still be refuted by a case of its own within that assumption. That frees more singles, and so on,
// until the outer assumption meets a contradiction.
#include <dedoku/sdk/chains/chain.hpp>

#include "screen.hpp"
#include "steps.hpp"

namespace forcing {
namespace {

constexpr auto max_depth =
    integer_option("max_depth", 1, 1, 3, "How many levels of cases may lie within the outer one.");
constexpr auto compared =
    integer_option("compared", 6, 1, 729, "How many arguments to find before taking the shortest.");

constexpr auto target = integer_option(
    "target", 0, -999, 999,
    "The one change to look for, as row, column and digit: -452 removes 2 from R4C5. 0 is any.");

/// What goes on where the singles run out. All but the first are Sudoku Explainer's levels.
enum class Inner : std::uint8_t { refutations, simple, multiple, dynamic, dynamic_plus };
constexpr std::array inner_names{"refutations", "simple-chains", "multiple-chains",
                                 "dynamic-chains", "dynamic-plus-chains"};
constexpr auto inner_arguments =
    choice_option("inner", inner_names, Inner::refutations,
                  "The innermost arguments: refutations by singles, which are quick to find, or "
                  "the chains of one "
                  "of Sudoku Explainer's levels, for which it compares all arguments.");

[[nodiscard]] Level level_of(Inner inner, int depth) {
  if (inner == Inner::simple) return {Innermost::simple_chains, depth - 1};
  if (inner == Inner::multiple) return {Innermost::multiple_chains, depth - 1};
  return {inner == Inner::dynamic ? Innermost::singles : Innermost::patterns, depth};
}

/// On a variant, a call gives up after this much work, which is about a second.
constexpr std::uint64_t most_work = 36'000'000;

class Refuter {
 public:
  /// The propagator has started.
  Refuter(Scratch& scratch, Report& report)
      : propagator_(&scratch.get<Propagator>()),
        shortest_(&scratch.get<ShortestFirst>()),
        screen_(&scratch.get<Screen>()),
        report_(&report),
        limit_(*propagator_, most_work) {}

  [[nodiscard]] bool goes_on() { return !limit_.is_reached() && report_->poll(); }

  /// The open candidates, those of the smallest truths first: refuting them does the most.
  std::vector<Candidate> suspects() {
    std::vector<std::pair<std::pair<int, std::uint32_t>, Candidate>> ranked;
    for (const Candidate candidate : propagator_->candidates()) {
      if (!propagator_->is_open(candidate)) continue;
      ranked.push_back(
          {{propagator_->now().live.fewest_members(candidate), propagator_->fingerprint(candidate)},
           candidate});
    }
    std::ranges::sort(ranked);
    std::vector<Candidate> ordered;
    ordered.reserve(ranked.size());
    for (const auto& [rank, candidate] : ranked) ordered.push_back(candidate);
    return ordered;
  }

  /// For a variant, where most candidates lead nowhere: those first that rule out the most others,
  /// for the size of their smallest truth.
  std::vector<Candidate> promising_suspects() {
    std::vector<Candidate> ordered = suspects();
    const Moment before = propagator_->now();
    Table<Candidate, int> promise;
    for (const Candidate suspect : ordered) {
      propagator_->follow(on(suspect));
      const int members = std::max(before.live.fewest_members(suspect), 1);
      promise[suspect] = 100 * (propagator_->now().trail_size - before.trail_size) / members;
      propagator_->rewind(before);
    }
    std::ranges::stable_sort(ordered, std::greater(), [&](Candidate one) { return promise[one]; });
    return ordered;
  }

  /// A case against the candidate, with up to `depth` levels within it. Without one, `hold_up`
  /// gains all that followed, against which there can be none either. Leaves the propagator as it
  /// was.
  std::optional<Case> refute(Candidate candidate, int depth, Flags<Literal>& hold_up) {
    const Moment before = propagator_->now();
    std::optional<std::vector<Candidate>> inner;
    if (depth == 1 && !propagator_->grid().is_classic()) {
      inner = refuted_within(candidate, hold_up);
      if (!inner) return std::nullopt;
    }
    std::vector<Case> lemmas;
    std::optional<Truth> emptied = shortest_->follow(*propagator_, on(candidate));
    while (!emptied && depth > 0) {
      const std::size_t known = lemmas.size();
      add_lemmas(depth - 1, inner, lemmas);
      if (lemmas.size() == known || !goes_on()) break;
      emptied = use_lemmas(lemmas, known);
    }
    std::optional<Case> refutation;
    if (emptied) {
      refutation = trace_contradiction(*propagator_, *emptied, before.trail_size, lemmas);
    } else {
      note_trail(hold_up, 0);
    }
    propagator_->rewind(before);
    return refutation;
  }

 private:
  /// A quick test that writes out no case: it removes each candidate that singles refute under this
  /// one as soon as it meets it. Returns those if they end in a contradiction.
  std::optional<std::vector<Candidate>> refuted_within(Candidate outer, Flags<Literal>& hold_up) {
    const Moment before = propagator_->now();
    std::vector<Candidate> removed;
    bool is_refuted = propagator_->follow(on(outer)).has_value();
    for (bool has_changed = true; has_changed && !is_refuted && goes_on();) {
      has_changed = false;
      Flags<Literal> inner_hold_up;
      for (const Candidate inner : suspects()) {
        if (!propagator_->is_open(inner) || inner_hold_up.contains(on(inner))) continue;
        const Moment within = propagator_->now();
        const bool fails = propagator_->follow(on(inner)).has_value();
        if (!fails) note_trail(inner_hold_up, within.trail_size);
        propagator_->rewind(within);
        if (!fails) continue;
        removed.push_back(inner);
        has_changed = true;
        is_refuted = propagator_->follow(off(inner)).has_value();
        if (is_refuted) break;
      }
    }
    if (!is_refuted) note_trail(hold_up, 0);
    propagator_->rewind(before);
    return is_refuted ? std::optional(std::move(removed)) : std::nullopt;
  }

  void note_trail(Flags<Literal>& literals, int first) const {
    for (const Implication& inference : propagator_->trail().subspan(first))
      literals.insert(inference.conclusion);
  }

  /// All that need no nesting, of the candidates `among` if those are known; failing these, the
  /// first that needs the least.
  void add_lemmas(int depth, const std::optional<std::vector<Candidate>>& among,
                  std::vector<Case>& lemmas) {
    const std::size_t known = lemmas.size();
    Flags<Literal> unused;
    if (!goes_on()) return;
    const auto add = [&](Candidate refuted) {
      if (auto lemma = refute(refuted, 0, unused)) lemmas.push_back(std::move(*lemma));
    };
    if (among) {
      for (const Candidate one : *among) {
        if (propagator_->is_open(one)) add(one);
      }
    } else if (!propagator_->grid().is_classic()) {
      // The screen knows only singles and conflicts.
      const auto is_true = [](Literal one) { return one.holds(); };
      for (const Literal one : list_refuted(*propagator_, *report_, is_true)) add(one.candidate());
    } else {
      screen_->follow_all(*propagator_, Links::dynamic);
      screen_->for_each_refuted(add);
    }
    for (int level = 1; level <= depth && lemmas.size() == known; ++level) {
      Flags<Literal> hold_up;
      for (const Candidate suspect : suspects()) {
        if (lemmas.size() > known || !goes_on()) return;
        if (hold_up.contains(on(suspect))) continue;
        if (auto lemma = refute(suspect, level, hold_up)) lemmas.push_back(std::move(*lemma));
      }
    }
  }

  /// The shortest first, so that the contradiction rests on as little as it can.
  std::optional<Truth> use_lemmas(const std::vector<Case>& lemmas, std::size_t first) {
    std::vector<std::tuple<int, std::uint32_t, int>> order;
    for (std::size_t index = first; index < lemmas.size(); ++index) {
      const Case& lemma = lemmas[index];
      order.emplace_back(lemma.length(), propagator_->fingerprint(lemma.assumption.candidate()),
                         index);
    }
    std::ranges::sort(order);
    for (const auto& [length, print, index] : order) {
      const Literal conclusion = lemmas[index].assumption.opposite();
      if (propagator_->is_known(conclusion)) continue;
      if (auto emptied = shortest_->follow(*propagator_, conclusion, Reason::refuted(index))) {
        return emptied;
      }
    }
    return std::nullopt;
  }

  Propagator* propagator_;
  ShortestFirst* shortest_;
  Screen* screen_;
  Report* report_;
  WorkLimit limit_;
};

void report_refutations(std::vector<Case>& cases, StepReporter& steps, Report& report) {
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(cases.size());
  for (const Case& each : cases) order.emplace_back(each.length(), order.size());
  std::ranges::sort(order);
  for (const auto& [length, index] : order) {
    const Case& refuted = cases[index];
    const double for_length = length_increment(length).hundredths() / 100.0;
    const double for_depth = 0.5 * std::max(refuted.depth() - 1, 0);
    if (!report.poll()) return;
    steps.offer(refuted.assumption.opposite(), Form::contradiction, for_length + for_depth, [&] {
      return WrittenArgument{.cases = {refuted}, .variant = text("depth-{}", refuted.depth())};
    });
  }
  cases.clear();
}

/// The change that the option `target` names, if it is one that is still to be made.
[[nodiscard]] std::optional<Literal> wanted_in(const Grid& grid, std::int64_t number) {
  for (const Candidate candidate : grid.candidates()) {
    const Cell cell = candidate.cell();
    const int own = 100 * (cell.row().number() + 1) + 10 * (cell.column().number() + 1) +
                    candidate.digit().value();
    if (own == std::abs(number)) return number > 0 ? on(candidate) : off(candidate);
  }
  return std::nullopt;
}

void find_nested(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  const std::optional<Literal> wanted =
      options[target] != 0 ? wanted_in(grid, options[target]) : std::nullopt;
  if (options[inner_arguments] != Inner::refutations && grid.is_classic()) {
    const Rules rules{.forms = all_forms,
                      .method = Method::breadth_first_net,
                      .removals = options[step_removals],
                      .is_oriented = options[oriented],
                      .level = level_of(options[inner_arguments], options[max_depth])};
    if (wanted) {
      // A contradiction needs one net, and the other forms need those of all candidates.
      Rules by_contradiction = rules;
      by_contradiction.only_assumption = wanted->opposite();
      report_forcing_chains(grid, by_contradiction, scratch, report);
    }
    if (report.more()) report_forcing_chains(grid, rules, scratch, report);
    return;
  }
  scratch.get<Propagator>().start(grid);
  Refuter refuter(scratch, report);
  const WorkLimit comparing(scratch.get<Propagator>(), 3 * work_for_comparing);
  StepReporter steps(scratch.get<Propagator>(), options[step_removals], report);
  std::vector<Candidate> suspects =
      grid.is_classic() ? refuter.suspects() : refuter.promising_suspects();
  if (options[target] != 0) {
    std::erase_if(suspects, [&wanted](Candidate suspect) { return off(suspect) != wanted; });
  }
  for (int depth = 1; depth <= options[max_depth]; ++depth) {
    std::vector<Candidate> unrefuted;
    std::vector<Case> cases;
    Flags<Literal> hold_up;
    for (const Candidate suspect : suspects) {
      if (!refuter.goes_on()) break;
      std::optional<Case> refuted;
      if (!hold_up.contains(on(suspect))) refuted = refuter.refute(suspect, depth, hold_up);
      if (refuted) {
        cases.push_back(std::move(*refuted));
      } else {
        unrefuted.push_back(suspect);
      }
      if (std::ssize(cases) == options[compared] || comparing.is_reached())
        report_refutations(cases, steps, report);
    }
    report_refutations(cases, steps, report);
    suspects = std::move(unrefuted);
  }
}

}  // namespace

constexpr Technique nested_forcing_chain =
    technique<find_nested, max_depth, compared, step_removals, inner_arguments, oriented, target>({
        .id = "nested-forcing-chain",
        .name = "Nested Forcing Chain",
        .summary =
            "An assumption ends in a contradiction, by way of smaller ones refuted within it.",
        .difficulty = 9.5,
        .with_added_rules = true,
        .with_other_boxes = true,
    });

}  // namespace forcing
