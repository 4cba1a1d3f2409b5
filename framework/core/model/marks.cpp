#include "core/model/marks.hpp"

#include <algorithm>
#include <dedoku/sdk/text.hpp>

namespace dedoku {

sdk::Candidates marked_by(const Step& step) {
  sdk::Candidates marked;
  const auto add = [&marked](const sdk::Passage& passage) {
    for (const sdk::Mark& mark : passage.marks) {
      for (const sdk::Candidate candidate : mark.candidates) marked.insert(candidate);
    }
  };
  add(step);
  std::ranges::for_each(step.branches, add);
  return marked;
}

void note_removed_marks(Step& step, const sdk::Candidates& removed) {
  constexpr std::string_view opening = "This was found together with the steps that removed ";
  constexpr std::string_view ending = ", and it still holds. ";
  std::string& text = step.description;
  if (text.starts_with(opening)) text.erase(0, text.find(ending) + ending.size());
  const sdk::Candidates missing = marked_by(step) & removed;
  if (missing && !text.empty()) text.insert(0, sdk::text("{}{}{}", opening, missing, ending));
}

}  // namespace dedoku
