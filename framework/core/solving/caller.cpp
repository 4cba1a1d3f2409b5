#include "core/solving/caller.hpp"

#include <cstring>
#include <dedoku/errors.hpp>
#include <tuple>

#include "core/model/effect.hpp"
#include "core/search/search.hpp"

namespace dedoku {

constexpr std::string_view false_contradiction =
    "reported a contradiction in a position that has a solution";

Instance::~Instance() {
  const TechniqueEntry& technique = *use_->technique;
  if (scratch_ != nullptr && technique.release_scratch != nullptr) {
    technique.release_scratch(technique.self, scratch_);
  }
}

Caller::Caller() {
  report = on_report;
  add_notation = on_notation;
  end_with_effect = on_end_with_effect;
  poll = on_poll;
  service = on_service;
}

// Nearly every step of a bulk run is a single, so that case has a short way through.
std::uint32_t Caller::on_path_report(dedoku_sink* sink, const dedoku_step* step) noexcept {
  Caller& self = of(sink);
  if (self.has_extended_ || !self.admit_lone_placement(step, self.board_->grid()) ||
      step->increment > self.max_increment || !self.path_->has_room()) [[unlikely]] {
    return self.add_to_path(step);
  }
  self.has_extended_ = true;
  self.path_->add(self.asked_, self.asked_->difficulty_of(*step), *step->placements);
  return 0;
}

std::uint32_t Caller::add_to_path(const dedoku_step* step) noexcept {
  if (!admit(step, board_->grid()) || has_extended_ || cut_short_) return 0;
  if (step->increment > max_increment) return DEDOKU_WANT_MORE;
  has_extended_ = true;
  path_->add(asked_, asked_->difficulty_of(*step), {step->placements, step->placement_count},
             {step->eliminations, step->elimination_count});
  return 0;
}

std::uint32_t Caller::on_report(dedoku_sink* sink, const dedoku_step* step) noexcept {
  Caller& self = of(sink);
  self.open_ = nullptr;
  if (!self.held_.empty()) self.settle_held();
  if (!self.admit(step, self.board_->grid()) || self.has_enough() || self.cut_short_) return 0;
  if (step->increment > self.max_increment) return self.max_increment >= 0 ? DEDOKU_WANT_MORE : 0;
  if (!self.asked_->variants.empty()) return self.hold(*step);
  const std::uint32_t detail = self.keep(self.move_of(*step)) ? self.wanted_.detail : 0;
  if (detail != 0) self.explain_into(&self.explanations_.emplace_back(), detail);
  const bool wants_more = !self.has_enough() && self.set_bound();
  return (wants_more ? DEDOKU_WANT_MORE : 0) | detail;
}

void Caller::call_timed(Instance& instance) {
  const Clock::time_point began = Clock::now();
  call(instance);
  instance.time += Clock::now() - began;
}

Move Caller::move_of(const dedoku_step& step) {
  const std::int32_t difficulty = asked_->difficulty_of(step);
  if (step.placement_count == 1 && step.elimination_count == 0) {
    return {asked_, step.placements, difficulty, 1, 0};
  }
  on_offer_.clear();
  on_offer_.add(asked_, difficulty, {step.placements, step.placement_count},
                {step.eliminations, step.elimination_count});
  return on_offer_[0];
}

bool Caller::keep(const Move& move) {
  const Keep choice = wanted_.filter != nullptr ? (*wanted_.filter)(move) : Keep::yes;
  if (choice == Keep::no_more) wanted_.limit = 0;
  if (choice != Keep::yes) return false;
  if (wanted_.pick != Pick::first && !moves_.empty()) {
    const Move& best = moves_[0];
    if (!picks_easiest() && std::tie(move.placement_count, move.elimination_count) <=
                                std::tie(best.placement_count, best.elimination_count)) {
      return false;
    }
    if (!picks_easiest() || move.difficulty < best.difficulty) {
      moves_.clear();
      explanations_.clear();
    }
  }
  moves_.add(move);
  return true;
}

std::uint32_t Caller::hold(const dedoku_step& step) {
  const std::uint32_t detail = wanted_.detail | DEDOKU_WANT_NAME;
  held_.add(move_of(step));
  held_explanation_ = {};
  explain_into(&held_explanation_, detail);
  return DEDOKU_WANT_MORE | detail;
}

void Caller::settle_held() {
  const std::string& variant = held_explanation_.reasoning.variant;
  if (std::ranges::count(asked_->variants, variant) != 0 && keep(held_[0])) {
    if (wanted_.detail != 0) explanations_.push_back(std::move(held_explanation_));
    set_bound();
  }
  held_.clear();
}

void Caller::on_notation(dedoku_sink* sink, const char* text) noexcept {
  if (of(sink).open_ != nullptr && text != nullptr) of(sink).open_->notation += text;
}

void Caller::on_end_with_effect(dedoku_sink* sink) noexcept {
  if (of(sink).open_ != nullptr) of(sink).open_->ends_with_effect = true;
}

std::uint32_t Caller::on_poll(dedoku_sink* sink) noexcept {
  Caller& self = of(sink);
  self.cut_short_ = self.cut_short_ || self.context_->deadline.passed();
  return self.cut_short_ ? 0 : 1;
}

const void* Caller::on_service(dedoku_sink* sink, const char* name) noexcept {
  static constexpr dedoku_search_service search{sizeof(dedoku_search_service), 0, on_complete};
  static constexpr dedoku_sharing_service sharing{sizeof(sharing), 0, on_shared_scratch};
  if (name == nullptr) return nullptr;
  if (std::strcmp(name, DEDOKU_SHARING_SERVICE) == 0) return &sharing;
  const bool is_search = std::strcmp(name, DEDOKU_SEARCH_SERVICE) == 0;
  return is_search && of(sink).asked_->technique->guesses ? &search : nullptr;
}

void** Caller::on_shared_scratch(dedoku_sink* sink) noexcept {
  Caller& self = of(sink);
  for (Instance& sharer : self.sharers_) {
    if (sharer.use_->technique->release_scratch == self.asked_->technique->release_scratch) {
      return &sharer.scratch_;
    }
  }
  return &self.sharers_.emplace_back(*self.asked_).scratch_;
}

std::uint32_t Caller::on_complete(dedoku_sink* sink, std::uint8_t* values) noexcept {
  const auto solution =
      search::find_solution(*of(sink).board_, [sink] { return on_poll(sink) != 0; });
  if (solution) std::copy(solution->begin(), solution->end(), values);
  return solution ? 1 : 0;
}

void Caller::note_escaped_exception() {
  try {
    throw;
  } catch (const std::exception& error) {
    refuse(std::string("it threw an exception: ") + error.what());
  } catch (...) {
    refuse("it threw an exception");
  }
}

Ending Caller::ending() const {
  if (failure() == Failure::error) return Ending::fault;
  if (cut_short_) return Ending::cut_short;
  return failure() == Failure::none ? Ending::whole : Ending::contradiction;
}

void Caller::throw_if_unfinished() const {
  if (ending() == Ending::fault) throw PluginError(fault_message());
  if (ending() == Ending::cut_short) throw DeadlinePassed();
}

std::string Caller::fault_cause() const {
  if (ending() != Ending::contradiction) return failure_message();
  return sdk::text("it {}: {}", false_contradiction, failure_message());
}

std::string Caller::fault_message() const {
  return sdk::text("{} {}: {}", origin_of(*asked_->technique),
                   ending() == Ending::contradiction ? false_contradiction : "failed",
                   failure_message());
}

Step Caller::take_step(const Move& move, const sdk::Effect& effect) {
  const TechniqueEntry& technique = *move.use->technique;
  Step step;
  if (wanted_.detail != 0) {
    Explanation& explanation = explanations_[&move - &moves_[0]];
    static_cast<sdk::Reasoning&>(step) = std::move(explanation.reasoning);
    step.notation = std::move(explanation.notation);
    std::string& text = step.description;
    if ((wanted_.detail & DEDOKU_WANT_TEXT) != 0 &&
        (explanation.ends_with_effect || text.empty())) {
      if (!text.empty()) text += ' ';
      text += sdk::effect_text(effect.placements, effect.eliminations);
    }
  }
  step.technique = technique.id;
  step.difficulty = from_hundredths(move.difficulty);
  step.assumes_unique = move.use->requires_unique;
  step.is_guess = technique.guesses;
  step.placements = as_list<Placement>(effect.placements);
  step.eliminations = as_list<Elimination>(effect.eliminations);
  if (step.name.empty()) step.name = technique.name;
  return step;
}

std::string origin_of(const TechniqueEntry& technique) {
  if (technique.file.empty()) return technique.id + " of this program";
  return sdk::text("{} of plugin {} ({})", technique.id, technique.plugin, technique.file);
}

}  // namespace dedoku
