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

std::string deduction_name(const Deduction& found) {
  const Chain& chain = found.chain;
  const bool has_one_digit = digits_of(chain).size() == 1;
  const std::string nodes = has_group(chain) ? "Grouped " : "";
  if (found.form == ChainForm::open) {
    if (has_set(chain)) return "ALS-AIC";
    if (has_group(chain)) return has_one_digit ? "Grouped X-Chain" : "Grouped AIC";
    const char* name = well_known_name(chain);
    return name != nullptr ? name : "Alternating Inference Chain";
  }
  const std::string form = found.form == ChainForm::continuous ? "Continuous " : "Discontinuous ";
  if (has_set(chain)) return form + "ALS Loop";
  if (has_one_digit) return nodes + form + "X-Cycle";
  const bool is_xy_cycle = found.form == ChainForm::continuous && rests_on_cells(chain);
  return nodes + form + (is_xy_cycle ? "XY-Cycle" : "Nice Loop");
}

}  // namespace aic
