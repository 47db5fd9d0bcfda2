// Makes a draft keep the promises about its values, where chance would seldom do so.
#include <algorithm>

#include "grading/cases/field_drawer.hpp"
#include "judge/promises.hpp"

namespace lab::grading {
namespace {

// Takes out each row that is among `taken`. With `once`, a row that stays is added to those.
void drop_rows(const Layout& layout, const judge::Field& list, std::set<std::string>& taken,
               bool once, CaseInput& input) {
  if (list.count->name.empty() || layout.bounds.contains(list.count->name)) return;
  const auto rows = judge::values_of({list.name}, layout.declaration, layout.origin(), input, true);
  const std::vector<judge::Value>& items = input.fields.at(list.name).items;
  std::vector<judge::Value> kept;
  auto row = items.begin();
  for (const std::string& text : rows) {
    const auto end = row + std::ssize(list.each);
    if (once ? taken.insert(text).second : !taken.contains(text)) kept.insert(kept.end(), row, end);
    row = end;
  }
  set_rows(list, std::move(kept), input);
}

}  // namespace

void mend_for_promises(const Layout& layout, CaseInput& input, Random& random) {
  const judge::Declaration& declaration = layout.declaration;
  const auto single_values = [&](const std::vector<judge::Term>& terms, bool with_lists) {
    std::set<std::string> values;
    for (const judge::Term& term : terms) {
      if (!with_lists && judge::list_named(term, declaration, terms.size() == 1)) continue;
      for (auto& value : judge::values_of(term, declaration, layout.origin(), input)) {
        values.insert(std::move(value));
      }
    }
    return values;
  };
  for (const auto& [name, bounds] : layout.promises.at_most) {
    std::int64_t most = INT64_MIN;
    for (const judge::Amount& bound : bounds) most = std::max(most, input.amount(bound));
    if (input.amount({0, name}) <= most || layout.gives_a_size(name)) continue;
    set_number(input, name, random.between(std::min<std::int64_t>(most, 1), most));
  }
  for (const std::vector<judge::Term>& terms : layout.promises.distinct) {
    std::set<std::string> taken = single_values(terms, false);
    for (const judge::Term& term : terms) {
      const judge::Field* list = judge::list_named(term, declaration, terms.size() == 1);
      if (list != nullptr) drop_rows(layout, *list, taken, true, input);
    }
  }
  for (const auto& [list, terms] : layout.promises.leaves_out) {
    std::set<std::string> taken = single_values(terms, true);
    drop_rows(layout, *judge::list_named({list}, declaration, true), taken, false, input);
  }
}

}  // namespace lab::grading
