// Reads the `read` lists of a declaration, and keeps track of which names are defined and used.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/declaration.hpp"

namespace lab::judge {

// All throw InputError.
class ReadList {
 public:
  // The reads, with those of the queries, of the key `input`.
  Declaration read_input(const Node& input);

  std::vector<std::string> names() const;
  void use(const std::string& name) { used_.insert(name); }
  void use_all_in(const Node& node);
  // A misspelt `goal` or parameter would otherwise be read and silently dropped.
  void refuse_unused(const std::vector<std::string>& meaningful) const;

 private:
  void read_all(const Node& list, Declaration& declaration);
  void read_queries(const Node& node, Declaration& declaration);
  Read read_one(const Node::Entry& entry);
  LineRead read_unstated(const Node& node);
  ListRead read_lines(const Node& node);
  GridRead read_grid(const Node& node);
  Field read_field(const Node::Entry& entry, const std::vector<std::string>& keys);
  Item read_item(const Node& node);
  Range read_range(const Node& node);
  Amount read_amount(const Node& node);
  Amount read_size(const Node& node);
  void check_measured(const Amount& amount, const Node& node) const;

  std::vector<Node::Entry> fields_;
  std::vector<std::string> integers_;
  std::set<std::string> used_;
  std::set<std::string> unmeasured_;  // unstated, and not yet the size of anything
  bool has_grid_ = false;
};

// The words of an `until`.
std::vector<std::string> read_sentinel(const Node& until);

}  // namespace lab::judge
