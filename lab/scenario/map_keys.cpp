#include "scenario/map_keys.hpp"

#include <algorithm>

#include "core/mazes.hpp"
#include "scenario/movingai.hpp"
#include "text/cost_column.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// Text lists a symbol a character; a list may hold longer ones, such as -1.
Symbols read_symbols(const Node& node, std::string_view what) {
  Symbols symbols;
  if (node.is_list()) {
    for (const Node& item : node.items(what)) symbols.push_back(item.text(what));
  } else if (const std::string& text = node.text(what); text.starts_with('-') && is_integer(text)) {
    symbols.push_back(text);
  } else {
    for (const std::string_view character : characters_of(text)) symbols.emplace_back(character);
    if (contains(text, ", ") || (!node.is_quoted() && contains(text, ' '))) {
      std::erase_if(symbols,
                    [](const std::string& symbol) { return symbol == " " || symbol == ","; });
    }
  }
  return symbols;
}

SymbolCosts read_costs(const Node& node) {
  SymbolCosts costs{.where = node.where()};
  costs.numbers = node.is_text() && canonical_name(node.text("'costs'")) == "numbers";
  if (costs.numbers) return costs;
  if (!node.is_map()) {
    node.refuse("'costs' gives symbols their costs, as in {\"~\": 5}, or is the word 'numbers'");
  }
  for (const Node::Entry& entry : node.symbol_entries("'costs'")) {
    if (characters_of(entry.written).size() != 1 && !is_integer(entry.written)) {
      throw InputError(entry.where,
                       in_quotes(entry.written) + " is not one symbol; give each its own cost");
    }
    const std::string& text = entry.value.text("the cost of " + in_quotes(entry.written));
    costs.by_symbol[entry.written] = read_cost(trim(text), entry.where);
  }
  return costs;
}

Cell read_size(const Node& node) {
  std::vector<std::int64_t> sides;
  const auto add = [&](std::string_view side) {
    sides.push_back(read_integer(side, node.where(), "a side of the map", 1, INT32_MAX));
  };
  if (node.is_list()) {
    for (const Node& item : node.items("'size'")) add(item.text("a side of the map"));
  } else {
    for (const std::string_view word : split(node.text("'size'"), " ,;()[]xX*×")) add(word);
  }
  if (sides.size() == 2) sides.insert(sides.begin(), 1);
  if (sides.size() != 3) node.refuse("'size' must be [rows, cols] or [levels, rows, cols]");
  check_map_size(sides[0], sides[1], sides[2], node.where());
  return {static_cast<int>(sides[0]), static_cast<int>(sides[1]), static_cast<int>(sides[2])};
}

Grid generate(const Node& node) {
  node.allow_keys("'generate'", {"kind", "size", "seed", "wall_percent"});
  const Cell size = read_size(node.require("size", "'generate'"));
  if (size.level > 1) node.refuse("a generated map is flat; give 'size' as [rows, cols]");
  const Node* seed = node.find("seed");
  const Node* percent = node.find("wall_percent");
  Random random(seed != nullptr ? seed->integer("'seed'", 0, INT64_MAX) : 1);

  const Node& kind = node.require("kind", "'generate'");
  const std::string name = canonical_name(kind.text("'kind'"));
  if (name == "scattered") {
    const std::int64_t chance =
        percent != nullptr ? percent->integer("'wall_percent'", 0, 100) : 28;
    return scattered_maze(size.row, size.col, static_cast<int>(chance), random);
  }
  if (percent != nullptr) percent->refuse("only a 'scattered' map has a 'wall_percent'");
  if (name == "carved") return carved_maze(size.row, size.col, random);
  if (name == "serpentine") return serpentine_maze(size.row, size.col);
  kind.refuse("unknown kind of map " + in_quotes(name) +
              did_you_mean(name, {"scattered", "carved", "serpentine"}));
}

WrittenGrid made(Grid grid, const Node& node) {
  return {std::make_shared<Grid>(std::move(grid)), node.where()};
}

WrittenGrid read_grid_file(const Node& keys, const Node& path, const ReadFile& read_file,
                           Setting& setting) {
  const Where file = read_file(path.text("'grid_file'"), path.where());
  if (!is_movingai_map(file.source->text)) {
    return read_grid(file.source->text, file, declared_characters(setting));
  }
  if (keys.find("walls") == nullptr && keys.find("floor") == nullptr) use_movingai_symbols(setting);
  return read_movingai_map(file);
}

}  // namespace

std::string declared_characters(const Setting& setting) {
  std::string characters = setting.marks + setting.target_marks;
  for (const auto* symbols : {&setting.walls, &setting.floor}) {
    if (*symbols) characters += join(**symbols, "");
  }
  if (!setting.costs) return characters;
  for (const auto& entry : setting.costs->by_symbol) characters += entry.first;
  return characters;
}

void read_map_keys(const Node& keys, const ReadFile& read_file, Setting& setting) {
  if (const Node* walls = keys.find("walls")) setting.walls = read_symbols(*walls, "'walls'");
  if (const Node* floor = keys.find("floor")) setting.floor = read_symbols(*floor, "'floor'");

  if (const Node* costs = keys.find("costs")) setting.costs = read_costs(*costs);

  const Node::Entry* given = nullptr;
  for (const Node::Entry& entry : keys.entries("a case")) {
    const std::string& key = entry.key;
    if (key != "grid" && key != "grid_file" && key != "size" && key != "generate") continue;
    if (given != nullptr) {
      throw InputError(entry.where, "give '" + given->key + "' or '" + key + "', not both");
    }
    given = &entry;
  }
  if (given == nullptr) return;

  const Node& node = given->value;
  WrittenGrid map;
  if (given->key == "grid") {
    map = read_grid(node, declared_characters(setting));
  } else if (given->key == "grid_file") {
    map = read_grid_file(keys, node, read_file, setting);
  } else if (given->key == "size") {
    const Cell size = read_size(node);
    map = made(Grid::filled(size.level, size.row, size.col, '.'), node);
  } else {
    map = made(generate(node), node);
  }
  setting.map_kind = map.row_lines.empty() ? Setting::MapKind::kMade : Setting::MapKind::kWritten;
  setting.map = std::make_shared<WrittenGrid>(std::move(map));
}

}  // namespace lab
