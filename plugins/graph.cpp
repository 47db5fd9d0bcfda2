#include <bfslab/name_table.hpp>
#include <bfslab/names.hpp>
#include <bfslab/rule.hpp>

#include <span>

// A state is a vertex's place in order: first those that 'vertices' counts, then any other names.
struct Graph : bfslab::Rule<std::uint32_t> {
  static constexpr auto about = "Follow one edge of a graph, whose vertices are names or numbers.";
  static inline const bfslab::Params params = {
      bfslab::text("edges", "The edges as [from, to] or [from, to, cost]").table(2).with_costs(),
      bfslab::flag("directed", "Whether an edge leads one way only"),
      bfslab::integer("vertices", "How many there are, if they are numbered from 'origin'")
          .between(0, 4'000'000)
          .by_default("0")};

  const bool reversible = !param("directed").flag();
  const std::int64_t first = map.origin(), numbered = param("vertices").integer();
  std::vector<std::string> names;    // of the vertices after the numbered ones
  bfslab::NameTable keys;            // of those names
  std::optional<std::string> stray;  // an end of an edge that 'vertices' does not count
  bfslab::EdgeTable table;

  Graph() {
    const std::vector<State> ends = read_ends();
    if (numbered > 0 && !names.empty()) stray = names.front();
    // A route needs no list of the vertices, so there a count from 1 may go without 'origin'.
    if (numbered > 0 && first == 0) add_vertices({std::to_string(numbered)});
    table = {id_bound(), ends, /*both_ways=*/reversible, row_costs()};
  }

  std::vector<State> read_ends() {
    const std::span<const std::int64_t> numbers = param("edges").numbers();
    std::vector<State> ends(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (!is_counted(numbers[i])) return add_vertices(param("edges").texts());
      ends[i] = static_cast<State>(numbers[i] - first);
    }
    if (ends.empty()) ends = add_vertices(param("edges").texts());
    return ends;
  }

  // Gives the vertex of each name.
  std::vector<State> add_vertices(const std::vector<std::string>& written) {
    std::vector<State> vertices(written.size());
    std::vector<std::size_t> not_counted;
    for (std::size_t i = 0; i < written.size(); ++i) {
      const std::string plain = key(written[i]);
      if (const std::optional<State> vertex = counted(plain)) {
        vertices[i] = *vertex;
      } else {
        keys.add(plain);
        not_counted.push_back(i);
      }
    }
    auto i = not_counted.begin();
    for (const std::uint32_t number : keys.take_numbers()) {
      if (number == names.size()) names.push_back(written[*i]);
      vertices[*i++] = static_cast<State>(numbered + number);
    }
    return vertices;
  }

  bool is_counted(std::int64_t number) const {
    return number >= first && number < first + numbered;
  }

  // 2 and 2.0 are one vertex.
  static std::string key(const std::string& name) {
    return bfslab::plain_number(name).value_or(name);
  }

  std::optional<State> counted(const std::string& plain) const {
    const std::int64_t number = std::strtoll(plain.c_str(), nullptr, 10);
    if (is_counted(number) && std::to_string(number) == plain) return number - first;
    return std::nullopt;
  }

  void moves(State from, CostedMoves& out) const {
    for (std::size_t edge = table.first(from); edge < table.first(from + 1); ++edge) {
      out.add(table.to(edge), table.cost(edge));
    }
  }
  bool has_costs() const { return table.has_costs(); }
  // This promises that `moves` is exactly the table, so that a search can do without it. If you
  // copy this rule and change `moves`, delete it.
  const bfslab::EdgeTable& edges() const { return table; }

  std::uint64_t id_bound() const { return numbered + names.size(); }
  std::uint64_t place_count() const {
    if (!stray) return numbered > 0 ? numbered : names.size();
    throw std::invalid_argument("an edge has the vertex " + *stray + ", but the vertices are " +
                                format(0) + " to " + format(numbered - 1) +
                                (first == 0 ? "; to count from 1, give 'origin: 1'" : ""));
  }
  std::string format(State vertex) const {
    return vertex < numbered ? std::to_string(vertex + first) : names[vertex - numbered];
  }
  State parse(const std::string& name) const {
    if (const std::optional<State> vertex = counted(key(name))) return *vertex;
    if (const std::optional<State> number = keys.find(key(name))) return numbered + *number;
    throw std::invalid_argument("there is no such vertex in 'edges', nor counted by 'vertices'");
  }
};

BFSLAB_RULE(Graph)
