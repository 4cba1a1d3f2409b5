// A technique's options. The host checks a pipeline's values against these declarations.
#pragma once

#include <dedoku/abi.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <stdexcept>
#include <string>

namespace dedoku::sdk {

/// The value of a choices_option: some members of an enum.
template <class Enum>
class Chosen {
 public:
  constexpr Chosen(std::initializer_list<Enum> members) {
    for (const Enum member : members) bits_ |= std::int64_t{1} << static_cast<int>(member);
  }
  constexpr explicit Chosen(std::int64_t bits) : bits_(bits) {}
  [[nodiscard]] constexpr bool contains(Enum member) const {
    return (bits_ >> static_cast<int>(member) & 1) != 0;
  }
  [[nodiscard]] constexpr std::int64_t bits() const { return bits_; }

 private:
  std::int64_t bits_ = 0;
};

/// The declaration of an option whose value is read as a Value.
template <class Value>
struct Option {
  dedoku_option raw;
};

[[nodiscard]] constexpr Option<bool> boolean_option(const char* name, bool initial,
                                                    const char* help) {
  return {{sizeof(dedoku_option), DEDOKU_OPTION_BOOLEAN, initial ? 1 : 0, 0, 1, name, help, nullptr,
           0}};
}

[[nodiscard]] constexpr Option<int> integer_option(const char* name, int initial, int minimum,
                                                   int maximum, const char* help) {
  return {{sizeof(dedoku_option), DEDOKU_OPTION_INTEGER, initial, minimum, maximum, name, help,
           nullptr, 0}};
}

/// One member of an enum. `names` is a constant that spells the members, in order.
template <class Enum, std::size_t Count>
[[nodiscard]] constexpr Option<Enum> choice_option(const char* name,
                                                   const std::array<const char*, Count>& names,
                                                   Enum initial, const char* help) {
  return {{sizeof(dedoku_option), DEDOKU_OPTION_CHOICE, static_cast<std::int64_t>(initial), 0, 0,
           name, help, names.data(), Count}};
}

/// Any members of an enum, written as a list.
template <class Enum, std::size_t Count>
[[nodiscard]] constexpr Option<Chosen<Enum>> choices_option(
    const char* name, const std::array<const char*, Count>& names, Chosen<Enum> initial,
    const char* help) {
  return {{sizeof(dedoku_option), DEDOKU_OPTION_CHOICES, initial.bits(), 0, 0, name, help,
           names.data(), Count}};
}

/// The values that a pipeline gave: `options[max_links]`.
class Options {
 public:
  Options(const dedoku_technique& technique, const std::int64_t* values)
      : technique_(&technique), values_(values) {}

  /// Options are matched by name, so techniques that share a search can differ in their defaults.
  template <class Value>
  [[nodiscard]] Value operator[](const Option<Value>& option) const {
    for (std::uint64_t index = 0; index < technique_->option_count; ++index) {
      if (technique_->options[index] == &option.raw) return static_cast<Value>(values_[index]);
    }
    return static_cast<Value>(value_named(option.raw.name));
  }

 private:
  [[nodiscard]] std::int64_t value_named(const char* name) const {
    for (std::uint64_t index = 0; index < technique_->option_count; ++index) {
      if (std::strcmp(technique_->options[index]->name, name) == 0) return values_[index];
    }
    throw std::logic_error(std::string("it reads the undeclared option ") + name);
  }

  const dedoku_technique* technique_;
  const std::int64_t* values_;
};

}  // namespace dedoku::sdk
