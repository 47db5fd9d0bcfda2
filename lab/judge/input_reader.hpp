// Reads a judge input by its declaration, one case or query at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/message.hpp"
#include "judge/case_input.hpp"
#include "judge/word_reader.hpp"

namespace lab::judge {

// What is being read, for a message. It is put into words only if the input is refused.
struct InputPart {
  InputPart(const char* message, std::string_view its_name = {}, std::int64_t its_number = 0)
      : form(message), name(its_name), number(its_number) {}
  InputPart(const std::string& quoted_name) : name(quoted_name) {}

  std::string text() const { return tr(form, {{"name", name}, {"number", number}}); }

  const char* form = "{name}";
  std::string_view name;
  std::int64_t number = 0;
};

class InputReader {
 public:
  // `setting` is the scenario's top-level one; `name` is the input's, for messages.
  InputReader(const Declaration& declaration, const Setting& setting, ReadBytes read,
              std::string name);

  // Nothing after the last case. Throws InputError.
  std::optional<CaseInput> next();
  // The same for a caller that only searches and prints, and is done with each before the next.
  // It copies nothing for a query, and packs lists of integers: see FieldValues.
  const CaseInput* next_packed();

 private:
  // Words that are taken before they are understood, since they show their own size.
  struct WordRow {
    std::vector<std::string> words;
    Where where;
    bool in_brackets = false;  // of its own, so each word is a whole value
  };
  using WordRows = std::vector<WordRow>;

  bool advance();
  bool has_another_case();
  bool has_another_query();
  void read_parts(std::size_t first, std::size_t end, CaseInput& input);
  bool take_sentinel(const std::vector<std::string>& sentinel);
  bool is_known(const Amount& size, const CaseInput& input) const;
  void read_field(const Field& field, bool a_line_each, CaseInput& input);
  std::vector<std::int64_t> read_numbers(const Field& field, std::int64_t count, bool a_line_each,
                                         const CaseInput& input);
  void check_line_goes_on(const std::string& what) const;
  // `take` gives each next word, and leaves `where` at it.
  Value read_item(const Item& item, const std::string& what, const CaseInput& input,
                  const Where& where, const std::function<std::string_view()>& take) const;
  std::string_view take_word(const InputPart& what);
  [[noreturn]] void refuse_early_end(const InputPart& what) const;

  // In input_reader_rows.cpp: what shows its own size.
  void measure(const Amount& size, std::int64_t found, const InputPart& what, const Where& where,
               CaseInput& input) const;
  WordRow take_line();
  WordRows take_lines(std::optional<std::int64_t> count, const std::vector<std::string>& until,
                      const InputPart& what);
  WordRows take_bracketed(const InputPart& what);
  WordRow take_edge_row(const ListRead& list, std::int64_t number, const CaseInput& input);
  WordRows take_edge_rows(const ListRead& list, const CaseInput& input);
  void read_edge_rows(const ListRead& list, CaseInput& input);
  void read_measured_list(const Field& field, const WordRows& rows, CaseInput& input);
  WrittenGrid read_measured_grid(const GridRead& grid, CaseInput& input);

  // In input_reader_grid.cpp: a map of a stated size.
  WrittenGrid read_grid(const GridRead& grid, const CaseInput& input);
  WrittenGrid read_grid_with_blanks(const std::vector<std::int64_t>& sides);
  [[noreturn]] void refuse_short_map(std::int64_t rows_read, std::int64_t rows) const;
  [[noreturn]] void refuse_long_row(std::int64_t cols) const;
  void add_cell(std::string_view cell, const GridRead& grid, const CaseInput& input,
                const Where& where, GridBuilder& builder) const;
  bool take_packed_row(std::size_t cols, GridBuilder& builder);
  void read_row(std::size_t cols, const GridRead& grid, const CaseInput& input,
                GridBuilder& builder);

  const Declaration& declaration_;
  int origin_;
  bool blank_is_a_cell_;
  bool has_brackets_;
  WordReader words_;
  CaseInput input_;  // the latest
  bool packs_ = false;
  std::int64_t cases_read_ = 0;
  std::optional<std::int64_t> cases_promised_;
  std::optional<bool> cell_a_line_;  // whether the current grid has each cell on a line of its own
};

// Serves text that is already in memory. The text must outlive the function.
ReadBytes bytes_of(std::string_view text);

}  // namespace lab::judge
