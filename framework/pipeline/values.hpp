// Reads a node as one type of value, strictly. Each function throws ConfigError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/yaml_tree.hpp"

namespace dedoku::config {

/// A name, with the place to blame if nothing answers to it.
struct Name {
  std::string text;
  Place place;
};

const std::string& as_text(const Node& node);
Name as_name(const Node& node);
bool as_boolean(const Node& node);
std::int64_t as_integer(const Node& node, std::int64_t minimum, std::int64_t maximum);
/// In hundredths.
std::int32_t as_difficulty(const Node& node);
/// The index of the node's text in `choices`. `key` names the setting in an error.
std::size_t as_choice(const Node& node, std::string_view key,
                      const std::vector<std::string>& choices);
const std::vector<Node>& as_list(const Node& node);
const std::vector<Node>& as_map(const Node& node);

/// The node must be a map with no keys but these.
void allow_keys(const Node& node, const std::vector<std::string>& keys);

}  // namespace dedoku::config
