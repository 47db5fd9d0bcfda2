// Words that differ in one letter share a pattern, such as "c?ld". Grouping the words by pattern
// finds each one's neighbours without comparing every pair.
#include <bfslab/rule.hpp>

#include <unordered_map>

// A state is a word's place in the list.
struct WordLadder : bfslab::Rule<std::size_t> {
  static constexpr auto about = "Change one letter, to make another word of the list.";
  static inline const bfslab::Params params = {
      bfslab::text("words", "Every word allowed, start and goal too; A to Z count as a to z")
          .list()};
  static constexpr bool reversible = true;

  std::vector<std::string> words;
  std::unordered_map<std::string, State> places;
  std::unordered_map<std::string, std::vector<State>> groups;

  WordLadder() {
    for (const std::string& word : param("words").texts()) {
      if (!places.emplace(lowercase(word), words.size()).second) continue;
      for (const std::string& pattern : patterns(word)) groups[pattern].push_back(words.size());
      words.push_back(lowercase(word));
    }
  }

  void moves(State from, Moves& out) const {
    for (const std::string& pattern : patterns(words[from])) {
      for (const State to : groups.at(pattern)) {
        if (to != from) out.add(to);
      }
    }
  }

  static std::vector<std::string> patterns(const std::string& word) {
    std::vector<std::string> all;
    for (std::size_t at = 0, end = 1; at < word.size(); at = end++) {
      while ((word[end] & 0xC0) == 0x80) ++end;  // in UTF-8, the rest of the same letter
      all.push_back(lowercase(word).replace(at, end - at, 1, '\0'));
    }
    return all;
  }

  static std::string lowercase(std::string word) {
    for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return word;
  }

  std::uint64_t id_bound() const { return words.size(); }
  std::string format(State place) const { return words[place]; }
  State parse(const std::string& word) const {
    const auto found = places.find(lowercase(word));
    if (found == places.end()) throw std::invalid_argument("it is not one of the 'words'");
    return found->second;
  }
};

BFSLAB_RULE(WordLadder)
