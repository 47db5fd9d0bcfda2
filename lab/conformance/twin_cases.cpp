#include "conformance/twin_cases.hpp"

#include <algorithm>

#include "core/places.hpp"
#include "scenario/legend.hpp"
#include "scenario/params.hpp"
#include "text/strings.hpp"

namespace lab::conformance {
namespace {

bool has(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// The same walls and marks, with the symbols that only `rule` explains taken as floor.
void spell_out_legend(const Rule& rule, const Where& where, Setting& setting) {
  const Legend legend(setting, rule, where);
  Symbols extra = setting.map->grid->long_symbols;
  for (const char symbol :
       std::string(rule.symbols()) + (rule.reads_numbers() ? "0123456789" : "")) {
    if (!contains(legend.marks, symbol)) extra.push_back({symbol});
  }
  std::erase_if(extra, [&](const std::string& symbol) { return has(legend.walls, symbol); });
  extra.insert(extra.begin(), legend.floor.begin(), legend.floor.end());
  setting.walls = legend.walls;
  setting.floor = std::move(extra);
}

}  // namespace

void TwinBinder::split_setting(const Case& one) {
  const std::vector<std::string> ours = param_names(our_rule_), theirs = param_names(their_rule_);
  Setting our_part = *one.setting, their_part = *one.setting;
  // A name that neither declares stays, for the binder to refuse.
  std::erase_if(our_part.params, [&](const auto& param) {
    return !has(ours, param.first) && has(theirs, param.first);
  });
  std::erase_if(their_part.params, [&](const auto& param) { return !has(theirs, param.first); });
  if (their_part.map) spell_out_legend(our_rule_, one.where, their_part);
  written_ = one.setting;
  our_setting_ = std::make_shared<Setting>(std::move(our_part));
  their_setting_ = std::make_shared<Setting>(std::move(their_part));
}

Twins TwinBinder::bind(const Case& one) {
  if (one.setting != written_) split_setting(one);
  Case changed = one;
  changed.setting = our_setting_;
  Twins twins{.ours = our_binder_.bind(changed)};
  twins.ours.query.starts = first_states(*twins.ours.space, twins.ours.query);
  if (one.ask == Ask::kRegions && !twins.ours.query.starts.empty()) changed.ask = Ask::kDistances;

  // Our starts are handed over as text, since the rule itself may have chosen them.
  const RuleSpace& space = *twins.ours.space;
  const Where& where = one.start ? one.start->where : one.where;
  changed.setting = their_setting_;
  if (!twins.ours.query.starts.empty()) changed.start = Endpoints{.several = true, .where = where};
  for (const State start : twins.ours.query.starts) {
    const auto cell = space.facts().states_are_cells ? space.cell_of(start) : std::nullopt;
    changed.start->states.push_back(
        {cell ? space.board().text(*cell) : space.format(start), where});
  }
  try {
    twins.theirs = their_binder_.bind(changed);
    if (twins.ours.query.starts.empty()) return twins;
    for (const StateText& start : changed.start->states) {
      twins.their_starts.push_back(read_state(*twins.theirs.space, start, "the start"));
    }
  } catch (const InputError& error) {
    throw InputError(
        {}, error.what() + ("\nThat comes from the other rule, " + in_quotes(their_rule_.name()) +
                            ", which must take the same map and states."));
  }
  return twins;
}

}  // namespace lab::conformance
