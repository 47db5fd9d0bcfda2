// A list of edges that is set out with a row for each vertex: as adjacency lists, or as a matrix.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/case_input.hpp"

namespace lab::judge {

using Words = std::vector<std::string>;

// Its functions throw InputError.
class EdgeRowReader {
 public:
  // Both must outlive it. `input` has the values that the ranges name.
  EdgeRowReader(const ListRead& list, const CaseInput& input);

  void add_row(std::span<const std::string> words, const Where& where);
  // The edges, one after another.
  std::vector<std::int64_t> finish(const Where& where);

 private:
  void add_matrix_row(std::span<const std::string> words, const Where& where);
  void add_edge();  // the one in edge_
  std::int64_t number(const std::string& word, std::size_t item, const Where& where) const;

  const ListRead& list_;
  const CaseInput& input_;
  std::string what_;
  std::int64_t row_;
  std::vector<bool> has_row_;
  std::vector<std::int64_t> edge_, edges_, mirrored_;  // the last two hold one after another
};

// The reverse: the words of each row.
std::vector<Words> edge_rows(const ListRead& list, const CaseInput& input);

}  // namespace lab::judge
