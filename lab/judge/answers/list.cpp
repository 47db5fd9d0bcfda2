// The answers that are a list of numbers.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include "core/message.hpp"
#include "core/places.hpp"
#include "judge/answers/answer.hpp"
#include "judge/case_input.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

// The digits of each number below 1,000, and in the fourth byte how many they are.
constexpr auto kSmallNumbers = [] {
  std::array<std::array<char, 4>, 1000> all{};
  for (std::size_t number = 0; number < all.size(); ++number) {
    const int count = number < 10 ? 1 : number < 100 ? 2 : 3;
    all[number][3] = static_cast<char>(count);
    for (std::size_t at = count, rest = number; at-- > 0; rest /= 10)
      all[number][at] = static_cast<char>('0' + rest % 10);
  }
  return all;
}();

// Needs room for 20 characters. Returns the end.
char* write_number(char* at, std::uint64_t value) {
  if (value >= kSmallNumbers.size())
    return std::to_chars(at, at + 20, static_cast<std::int64_t>(value)).ptr;
  std::memcpy(at, kSmallNumbers[value].data(), 4);
  return at + kSmallNumbers[value][3];
}

class ListPrinter {
 public:
  ListPrinter(const Question& question, const ValuesTemplate& form, std::string& text,
              std::vector<ListAnswer::Mark>* marks)
      : question_(question), form_(form), text_(text), marks_(marks) {}

  void add_table(const std::vector<std::uint64_t>& table) {
    const Places& places = places_.emplace(question_.space);
    const Query& query = question_.query;
    std::vector<bool> is_start(form_.start ? places.size() : 0);
    for (std::size_t i = 0; form_.start && i < query.starts.size(); ++i) {
      if (const std::optional<Place> place = places.of(query.starts[i])) is_start[*place] = true;
    }
    const auto add_place = [&](Place place) {
      if (form_.start && is_start[place]) return add(*form_.start, place);
      if (table[place] != kNotReached) return add(table[place], place);
      add(word_for(place), place);
    };
    if (query.targets) return places.each_target(query, add_place);
    const bool is_bare = marks_ == nullptr && !form_.start && form_.between.size() == 1 &&
                         form_.each.size() == 1 && form_.each[0].placeholder == kValue &&
                         form_.each[0].width == 0;
    text_.reserve(text_.size() + 4 * places.size());
    const std::size_t row_size = places.grid() != nullptr ? places.grid()->cols : places.size();
    for (Place place = 0; place < places.size();) {
      for (const std::size_t end = place + row_size; place < end;) {
        add_place(place++);
        if (is_bare && between_ == &form_.between)
          place += add_bare_numbers(std::span(table).subspan(place, end - place));
      }
      between_ = has_entry_ ? &form_.between_rows : nullptr;
    }
  }

  void add_sizes(std::vector<std::uint64_t> sizes) {
    using Order = ValuesTemplate::Order;
    if (form_.order != Order::kAsFound) std::sort(sizes.begin(), sizes.end());
    if (form_.order == Order::kDescending) std::reverse(sizes.begin(), sizes.end());
    for (Place i = 0; i < sizes.size(); ++i) add(sizes[i], i);
  }

 private:
  // The usual entries, kept quick: each is one character and a number. Stops at a place that is not
  // reached, or once its buffer is full, and returns how many it added.
  std::size_t add_bare_numbers(std::span<const std::uint64_t> values) {
    constexpr std::size_t kMost = 256, kLongest = 21;
    std::array<char, kMost * kLongest> buffer;  // NOLINT(*-member-init): it is written first
    const char between = form_.between[0];
    char* end = buffer.data();
    std::size_t count = 0;
    for (; count < std::min(values.size(), kMost) && values[count] != kNotReached; ++count) {
      *end++ = between;
      end = write_number(end, values[count]);
    }
    text_.append(buffer.data(), end - buffer.data());
    return count;
  }

  const std::string& word_for(Place place) const {
    const bool is_wall = places_->is_wall(place);
    if (is_wall && form_.wall) return *form_.wall;
    if (form_.unreached) return *form_.unreached;
    throw NoWordError(
        tr(is_wall ? tr_later("{place} is a wall, but the output has no word for one ('wall')")
                   : tr_later("{place} cannot be reached, but the problem promises that it can, so "
                              "the output has no word for that ('unreached')"),
           {{"place", places_->name(place)}}));
  }

  void add(std::uint64_t value, Place place) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(),
                                    static_cast<std::int64_t>(value))
                          .ptr;
    add(std::string_view(digits.data(), end - digits.data()), place);
  }

  void add(std::string_view word, Place place) {
    if (word.empty()) return;
    if (between_ != nullptr) text_ += *between_;
    between_ = &form_.between;
    has_entry_ = true;
    for (const Piece& piece : form_.each) {
      if (piece.placeholder.empty()) {
        text_ += piece.text;
      } else if (piece.placeholder != kValue) {
        text_ += piece.padded(part_of(place, piece.placeholder));
      } else {
        const auto blanks =
            static_cast<std::size_t>(std::max(piece.width - std::ssize(word), std::ptrdiff_t{0}));
        if (marks_ != nullptr) marks_->push_back({text_.size() + blanks, place});
        if (piece.width == 0) text_ += word;
        if (piece.width != 0) text_ += piece.padded(std::string(word));
      }
    }
  }

  std::string part_of(Place place, const std::string& part) const {
    if (!places_) return std::to_string(place + 1);  // a region's number
    return part_of_state(question_.declaration, question_.space, *places_->state_at(place), part);
  }

  static constexpr std::string_view kValue = "value";

  const Question& question_;
  const ValuesTemplate& form_;
  std::string& text_;
  std::vector<ListAnswer::Mark>* marks_;
  std::optional<Places> places_;
  const std::string* between_ = nullptr;  // what comes before the next entry
  bool has_entry_ = false;
};

// A number, or one of the template's words. Empty if neither comes next.
std::string take_value(const ValuesTemplate& form, OutputCursor& at) {
  for (const std::optional<std::string>& word : {form.unreached, form.wall, form.start}) {
    if (word && !word->empty() && !is_digit(word->back()) && at.take(*word)) return *word;
  }
  const std::string_view rest = at.text.substr(at.position);
  std::string digits(rest.substr(0, rest.find_first_not_of("-0123456789")));
  at.take(digits);
  return digits;
}

// Its value; empty if no entry comes next.
std::string take_entry(const ValuesTemplate& form, OutputCursor& at) {
  std::string value;
  for (const Piece& piece : form.each) {
    if (piece.width > 0) at.skip_blanks();
    if (piece.placeholder == "value") {
      value = take_value(form, at);
    } else if (piece.placeholder.empty() ? !at.take(piece.text) : take_value({}, at).empty()) {
      return "";
    }
    if (piece.width < 0) at.skip_blanks();
  }
  return value;
}

}  // namespace

const ListAnswer kDistancesAnswer({"distances", Status::kExplored,
                                   tr_later("the distance from {start} to each place"), true,
                                   Ask::kDistances,
                                   tr_later("the distance from {start} to each target")},
                                  true);
const ListAnswer kRouteCountsAnswer(
    {"routes", Status::kExplored,
     tr_later("the number of shortest routes from {start} to each place"), true, Ask::kRouteCounts,
     tr_later("the number of shortest routes from {start} to each target")},
    true);
const ListAnswer kLabelsAnswer(
    {"labels", Status::kExplored,
     tr_later(
         "the number of each place's region, counted from 1 in the order of their first places"),
     true, Ask::kRegions},
    true);
const ListAnswer kSizesAnswer({"sizes", Status::kExplored, tr_later("the size of each region"),
                               true, Ask::kRegions},
                              false);

void ListAnswer::append(const Question& question, const Result& result, std::string& text,
                        std::vector<Mark>* marks) const {
  ListPrinter printer(question, form(question.declaration.output), text,
                      of_places ? marks : nullptr);
  if (of_places) printer.add_table(result.table);
  if (!of_places) printer.add_sizes(result.region_sizes);
}

std::string ListAnswer::print(const Question& question, const Result& result) const {
  std::string text;
  append(question, result, text, nullptr);
  return text;
}

std::optional<std::string> ListAnswer::parse(const Question& question, OutputCursor& at) const {
  const ValuesTemplate& list = form(question.declaration.output);
  std::string words;
  const auto take_after = [&](const std::string& between) {
    const std::size_t before = at.position;
    const std::string value = at.take(between) ? take_entry(list, at) : "";
    if (value.empty()) at.position = before;
    if (!value.empty()) words += value + ' ';
    return !value.empty();
  };
  for (bool more = take_after(""); more;) {
    more = take_after(list.between) || take_after(list.between_rows);
  }
  return words;
}

}  // namespace lab::judge
