// Turns search functions into techniques, and techniques into a plugin.
#pragma once

#include <dedoku/abi.h>

#include <dedoku/sdk/options.hpp>
#include <dedoku/sdk/report.hpp>
#include <dedoku/sdk/scratch.hpp>
#include <exception>
#include <span>
#include <type_traits>

namespace dedoku::sdk {

using Technique = dedoku_technique;

struct TechniqueInfo {
  const char* id = "";  ///< As pipelines name it: lower-case letters, digits and hyphens.
  const char* name = "";
  const char* summary = "";
  Difficulty difficulty = 0.0;
  bool assumes_unique = false;
  bool guesses = false;
  // A technique that sets none of these three runs on classic puzzles only.
  bool with_added_rules = false;  ///< It is sound where rules add conditions, as in a killer.
  bool with_other_boxes = false;  ///< It is sound in a jigsaw: it asks the grid for the houses.
  bool skips_classic = false;     ///< It could find nothing in a classic puzzle.
  /// The names that it gives to Explanation::variant(), if a pipeline is to choose among them.
  std::span<const char* const> variants{};
};

namespace detail {

template <class Find>
[[gnu::always_inline]] inline void call_search(const Find& find, const Technique& self,
                                               const dedoku_grid& raw_grid,
                                               const std::int64_t* values, void*& slot,
                                               dedoku_sink& sink) noexcept {
  const Grid grid(raw_grid);
  Report report(grid, sink);
  [[maybe_unused]] const Options options(self, values);
  try {
    if constexpr (std::is_invocable_v<const Find&, const Grid&, Report&>) {
      find(grid, report);
    } else if constexpr (std::is_invocable_v<const Find&, const Grid&, const Options&, Report&>) {
      find(grid, options, report);
    } else if constexpr (std::is_invocable_v<const Find&, const Grid&, Scratch&, Report&>) {
      Scratch scratch(slot, grid.rules().serial(), sink);
      find(grid, scratch, report);
    } else {
      Scratch scratch(slot, grid.rules().serial(), sink);
      find(grid, options, scratch, report);
    }
  } catch (const std::exception& error) {
    report.error(std::string("it threw an exception: ") + error.what());
  } catch (...) {
    report.error("it threw an exception");
  }
}

template <auto Find>
void find_entry(const Technique* self, const dedoku_grid* grid, const std::int64_t* options,
                void** scratch, dedoku_sink* sink) noexcept {
  const auto find = [](auto&... arguments) -> decltype(Find(arguments...)) {
    return Find(arguments...);
  };
  call_search(find, *self, *grid, options, *scratch, *sink);
}

inline void release_entry(const Technique* /*self*/, void* scratch) noexcept {
  Scratch::release(scratch);
}

template <const auto&... Declared>
inline constexpr std::array<const dedoku_option*, sizeof...(Declared)> option_list{
    &Declared.raw...};

constexpr Technique declare(const TechniqueInfo& info, decltype(Technique::find) find,
                            const dedoku_option* const* options, std::size_t option_count) {
  return {.size = sizeof(Technique),
          .required_flags = (info.assumes_unique ? DEDOKU_TECHNIQUE_ASSUMES_UNIQUE : 0U) |
                            (info.guesses ? DEDOKU_TECHNIQUE_GUESSES : 0U),
          .optional_flags = (info.with_added_rules ? DEDOKU_TECHNIQUE_WITH_ADDED_RULES : 0U) |
                            (info.with_other_boxes ? DEDOKU_TECHNIQUE_WITH_OTHER_BOXES : 0U) |
                            (info.skips_classic ? DEDOKU_TECHNIQUE_SKIPS_CLASSIC : 0U),
          .difficulty = info.difficulty.hundredths(),
          .id = info.id,
          .name = info.name,
          .summary = info.summary,
          .context = nullptr,
          .find = find,
          .release_scratch = release_entry,
          .options = options,
          .option_count = option_count,
          .variants = info.variants.data(),
          .variant_count = info.variants.size()};
}

/// The addresses of those that have this type.
template <class Type, const auto&... Offered>
auto all_of_type() {
  std::array<const Type*, (0 + ... + std::is_same_v<decltype(&Offered), const Type*>)> list{};
  std::size_t count = 0;
  const auto add = [&](const auto* offered) {
    if constexpr (std::is_same_v<decltype(offered), const Type*>) list[count++] = offered;
  };
  (add(&Offered), ...);
  return list;
}

template <const auto&... Offered>
const dedoku_plugin* plugin(const char* name, const char* version) {
  static const auto techniques = all_of_type<Technique, Offered...>();
  static const auto rule_kinds = all_of_type<dedoku_rule_kind, Offered...>();
  static_assert(techniques.size() + rule_kinds.size() == sizeof...(Offered),
                "a plugin offers techniques and kinds of rule");
  static const dedoku_plugin description{.size = sizeof(dedoku_plugin),
                                         .abi_version = DEDOKU_ABI_VERSION,
                                         .required_flags = 0,
                                         .optional_flags = 0,
                                         .name = name,
                                         .version = version,
                                         .techniques = techniques.data(),
                                         .technique_count = techniques.size(),
                                         .service = nullptr,
                                         .rule_kinds = rule_kinds.data(),
                                         .rule_kind_count = rule_kinds.size()};
  return &description;
}

}  // namespace detail

/// Declares a technique: `technique<find_aic, max_links>({.id = "...", ...})`. `Find` takes
/// (const Grid&, const Options&, Scratch&, Report&), and may leave out either of the middle two.
template <auto Find, const auto&... Declared>
[[nodiscard]] constexpr Technique technique(const TechniqueInfo& info) {
  return detail::declare(info, detail::find_entry<Find>, detail::option_list<Declared...>.data(),
                         sizeof...(Declared));
}

}  // namespace dedoku::sdk

/// Exports a plugin: its name, its version, and then its kinds of rule, or its techniques in the
/// order that `plugin:` runs them.
#define DEDOKU_PLUGIN(NAME, VERSION, ...)                             \
  extern "C" const dedoku_plugin* dedoku_plugin_entry(void) {         \
    return ::dedoku::sdk::detail::plugin<__VA_ARGS__>(NAME, VERSION); \
  }
