// A scenario as a tree of text, lists and maps, each value with its place in the file. It keeps
// yaml-cpp out of everything but the loader. Nodes are immutable, and cheap to copy.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/error.hpp"

namespace lab {

class Node {
 public:
  enum class Kind : std::uint8_t { kEmpty, kText, kList, kMap };
  struct Entry;
  // Rows of whole numbers, as a judge's input gives them.
  struct Numbers {
    std::shared_ptr<const std::vector<std::int64_t>> values;
    std::size_t columns = 1;
  };

  static Node empty(Where where);
  // For text of several lines, `where` is the first of them.
  static Node of_text(std::string text, Where where, bool quoted = false);
  static Node of_list(std::vector<Node> items, Where where);
  // A list that gets its items, as text, only if they are asked for. One thread may do so.
  static Node of_numbers(Numbers numbers, Where where);
  // Throws InputError when a key is there twice, in whatever letter case. For keys of one
  // character, which may be symbols, `entries` does so.
  static Node of_map(std::vector<Entry> entries, Where where);

  Kind kind() const;
  bool is_text() const { return kind() == Kind::kText; }
  bool is_list() const { return kind() == Kind::kList; }
  bool is_map() const { return kind() == Kind::kMap; }
  bool is_quoted() const;
  const Where& where() const;
  // Null unless it was made by of_numbers.
  const Numbers* numbers() const;

  // Each throws InputError unless the node is of that kind; `what` names it in the message.
  const std::string& text(std::string_view what) const;
  std::int64_t integer(std::string_view what, std::int64_t low, std::int64_t high) const;
  bool flag(std::string_view what) const;
  // Its place among the words, in whatever letter case.
  std::size_t choice(std::string_view what, const std::vector<std::string>& words) const;
  const std::vector<Node>& items(std::string_view what) const;
  const std::vector<Entry>& entries(std::string_view what) const;

  // The same for a map whose keys are a map's symbols, where a and A differ.
  const std::vector<Entry>& symbol_entries(std::string_view what) const;

  // Throws InputError unless this is a map whose keys are all among `allowed`.
  void allow_keys(std::string_view what, const std::vector<std::string>& allowed) const;
  // In a map, the value of a key given in canonical form; else null.
  const Node* find(std::string_view key) const;
  // The same, but throws InputError when it is absent.
  const Node& require(std::string_view key, std::string_view what) const;

  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(where(), cause); }

 private:
  struct Data;
  explicit Node(Data data);
  void expect(Kind wanted, std::string_view what) const;

  std::shared_ptr<const Data> data_;
};

struct Node::Entry {
  std::string key;  // of_map makes it canonical
  Node value;
  Where where;          // of the key
  std::string written;  // the key as it was given to of_map
};

}  // namespace lab
