// A technique that a plugin or a program offers, checked and ready to call.
#pragma once

#include <dedoku/abi.h>

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace dedoku {

struct OptionSpec {
  std::string name;
  std::string help;
  std::uint32_t type = DEDOKU_OPTION_BOOLEAN;
  std::int64_t default_value = 0;
  std::int64_t minimum = 0;
  std::int64_t maximum = 0;
  std::vector<std::string> choices;
};

struct TechniqueEntry {
  std::string id;
  std::string name;
  std::string summary;
  std::int32_t difficulty = 0;  ///< In hundredths.
  bool assumes_unique = false;
  bool guesses = false;
  bool with_added_rules = false;
  bool with_other_boxes = false;
  bool skips_classic = false;
  std::vector<OptionSpec> options;
  std::vector<std::string> variants;  ///< Of its steps, as far as a pipeline may choose by them.

  std::string plugin;
  std::string file;  ///< Empty for a technique that a program passed in.

  const dedoku_technique* self = nullptr;
  decltype(dedoku_technique::find) find = nullptr;
  decltype(dedoku_technique::release_scratch) release_scratch = nullptr;  ///< May be null.
  std::shared_ptr<const void> owner;  ///< Keeps a program's own technique alive.
};

using TechniquePtr = std::shared_ptr<const TechniqueEntry>;

}  // namespace dedoku
