#include <bfslab/rule.hpp>

// Two copies of the roads, one for before the flight and one for after. Flights join the copies.
struct Traveller {
  int city;  // from 0
  int flights_taken;
};

struct FreeFlight : bfslab::Rule<Traveller> {
  static constexpr auto about = "Pay for two-way roads, and take at most one one-way flight free.";
  static inline const bfslab::Params params = {
      bfslab::integer("cities", "How many there are, numbered from 0").between(1, 4'000'000),
      bfslab::integer("roads", "Each as [city, city, cost]").between(0, 1'000'000'000).table(3),
      bfslab::integer("flights", "Each as [from, to]").between(0, 4'000'000).table(2),
      bfslab::integer("from", "The city to start in").between(0, 4'000'000),
      bfslab::integer("to", "The city to reach").between(0, 4'000'000)};

  struct Road {
    int to;
    std::int64_t cost;
  };
  const int cities = static_cast<int>(param("cities").integer());
  const int home = city(param("from").integer()), destination = city(param("to").integer());
  std::vector<std::vector<Road>> roads = std::vector<std::vector<Road>>(cities);
  std::vector<std::vector<int>> flights = std::vector<std::vector<int>>(cities);

  FreeFlight() {
    const std::vector<std::int64_t> road = param("roads").integers(),
                                    flight = param("flights").integers();
    for (std::size_t i = 0; i < road.size(); i += 3) {
      const int a = city(road[i]), b = city(road[i + 1]);
      roads[a].push_back({b, road[i + 2]});
      roads[b].push_back({a, road[i + 2]});
    }
    for (std::size_t i = 0; i < flight.size(); i += 2) {
      flights[city(flight[i])].push_back(city(flight[i + 1]));
    }
  }

  int city(std::int64_t number) const {
    if (number >= 0 && number < cities) return static_cast<int>(number);
    // To translate: "there is no city {1} among the 'cities'"
    throw std::invalid_argument("there is no city " + std::to_string(number) +
                                " among the 'cities'");
  }

  void moves(Traveller from, CostedMoves& out) const {
    for (const Road& road : roads[from.city]) {
      // To translate: "drive to {1}"
      out.add({road.to, from.flights_taken}, road.cost, "drive to ", road.to);
    }
    if (from.flights_taken > 0) return;
    // To translate: "fly to {1}"
    for (const int to : flights[from.city]) out.add({to, 1}, 0, "fly to ", to);
  }

  std::vector<Traveller> starts() const { return {{home, 0}}; }
  bool is_goal(Traveller state) const { return state.city == destination; }
  void validate(Traveller state) const {
    city(state.city);
    if (state.flights_taken == 0 || state.flights_taken == 1) return;
    throw std::invalid_argument("a state is a city, and 0 or 1 for the flights taken");
  }

  static std::uint64_t id(Traveller state) { return 2ULL * state.city + state.flights_taken; }
  static Traveller state(std::uint64_t id) {
    return {static_cast<int>(id / 2), static_cast<int>(id % 2)};
  }
  std::uint64_t id_bound() const { return 2ULL * cities; }
};

BFSLAB_RULE(FreeFlight)
