#include "language/plural_forms.hpp"

#include <stdexcept>
#include <string>

#include "text/strings.hpp"

namespace lab {
namespace {

using Number = std::uint64_t;

constexpr std::size_t kLongestFormula = 500;

struct Operator {
  std::string_view sign;
  int strength;
  Number (*apply)(Number, Number);
};

// Those that the formulas in gettext's manual use.
constexpr Operator kOperators[] = {
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b; }},
    {"%", 5, [](Number a, Number b) -> Number { return b == 0 ? 0 : a % b; }},
};

class Formula {
 public:
  Formula(std::string_view text, Number n) : rest_(trim(text)), n_(n) {}

  Number whole() {
    require(rest_.size() <= kLongestFormula);  // which bounds the recursion
    const Number value = choice();
    require(rest_.empty());
    return value;
  }

 private:
  Number choice() {
    const Number condition = operation(0);
    if (!take("?")) return condition;
    const Number yes = choice();
    require(take(":"));
    const Number no = choice();
    return condition != 0 ? yes : no;
  }

  // Takes the operators that bind more strongly than `around`.
  Number operation(int around) {
    Number value = operand();
    for (bool more = true; more;) {
      more = false;
      for (const Operator& one : kOperators) {
        if (one.strength <= around || !take(one.sign)) continue;
        value = one.apply(value, operation(one.strength));
        more = true;
        break;
      }
    }
    return value;
  }

  Number operand() {
    if (take("n")) return n_;
    if (take("(")) {
      const Number value = choice();
      require(take(")"));
      return value;
    }
    require(!rest_.empty() && is_digit(rest_[0]));
    Number value = 0;
    for (; !rest_.empty() && is_digit(rest_[0]); rest_.remove_prefix(1))
      value = value * 10 + (rest_[0] - '0');
    rest_ = trim(rest_);
    return value;
  }

  bool take(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_ = trim(rest_.substr(sign.size()));
    return true;
  }

  void require(bool holds) const {
    if (!holds)
      throw std::runtime_error("a catalogue's Plural-Forms is wrong at " + in_quotes(rest_));
  }

  std::string_view rest_;
  Number n_;
};

}  // namespace

std::uint64_t plural_form(std::string_view formula, std::uint64_t n) {
  return Formula(formula, n).whole();
}

}  // namespace lab
