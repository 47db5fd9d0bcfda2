#include "grading/cases/field_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "text/strings.hpp"

namespace lab::grading {
namespace {

using judge::Field;
using judge::Item;
using Row = std::vector<judge::Value>;

constexpr std::int64_t kLongestList = 100'000;
constexpr std::int64_t kMostWords = 2000;

class FieldDrawer {
 public:
  FieldDrawer(const Layout& layout, const Recipe& recipe,
              const std::vector<std::string>& vocabulary, std::uint64_t most_cells, Random& random)
      : layout_(layout),
        recipe_(recipe),
        vocabulary_(vocabulary),
        random_(random),
        cells_left_(static_cast<std::int64_t>(most_cells)) {}

  CaseInput draw() {
    const Fields fields = layout_.declaration.fields();
    for (const Field* field : fields) {
      if (field->is_one_integer()) set_number(input_, field->name, draw_integer(*field));
    }
    // Lists come before single words, which are then taken from them.
    for (const Field* field : fields) {
      if (field->count) draw_list(*field);
    }
    for (const Field* field : fields) {
      if (!field->count && !field->is_one_integer()) {
        input_.fields[field->name].items = draw_row(*field, false);
      }
    }
    return std::move(input_);
  }

 private:
  std::pair<std::int64_t, std::int64_t> range_of(const Field& field, const Item& item) const {
    const std::int64_t low = input_.amount(item.range.low);
    std::int64_t high = input_.amount(item.range.high);
    const auto& largest = layout_.scenario.terms.largest;
    if (largest.contains(field.name)) high = std::min(high, largest.at(field.name));
    return {low, std::max(low, high)};
  }

  std::int64_t draw_integer(const Field& field) {
    const auto [low, high] = range_of(field, field.each[0]);
    const std::int64_t area = std::min(std::int64_t{recipe_.rows} * recipe_.cols, kLongestList);
    const std::int64_t items = area > 64 ? area : recipe_.rows + recipe_.cols - 1;
    if (layout_.is_side(field.name)) return draw_side(field.name, low, high);
    if (layout_.bounds.contains(field.name)) return std::clamp(items, low, high);
    if (!layout_.counts.contains(field.name)) return draw_value(field, field.each[0]);
    const std::int64_t wish =
        recipe_.style == Style::kScattered ? random_.between(0, 2 * items) : 2 * items;
    return std::clamp(std::min(wish, kLongestList), low, high);
  }

  std::int64_t draw_side(const std::string& name, std::int64_t low, std::int64_t high) {
    const std::int64_t wishes[] = {recipe_.cols, recipe_.rows, recipe_.levels};
    std::int64_t wish = 1;
    int axes = 0;  // a square board has one number for both
    for (std::size_t i = 0; i < layout_.sides.size() && i < 3; ++i) {
      if (layout_.sides[layout_.sides.size() - 1 - i].name == name && axes++ == 0) wish = wishes[i];
    }
    const auto cells = [&](std::int64_t side) {
      return axes == 1 ? side : axes == 2 ? side * side : side * side * side;
    };
    std::int64_t side = std::clamp(std::min<std::int64_t>(wish, 1 << 20), low, high);
    while (side > low && cells(side) > cells_left_) side -= 1 + side / 64;
    side = std::max(side, low);
    cells_left_ /= std::max<std::int64_t>(cells(side), 1);
    return side;
  }

  std::int64_t draw_value(const Field& field, const Item& item) {
    auto [low, high] = range_of(field, item);
    if (!recipe_.big_values && recipe_.rows != kLargest && item.range.high.name.empty()) {
      const std::int64_t centre = std::clamp<std::int64_t>(0, low, high);
      const std::int64_t reach = std::int64_t{recipe_.rows} * std::min(recipe_.cols, 1000);
      low = std::max(low, centre - reach);
      high = std::min(high, centre + reach);
    } else if (recipe_.big_values && !field.count) {
      // The corners of the board stand for the two ends of a range.
      const auto feeds = [&](const End& end) {
        return std::count(end.fields.begin(), end.fields.end(), &field) > 0;
      };
      const std::optional<Anchor>& anchor = feeds(layout_.goal) ? recipe_.goal : recipe_.start;
      if (anchor && (anchor->corner != 0 || feeds(layout_.start) || feeds(layout_.goal))) {
        return std::clamp(anchor->corner == 0 ? low : high - anchor->inset.row, low, high);
      }
    }
    if (field.count || !random_.percent(15)) return random_.between(low, high);
    return random_.percent(50) ? low : high;
  }

  // One letter away from a word that is known, so that ladders form.
  std::string new_word() {
    const bool first = bag_.empty() || (recipe_.style == Style::kScattered && random_.percent(15));
    std::string word = bag_.empty()                          ? random_.pick(vocabulary_)
                       : recipe_.style == Style::kSerpentine ? bag_.back()
                                                             : random_.pick(bag_);
    for (int changes = first ? 2 : 1; changes > 0; --changes) {
      const std::string& other = random_.pick(vocabulary_);
      const char letter = random_.pick(other);
      char& changed = word[random_.below(word.size())];
      if (is_ascii(letter) && is_ascii(changed)) changed = letter;
    }
    return word;
  }

  std::string draw_word(const Field& field, bool for_a_list) {
    if (!for_a_list) {
      if (!bag_.empty()) return random_.pick(bag_);
      return random_.percent(50) ? random_.pick(vocabulary_) : new_word();
    }
    if (field.each.size() > 1 && bag_.size() > 1 && random_.percent(65)) return random_.pick(bag_);
    return bag_.emplace_back(new_word());
  }

  Row draw_row(const Field& field, bool for_a_list) {
    Row row;
    for (const Item& item : field.each) {
      if (item.type == Item::Type::kInteger) row.emplace_back(draw_value(field, item));
      if (item.type == Item::Type::kWord) row.emplace_back(draw_word(field, for_a_list));
      if (item.type == Item::Type::kCell) row.emplace_back(Cell{});
    }
    return row;
  }

  // The ends of the edges of a lattice, a tree or a chain; none when they are to be random.
  std::vector<std::pair<std::int64_t, std::int64_t>> planned_edges(const Field& field) {
    std::vector<std::pair<std::int64_t, std::int64_t>> edges;
    if (recipe_.style == Style::kScattered || field.each.size() < 2 ||
        field.each[0].type != Item::Type::kInteger || field.each[1].type != Item::Type::kInteger) {
      return edges;
    }
    const auto [low, high] = range_of(field, field.each[0]);
    if (range_of(field, field.each[1]) != std::pair(low, high)) return edges;
    const std::int64_t count = std::min(high - low + 1, kLongestList);
    const auto width = static_cast<std::int64_t>(std::sqrt(static_cast<double>(count)));
    for (std::int64_t i = 1; i < count; ++i) {
      if (recipe_.style == Style::kOpen) {
        if (i % width != 0) edges.emplace_back(low + i - 1, low + i);
        if (i >= width) edges.emplace_back(low + i - width, low + i);
      } else {
        const bool chain = recipe_.style == Style::kSerpentine;
        edges.emplace_back(low + (chain ? i - 1 : random_.between(0, i - 1)), low + i);
      }
    }
    return edges;
  }

  // No edge or word comes twice, and no edge is a loop: problems often promise as much.
  void draw_list(const Field& field) {
    const Item::Type type = field.each[0].type;
    const bool distinct =
        type == Item::Type::kWord || (type == Item::Type::kInteger && field.each.size() > 1);
    const std::string& count_name = field.count->name;
    const bool may_be_shorter = !count_name.empty() && !layout_.bounds.contains(count_name) &&
                                !layout_.is_side(count_name) &&
                                used_counts_.insert(count_name).second;
    std::int64_t wanted = input_.amount(*field.count);
    const auto edges = planned_edges(field);
    if (may_be_shorter && type == Item::Type::kWord) wanted = std::min(wanted, kMostWords);
    if (may_be_shorter && !edges.empty() && recipe_.style != Style::kLoops) {
      wanted = std::min(wanted, std::ssize(edges));
    }
    std::set<Row> seen;
    std::vector<judge::Value>& items = input_.fields[field.name].items;
    std::int64_t made = 0;
    for (std::int64_t tries = 0; made < wanted && (!may_be_shorter || tries < 4 * wanted);
         ++tries) {
      Row row = draw_row(field, true);
      if (tries < std::ssize(edges)) {
        row[0] = edges[tries].first;
        row[1] = edges[tries].second;
      } else if (distinct && tries < 4 * wanted) {
        if (row.size() > 1 && row[0] == row[1]) continue;
        if (!edges.empty() && is_planned(edges, row)) continue;
        Row key(row.begin(), row.begin() + (row.size() > 1 ? 2 : 1));
        std::sort(key.begin(), key.end());
        if (!seen.insert(std::move(key)).second) continue;
      }
      items.insert(items.end(), row.begin(), row.end());
      ++made;
    }
    if (may_be_shorter) set_number(input_, count_name, made);
  }

  // The planned edges are in order of their second end.
  static bool is_planned(const std::vector<std::pair<std::int64_t, std::int64_t>>& edges,
                         const Row& row) {
    const auto [low, high] =
        std::minmax(std::get<std::int64_t>(row[0]), std::get<std::int64_t>(row[1]));
    const auto same_end =
        std::equal_range(edges.begin(), edges.end(), std::pair(low, high),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    return std::count(same_end.first, same_end.second, std::pair(low, high)) > 0;
  }

  const Layout& layout_;
  const Recipe& recipe_;
  const std::vector<std::string>& vocabulary_;
  Random& random_;
  std::int64_t cells_left_;
  CaseInput input_{.where = Where::named("a generated case")};
  std::vector<std::string> bag_;  // the words of this case's lists
  std::set<std::string> used_counts_;
};

}  // namespace

CaseInput draw_fields(const Layout& layout, const Recipe& recipe,
                      const std::vector<std::string>& vocabulary, std::uint64_t most_cells,
                      Random& random) {
  return FieldDrawer(layout, recipe, vocabulary, most_cells, random).draw();
}

}  // namespace lab::grading
