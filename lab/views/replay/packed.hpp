// Long lists, made short for a page. page/data.js unpacks them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace lab {

// Whole numbers as text, in base 26 with the lowest digit first. A number's last digit is a small
// letter and the others are capitals, so most of a search's numbers take one character.
class Packed {
 public:
  void add(std::uint64_t number) {
    for (; number >= 26; number /= 26) text_ += static_cast<char>('A' + number % 26);
    text_ += static_cast<char>('a' + number);
  }
  // 0, -1, 1, -2 and so on are written as 0, 1, 2, 3.
  void add_signed(std::int64_t number) {
    add(number < 0 ? 2 * static_cast<std::uint64_t>(-(number + 1)) + 1
                   : 2 * static_cast<std::uint64_t>(number));
  }
  const std::string& text() const { return text_; }
  // For a list whose length the page knows: it puts the zeros back.
  std::string without_last_zeros() const {
    std::size_t end = text_.find_last_not_of('a') + 1;
    if (end > 0 && text_[end - 1] < 'a') ++end;
    return text_.substr(0, end);
  }

 private:
  std::string text_;
};

// Numbers the distinct values in the order that they come.
template <class Value>
struct Numbering {
  std::map<Value, std::size_t> numbers;
  std::vector<Value> values;

  std::size_t of(const Value& value) {
    const auto [entry, fresh] = numbers.try_emplace(value, values.size());
    if (fresh) values.push_back(value);
    return entry->second;
  }
};

}  // namespace lab
