#include <bfslab/rule.hpp>

struct NumberLine : bfslab::Rule<std::int64_t> {
  static constexpr auto about = "A whole number, changed by steps such as -1, +1 and x2.";
  static inline const bfslab::Params params = {
      bfslab::text("moves", "Each is +N, -N, xN, or /N where N divides the number")
          .list()
          .by_default("-1 +1 x2"),
      bfslab::integer("min", "The lowest number on the line").by_default("0"),
      bfslab::integer("max", "The highest number on the line").by_default("100000")};

  struct Step {
    char sign;
    int by;
  };
  const State min = param("min").integer(), max = param("max").integer();
  std::vector<Step> steps;

  NumberLine() {
    if (min > max) throw std::invalid_argument("'min' is above 'max'");
    for (const std::string& text : param("moves").texts()) steps.push_back(read_step(text));
  }

  Step read_step(const std::string& text) const {
    const bool bare = text.find_first_of("+-x*/") != 0;  // 3 is +3
    try {
      const Step step{bare ? '+' : text[0], parse_as<int>(text.substr(bare ? 0 : 1))};
      if (step.sign != '/' || step.by != 0) return step;
    } catch (const std::invalid_argument&) {  // the message below says more
    }
    throw std::invalid_argument("'moves' has '" + text + "'; write each like +1, -1, x2 or /2");
  }

  void moves(State n, Moves& out) const {
    for (const auto [sign, by] : steps) {
      if (sign == '/' && n % by != 0) continue;
      const State to = sign == '+' ? n + by : sign == '-' ? n - by : sign == '/' ? n / by : n * by;
      if (to >= min && to <= max) out.add(to, sign, by);
    }
  }

  void validate(State n) const {
    if (n >= min && n <= max) return;
    // To translate: "the line runs from {1} to {2}, its 'min' and 'max'"
    throw std::invalid_argument("the line runs from " + text_of(min) + " to " + text_of(max) +
                                ", its 'min' and 'max'");
  }

  std::uint64_t id(State n) const { return n - min; }
  State state(std::uint64_t id) const { return static_cast<State>(id) + min; }
  std::uint64_t id_bound() const { return max - min + 1; }
};

BFSLAB_RULE(NumberLine)
