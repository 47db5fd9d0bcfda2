// The examples from which tests are chosen, and with which a failing program is examined.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/cases/case_drawer.hpp"

namespace lab::grading {

// Examples as they are collected, no two alike.
class Pool {
 public:
  // Gives the pool's own copy, which is valid until the next is added. `about` is marked with
  // tr_later. The teacher's own cases keep their names.
  const Example& add(Example example, Example::Kind kind, const std::string& about);
  std::vector<Example>& examples() { return examples_; }
  // In order of kind.
  std::vector<Example> finish();

 private:
  std::vector<Example> examples_;
  std::map<std::string, std::size_t> places_;  // by text
};

// A few hundred, of every size and each outcome.
void add_small_examples(CaseDrawer& drawer, Pool& pool);
void add_large_examples(CaseDrawer& drawer, Pool& pool);
// It builds on those two.
void add_extreme_examples(CaseDrawer& drawer, Pool& pool);

}  // namespace lab::grading
