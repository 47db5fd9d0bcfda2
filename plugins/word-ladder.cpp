// Words that differ in one letter share a pattern, such as "c?ld". Joining each word to its
// patterns finds its neighbours without comparing every pair.
#include <bfslab/name_table.hpp>
#include <bfslab/rule.hpp>

// A state is a word's place in the list.
struct WordLadder : bfslab::Rule<std::size_t> {
  static constexpr auto about = "Change one letter, to make another word of the list.";
  static inline const bfslab::Params params = {
      bfslab::text("words", "Every word allowed, start and goal too; A to Z count as a to z")
          .list()};
  static constexpr bool reversible = true;

  bfslab::NameTable words;
  bfslab::EdgeTable links;  // its vertices are the words, and after them the patterns

  WordLadder() {
    for (const std::string& word : param("words").texts()) words.add(lowercase(word));
    words.take_numbers();

    bfslab::NameTable patterns;
    std::vector<std::uint32_t> ends;
    for (std::uint32_t place = 0; place < words.size(); ++place) {
      const std::string word(words.name(place));
      for (std::size_t at = 0, end = 1; at < word.size(); at = end++) {
        while ((word[end] & 0xC0) == 0x80) ++end;  // in UTF-8, the rest of the same letter
        patterns.add(std::string(word).replace(at, end - at, 1, '\0'));
        ends.insert(ends.end(), {place, 0});
      }
    }
    const std::vector<std::uint32_t> numbers = patterns.take_numbers();
    for (std::size_t i = 0; i < numbers.size(); ++i) ends[2 * i + 1] = words.size() + numbers[i];
    links = {words.size() + patterns.size(), ends, /*both_ways=*/true};
  }

  void moves(State from, Moves& out) const {
    for (const std::size_t pattern : links.from(from)) {
      for (const State to : links.from(pattern)) {
        if (to != from) out.add(to);
      }
    }
  }

  static std::string lowercase(std::string word) {
    for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return word;
  }

  std::uint64_t id_bound() const { return words.size(); }
  std::string format(State place) const { return std::string(words.name(place)); }
  State parse(const std::string& word) const {
    if (const std::optional<State> place = words.find(lowercase(word))) return *place;
    throw std::invalid_argument("it is not one of the 'words'");
  }
};

BFSLAB_RULE(WordLadder)
