#include "aic.hpp"

namespace aic {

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
