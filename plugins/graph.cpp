#include <bfslab/names.hpp>
#include <bfslab/rule.hpp>

#include <numeric>
#include <span>
#include <unordered_map>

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
  std::vector<std::string> names;  // of the vertices after the numbered ones
  std::unordered_map<std::string, State> named;
  std::optional<std::string> stray;  // an end of an edge that 'vertices' does not count

  // The edges from v are those from begins[v] up to begins[v + 1].
  std::vector<std::uint32_t> begins;
  std::vector<State> targets;
  std::vector<std::int64_t> prices;  // none if each is 1

  Graph() {
    const std::vector<State> ends = read_ends();
    if (numbered > 0 && !names.empty()) stray = names.front();
    // A route needs no list of the vertices, so there a count from 1 may go without 'origin'.
    if (numbered > 0 && first == 0) add_vertex(std::to_string(numbered));
    link(ends, row_costs());
  }

  std::vector<State> read_ends() {
    std::vector<State> ends;
    const std::span<const std::int64_t> numbers = param("edges").numbers();
    ends.reserve(numbers.size());
    for (const std::int64_t n : numbers) {
      ends.push_back(is_counted(n) ? static_cast<State>(n - first) : add_vertex(std::to_string(n)));
    }
    if (!numbers.empty()) return ends;
    for (const std::string& name : param("edges").texts()) ends.push_back(add_vertex(name));
    return ends;
  }

  // Counts the edges from each vertex, and then puts each in its place.
  void link(const std::vector<State>& ends, const std::vector<std::int64_t>& costs) {
    const auto each_edge = [&](auto visit) {
      for (std::size_t i = 0; i < ends.size(); i += 2) {
        visit(ends[i], ends[i + 1], i / 2);
        if (reversible && ends[i] != ends[i + 1]) visit(ends[i + 1], ends[i], i / 2);
      }
    };
    begins.resize(id_bound() + 2);
    each_edge([&](State from, State /*to*/, std::size_t /*row*/) { ++begins[from + 2]; });
    std::partial_sum(begins.begin(), begins.end(), begins.begin());
    targets.resize(begins.back());
    if (std::count(costs.begin(), costs.end(), 1) < std::ssize(costs)) prices.resize(begins.back());
    each_edge([&](State from, State to, std::size_t row) {
      const std::uint32_t at = begins[from + 1]++;
      targets[at] = to;
      if (has_costs()) prices[at] = costs[row];
    });
  }

  bool is_counted(std::int64_t number) const {
    return number >= first && number < first + numbered;
  }

  // 2 and 2.0 are one vertex.
  static std::string key(const std::string& name) {
    return bfslab::plain_number(name).value_or(name);
  }

  std::optional<State> find(const std::string& plain) const {
    const std::int64_t number = std::strtoll(plain.c_str(), nullptr, 10);
    if (is_counted(number) && std::to_string(number) == plain) return number - first;
    const auto found = named.find(plain);
    return found != named.end() ? std::optional(found->second) : std::nullopt;
  }

  State add_vertex(const std::string& name) {
    std::string plain = key(name);
    if (const std::optional<State> known = find(plain)) return *known;
    names.push_back(name);
    return named[std::move(plain)] = static_cast<State>(id_bound() - 1);
  }

  void moves(State from, CostedMoves& out) const {
    for (std::uint32_t at = begins[from]; at < begins[from + 1]; ++at) {
      out.add(targets[at], has_costs() ? prices[at] : 1);
    }
  }
  bool has_costs() const { return !prices.empty(); }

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
    if (const std::optional<State> vertex = find(key(name))) return *vertex;
    throw std::invalid_argument("there is no such vertex in 'edges', nor counted by 'vertices'");
  }
};

BFSLAB_RULE(Graph)
