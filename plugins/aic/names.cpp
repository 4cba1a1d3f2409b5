#include "aic.hpp"

namespace aic {
namespace {

constexpr auto known_shapes = std::to_array<NamedShape>({
    {"X-Wing", "aaaa", "rcrc"},
    {"X-Wing", "aaaa", "crcr"},
    {"Skyscraper", "aaaa", "rcr"},
    {"Skyscraper", "aaaa", "crc"},
    {"Two-String Kite", "aaaa", "rbc"},
    {"Turbot Fish", "aaaa"},
    {"Naked Pair", "abba"},
    {"Y-Wing", "abbcca"},
    {"W-Wing", "abbbba"},
    {"M-Wing", "abbbaa"},
    {"S-Wing", "aaabbb"},
    {"L-Wing", "aabbcc"},
});

}  // namespace

const char* well_known_name(const Chain& chain) {
  if (const char* name = shape_name(chain, known_shapes)) return name;
  const int digits = digits_of(chain).size();
  if (digits == 1) return "X-Chain";
  if (!rests_on_cells(chain) || chain.front().off.digit != chain.back().on.digit) return nullptr;
  return digits == 2 ? "Remote Pairs" : "XY-Chain";
}

}  // namespace aic
