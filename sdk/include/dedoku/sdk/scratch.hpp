// Memory that a technique keeps between calls.
#pragma once

#include <dedoku/abi.h>

#include <cstdint>
#include <memory>
#include <utility>

namespace dedoku::sdk {

/// Belongs to one configured technique on one thread. It may save work, but must never change a
/// result: the next call may bring any position of any puzzle with the same rules.
class Scratch {
 public:
  /// It starts empty if the slot was last used under other rules.
  Scratch(void*& slot, std::uint64_t rules_serial, dedoku_sink& sink)
      : slot_(&slot), serial_(rules_serial), sink_(&sink) {
    if (slot != nullptr && static_cast<Node*>(slot)->serial != serial_) [[unlikely]] {
      release(std::exchange(slot, nullptr));
    }
  }

  /// The one Value of this scratch, made on first use.
  template <class Value>
  [[nodiscard]] Value& get() {
    for (auto* node = static_cast<Node*>(*slot_); node != nullptr; node = node->next.get()) {
      if (node->type == &Holder<Value>::tag) return static_cast<Holder<Value>*>(node)->value;
    }
    auto holder = std::make_unique<Holder<Value>>();
    Value& value = holder->value;
    holder->type = &Holder<Value>::tag;
    holder->serial = serial_;
    holder->next.reset(static_cast<Node*>(*slot_));
    *slot_ = static_cast<Node*>(holder.release());
    return value;
  }

  /// The scratch that all the techniques of this plugin share, whatever their options. A host that
  /// shares nothing, such as a test, gives this one.
  [[nodiscard]] Scratch shared() const {
    const auto* sharing =
        static_cast<const dedoku_sharing_service*>(sink_->service(sink_, DEDOKU_SHARING_SERVICE));
    return {sharing != nullptr ? *sharing->scratch(sink_) : *slot_, serial_, *sink_};
  }

  static void release(void* slot) { delete static_cast<Node*>(slot); }

 private:
  struct Node {
    virtual ~Node() = default;
    const char* type = nullptr;
    std::uint64_t serial = 0;
    std::unique_ptr<Node> next;
  };
  template <class Value>
  struct Holder final : Node {
    static constexpr char tag = 0;
    Value value{};
  };

  void** slot_;
  std::uint64_t serial_;
  dedoku_sink* sink_;
};

}  // namespace dedoku::sdk
