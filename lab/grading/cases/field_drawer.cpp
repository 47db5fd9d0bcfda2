#include "grading/cases/field_drawer.hpp"

#include <algorithm>

#include "grading/cases/edge_plans.hpp"
#include "judge/promises.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

using judge::Field;
using judge::Item;
using Row = std::vector<judge::Value>;

constexpr std::int64_t kMostWords = 2000;

class FieldDrawer {
 public:
  FieldDrawer(const Layout& layout, const Recipe& recipe, const Vocabulary& vocabulary,
              std::uint64_t most_cells, Random& random)
      : layout_(layout),
        recipe_(recipe),
        vocabulary_(vocabulary),
        random_(random),
        cells_left_(static_cast<std::int64_t>(most_cells) / recipe.divisor),
        // One kind of list is as long as may be. Lists are slow to make, so the others are shorter.
        longest_list_(std::max<std::int64_t>(
            recipe.style == Style::kLoops ? cells_left_ / 2 : 100'000 / recipe.divisor, 1)) {}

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
  Layout::Span range_of(const Field& field, const Item& item) const {
    return layout_.range_of(field, item, input_);
  }

  std::int64_t draw_integer(const Field& field) {
    const auto [low, high] = range_of(field, field.each[0]);
    const std::int64_t area = std::min(std::int64_t{recipe_.rows} * recipe_.cols, longest_list_);
    const std::int64_t items = area > 64 ? area : recipe_.rows + recipe_.cols - 1;
    if (layout_.is_side(field.name)) return draw_side(field.name, low, high);
    if (field.name == layout_.query_count) return low;  // each query is drawn alone
    if (layout_.bounds.contains(field.name)) {
      const bool is_a_side = layout_.states_are_points && !layout_.counts.contains(field.name);
      return std::clamp(is_a_side ? recipe_.rows / recipe_.divisor : items, low, high);
    }
    if (!layout_.counts.contains(field.name)) return draw_value(field, field.each[0]);
    const std::int64_t most = std::clamp(std::min(2 * items, longest_list_), low, high);
    if (recipe_.style == Style::kScattered) return random_.between(low, most);
    const Fields fields = layout_.declaration.fields();
    const bool links = std::any_of(fields.begin(), fields.end(), [&](const Field* list) {
      return list->count && list->count->name == field.name &&
             (layout_.holds_edges(*list) || layout_.holds_walks(*list) ||
              list->each[0].type == Item::Type::kWord);
    });
    // Other lists are mostly obstacles, of which a full one leaves nothing to search.
    if (links || recipe_.style == Style::kLoops) return most;
    return recipe_.style == Style::kOpen ? low : std::max(low, most / 4);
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
    if (item.range.high.name.empty() && !field.count) high = low + (high - low) / recipe_.divisor;
    // A list of small steps, or of equal ones, makes a long route.
    if (field.count && field.each.size() == 1 && !must_differ(field) && high > 1) {
      if (recipe_.style == Style::kSerpentine) return std::max<std::int64_t>(low, 1);
      high = std::min(high, std::max<std::int64_t>(low, 0) + std::min(widest_step_, high));
    }
    if (recipe_.top_costs && layout_.has_cost_column(field) && &item == &field.each[2]) {
      return random_.between(high - (high - low) / 20, high);
    }
    if (!recipe_.big_values && recipe_.rows != kLargest && item.range.high.name.empty()) {
      const std::int64_t centre = std::clamp<std::int64_t>(0, low, high);
      const std::int64_t reach = layout_.states_are_points
                                     ? recipe_.rows / (low < 0 ? 2 : 1) + 1
                                     : std::int64_t{recipe_.rows} * std::min(recipe_.cols, 1000);
      low = std::max(low, centre - reach);
      high = std::min(high, centre + reach);
    } else if (recipe_.big_values && !field.count) {
      // The corners of the board stand for the two ends of a range.
      const auto feeds = [&](const End& end) {
        return std::count(end.fields.begin(), end.fields.end(), &field) > 0;
      };
      // A rule may take its two ends as parameters.
      const bool is_a_vertex = !item.range.high.name.empty() && layout_.rule_has_the_ends();
      if (is_a_vertex && recipe_.start) return vertices_drawn_++ == 0 ? low : high;
      const std::optional<Anchor>& anchor = feeds(layout_.goal) ? recipe_.goal : recipe_.start;
      if (anchor && (anchor->corner != 0 || feeds(layout_.start) || feeds(layout_.goal))) {
        return std::clamp(anchor->corner == 0 ? low : high - anchor->inset.row, low, high);
      }
    }
    if (recipe_.rows == kLargest && !field.count && item.range.high.name.empty() &&
        random_.percent(50)) {
      low = high - (high - low) / 20;
    }
    if (field.count || !random_.percent(15)) return random_.between(low, high);
    return random_.percent(50) ? low : high;
  }

  // One letter away from a word that is known, so that ladders form.
  std::string new_word() {
    const bool first = bag_.empty() || (recipe_.style == Style::kScattered && random_.percent(15));
    std::string word = bag_.empty()                          ? random_.pick(vocabulary_.words)
                       : recipe_.style == Style::kSerpentine ? bag_.back()
                                                             : random_.pick(bag_);
    for (int changes = first ? 2 : 1; changes > 0; --changes) {
      const std::string& other = random_.pick(vocabulary_.words);
      const char letter = random_.pick(other);
      char& changed = word[random_.below(word.size())];
      if (is_ascii(letter) && is_ascii(changed)) changed = letter;
    }
    return word;
  }

  std::string draw_word(const Field& field, bool for_a_list) {
    if (const auto choices = layout_.choices_of(field); !choices.empty()) {
      return random_.pick(choices);
    }
    if (!for_a_list) {
      // A word that is only read, or is a part of a state, cannot be made up.
      const auto shown = vocabulary_.by_field.find(field.name);
      const bool is_state =
          layout_.start.fields == Fields{&field} || layout_.goal.fields == Fields{&field};
      if (shown != vocabulary_.by_field.end() && (!is_state || field.each.size() > 1) &&
          bag_.empty()) {
        return random_.pick(shown->second);
      }
      if (!bag_.empty())
        return vocabulary_.has_unlisted_word && random_.percent(15) ? new_word()
                                                                    : random_.pick(bag_);
      return random_.percent(50) ? random_.pick(vocabulary_.words) : new_word();
    }
    if (field.each.size() > 1 && bag_.size() > 1 && (has_all_names_ || random_.percent(65)))
      return random_.pick(bag_);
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

  // The same shapes, between the places of words in the bag, which it fills.
  std::vector<PlannedEdge> edges_between_names(const Field& field, std::int64_t most_edges) {
    if (recipe_.style == Style::kScattered || !layout_.choices_of(field).empty() || !bag_.empty())
      return {};
    const std::int64_t wanted =
        std::min({input_.amount(*field.count) / 2 + 1, most_edges, kMostWords});
    std::set<std::string> seen;
    for (std::int64_t tries = 0; std::ssize(bag_) < wanted && tries < 20 * wanted; ++tries) {
      if (std::string word = new_word(); seen.insert(word).second) bag_.push_back(std::move(word));
    }
    has_all_names_ = true;
    return connected_edges(recipe_.style, {0, std::ssize(bag_) - 1}, random_);
  }

  // Those that come first; any more are random.
  std::vector<PlannedEdge> planned_edges(const Field& field, std::int64_t most_edges) {
    if (!layout_.holds_edges(field)) return {};
    if (field.each[0].type == Item::Type::kWord) return edges_between_names(field, most_edges);
    if (field.each[0].type == Item::Type::kCell) return {};
    auto [low, high] = range_of(field, field.each[1]);
    // In rows that list only higher neighbours, the last vertex has no row.
    const auto [first_low, first_high] = range_of(field, field.each[0]);
    if (first_low != low || first_high > high || first_high < high - 1) return {};
    const bool must_connect = layout_.must_connect(field);
    if (recipe_.style == Style::kScattered && !must_connect) return {};
    high = std::min(high, low + longest_list_ - 1);
    if (recipe_.style == Style::kFunnel) {
      if (!layout_.has_cost_column(field)) return {};
      return funnel_edges({low, high}, range_of(field, field.each[2]), most_edges);
    }
    if (recipe_.style == Style::kLayers) {
      std::optional<std::int64_t> cost;
      if (layout_.has_cost_column(field)) cost = range_of(field, field.each[2]).second;
      return layered_edges({low, high}, cost);
    }
    std::vector<PlannedEdge> edges = connected_edges(recipe_.style, {low, high}, random_);
    if (must_connect && std::ssize(edges) > most_edges) {
      edges = connected_edges(Style::kCarved, {low, high}, random_);
    }
    // Some styles keep their direction, so that one-way edges make long routes too.
    const bool may_turn = recipe_.style == Style::kCarved || recipe_.style == Style::kLoops;
    const int turned = may_turn && (!layout_.promises_a_route() || random_.percent(30)) ? 50 : 0;
    for (PlannedEdge& edge : edges) {
      if (random_.percent(turned)) std::swap(edge.from, edge.to);
    }
    return edges;
  }

  bool must_differ(const Field& field) const {
    const auto& groups = layout_.promises.distinct;
    const auto names_it = [&](const std::vector<judge::Term>& terms) {
      return std::count(terms.begin(), terms.end(), judge::Term{field.name}) > 0 &&
             judge::list_named({field.name}, layout_.declaration, terms.size() == 1) != nullptr;
    };
    return std::any_of(groups.begin(), groups.end(), names_it);
  }

  // For a goal among the last vertices, which is to be out of reach.
  bool crosses_to_the_goal(const Field& field, const Row& row) const {
    if (!recipe_.shut_goal || field.each[0].type != Item::Type::kInteger) return false;
    const auto [low, high] = range_of(field, field.each[0]);
    const std::int64_t cut = high - (high - low) / 10;
    return (std::get<std::int64_t>(row[0]) < cut) != (std::get<std::int64_t>(row[1]) < cut);
  }

  // A loop, or the ends of an earlier edge, if the teacher's own cases have such edges.
  bool make_odd_edge(const Field& field, const std::vector<Row>& earlier, Row& row) {
    const auto shown = vocabulary_.odd_edges.find(field.name);
    if (shown == vocabulary_.odd_edges.end() || earlier.empty() || !random_.percent(15))
      return false;
    const Row& other = random_.pick(earlier);
    const OddEdge kind = random_.pick(std::vector(shown->second.begin(), shown->second.end()));
    if (kind != OddEdge::kLoop && other[0] == other[1]) return false;
    row[0] = other[kind == OddEdge::kOpposite ? 1 : 0];
    row[1] = other[kind == OddEdge::kRepeat ? 1 : 0];
    return true;
  }

  // Adds random rows up to `wanted`. Unless `is_exact`, it may stop short. No edge or word comes
  // twice, and no edge is a loop: problems often promise as much.
  void add_rows(const Field& field, std::int64_t wanted, bool is_exact, std::vector<Row>& rows) {
    const Item::Type type = field.each[0].type;
    const bool of_edges = layout_.holds_edges(field);
    const bool distinct = type != Item::Type::kCell &&
                          (field.each.size() > 1 || must_differ(field) ||
                           (type == Item::Type::kWord && layout_.choices_of(field).empty()));
    const auto key_of = [&](const Row& row) {
      return of_edges ? Row{std::min(row[0], row[1]), std::max(row[0], row[1])} : row;
    };
    const bool of_walks = layout_.holds_walks(field);
    const Neighbours neighbours =
        of_walks ? neighbours_in(*layout_.edge_list(), input_) : Neighbours();
    std::set<Row> seen;
    for (std::size_t i = 0; i < rows.size() && std::ssize(rows) < wanted; ++i) {
      seen.insert(key_of(rows[i]));
    }
    // The last few values of a permutation take many tries.
    const std::int64_t most_tries = (must_differ(field) && is_exact ? 30 : 4) * wanted;
    for (std::int64_t tries = 0; std::ssize(rows) < wanted && (is_exact || tries < most_tries);
         ++tries) {
      Row row = draw_row(field, true);
      if (of_walks && !make_walk(neighbours, row, random_) && !is_exact) continue;
      if (distinct && tries < most_tries && !make_odd_edge(field, rows, row) &&
          ((of_edges && row[0] == row[1]) || !seen.insert(key_of(row)).second)) {
        continue;
      }
      rows.push_back(std::move(row));
    }
  }

  void draw_list(const Field& field) {
    const std::string& count_name = field.count->name;
    const bool is_exact = count_name.empty() || layout_.bounds.contains(count_name) ||
                          layout_.is_side(count_name) || !used_counts_.insert(count_name).second;
    std::int64_t wanted = input_.amount(*field.count);
    const std::int64_t most = is_exact ? wanted : layout_.most_of(count_name, input_);
    std::vector<Row> rows;
    for (const PlannedEdge& edge : planned_edges(field, most)) {
      if (std::ssize(rows) == most) break;
      Row& row = rows.emplace_back(draw_row(field, true));
      const bool of_words = field.each[0].type == Item::Type::kWord;
      row[0] = of_words ? judge::Value(bag_[edge.from]) : edge.from;
      row[1] = of_words ? judge::Value(bag_[edge.to]) : edge.to;
      if (edge.cost) row[2] = *edge.cost;
    }
    const std::array<std::int64_t, 6> steps = {3, 5, 9, wanted / 4 + 2, INT64_MAX, INT64_MAX};
    widest_step_ = random_.pick(steps);
    if (!is_exact && field.each[0].type == Item::Type::kWord) wanted = std::min(wanted, kMostWords);
    const bool adds_edges = recipe_.style == Style::kLoops || recipe_.style == Style::kScattered;
    if (is_exact || adds_edges || (rows.empty() && recipe_.style != Style::kFunnel)) {
      add_rows(field, wanted, is_exact, rows);
    }
    if (layout_.holds_edges(field)) {
      std::erase_if(rows,
                    [&](const Row& row) { return !is_exact && crosses_to_the_goal(field, row); });
      // In their order of distance, one pass over the edges would do.
      if (random_.percent(70)) random_.shuffle(rows);
    }
    Row items;
    for (const Row& row : rows) items.insert(items.end(), row.begin(), row.end());
    set_rows(field, std::move(items), input_);
  }

  const Layout& layout_;
  const Recipe& recipe_;
  const Vocabulary& vocabulary_;
  Random& random_;
  std::int64_t cells_left_, longest_list_;
  int vertices_drawn_ = 0;
  bool has_all_names_ = false;            // the bag holds every vertex
  std::int64_t widest_step_ = INT64_MAX;  // in the current list
  CaseInput input_{.where = Where::named("a generated case")};
  std::vector<std::string> bag_;  // the words of this case's lists
  std::set<std::string> used_counts_;
};

}  // namespace

CaseInput draw_fields(const Layout& layout, const Recipe& recipe, const Vocabulary& vocabulary,
                      std::uint64_t most_cells, Random& random) {
  return FieldDrawer(layout, recipe, vocabulary, most_cells, random).draw();
}

}  // namespace lab::grading
