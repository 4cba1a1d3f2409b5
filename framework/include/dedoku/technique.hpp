// A technique that a program passes to a solver, without building a plugin.
#pragma once

#include <dedoku/sdk/plugin.hpp>
#include <memory>
#include <string>
#include <utility>

namespace dedoku {

class Technique {
 public:
  /// `find` is any callable that a plugin's search could be, such as a lambda that takes
  /// (const sdk::Grid&, sdk::Report&). Threads that share a solver call it at the same time.
  template <class Find>
  Technique(const sdk::TechniqueInfo& info, Find find) {
    const auto holder = std::make_shared<Holder<Find>>(info, std::move(find));
    declaration_ = {holder, &holder->declaration};
  }

  /// One declared as in a plugin, options and all. The declaration must outlive the solver.
  Technique(const sdk::Technique& declaration)
      : declaration_(std::shared_ptr<void>(), &declaration) {}

  [[nodiscard]] const std::shared_ptr<const sdk::Technique>& declaration() const {
    return declaration_;
  }

 private:
  template <class Find>
  struct Holder {
    Holder(const sdk::TechniqueInfo& info, Find callable)
        : id(info.id),
          name(info.name),
          summary(info.summary),
          find(std::move(callable)),
          declaration(sdk::detail::declare(info, call, nullptr, 0)) {
      declaration.id = id.c_str();
      declaration.name = name.empty() ? id.c_str() : name.c_str();
      declaration.summary = summary.c_str();
      declaration.context = static_cast<const void*>(&find);
    }

    static void call(const sdk::Technique* self, const dedoku_grid* grid,
                     const std::int64_t* options, void** scratch, dedoku_sink* sink) noexcept {
      sdk::detail::call_search(*static_cast<const Find*>(self->context), *self, *grid, options,
                               *scratch, *sink);
    }

    std::string id;
    std::string name;
    std::string summary;
    Find find;
    sdk::Technique declaration;
  };

  std::shared_ptr<const sdk::Technique> declaration_;
};

}  // namespace dedoku
