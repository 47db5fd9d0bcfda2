// What the starters of both languages have in common: the lines that follow the declaration.
#pragma once

#include <string>
#include <vector>

#include "exports/fixed_values.hpp"
#include "exports/markup.hpp"

namespace lab::exports {

class Starter {
 public:
  explicit Starter(const grading::Suite& suite)
      : suite_(suite), declaration_(*suite.scenario->declaration) {}
  virtual ~Starter() = default;

  // `ending` is the language's, such as "py".
  std::string write(const std::string& ending);

 protected:
  using Quote = std::string (*)(std::string_view);

  // Each adds a member, or lines that read.
  virtual void declare(const judge::Field& field) = 0;
  virtual void read_field(const judge::Field& field) = 0;
  virtual void add_grid(const judge::GridRead& grid) = 0;
  virtual void statement(const std::string& text) = 0;
  virtual void local(const std::string& name, const std::string& value) = 0;
  virtual void open_range(const std::string& name, const std::string& first,
                          const std::string& last) = 0;
  virtual void open_while(const std::string& condition) = 0;
  virtual void open_if(const std::string& condition) = 0;
  virtual void close() = 0;
  virtual void open_queries() = 0;
  virtual void begin_list(const std::string& /*list*/) {}
  // Expressions.
  virtual std::string size_of(const std::string& list) const = 0;
  virtual std::string divided(const std::string& number, std::size_t by) const = 0;
  virtual std::string appended(const std::string& list, const std::string& values) const = 0;
  virtual std::string word_list(const std::vector<std::string>& words) const = 0;
  virtual std::string none_of(const std::string& condition) const = 0;
  // Whole parts of the file.
  virtual std::string constant(const FixedValue& fixed) const = 0;
  virtual std::string cell_reader() const = 0;
  virtual std::string query_type(const std::string& members) const = 0;
  virtual std::string loop() const = 0;

  std::string variable(const std::string& name) const;
  std::string member(const std::string& name) const;
  std::string amount(const judge::Amount& amount) const;
  std::string until(const std::vector<std::string>& sentinel) const;
  static std::string read_calls(const judge::Field& field, std::size_t first = 0);
  // In the order in which the input gives them.
  std::vector<std::string> cell_parts() const;
  // The rows of a list or a table, a line each.
  static std::string literal_rows(const FixedValue& fixed, Quote quoted,
                                  const Markup::Tags& brackets);

  const grading::Suite& suite_;
  const judge::Declaration& declaration_;
  std::string members_, reads_;
  std::string owner_ = "c.";  // or "q.", within a query
  int depth_ = 1;

 private:
  void add_read(const judge::Read& read);
  void add_list(const judge::Field& field, const std::vector<std::string>& sentinel, bool a_line);
  void add_edge_rows(const judge::ListRead& list);
  void measure_grid(const judge::GridRead& grid);
  std::string add_queries();
  void skip(const std::vector<std::string>& sentinel);
  std::string take_rows(const std::string& name, const std::string& call);
  bool is_unknown(const judge::Amount& size) const;
  void measure(const judge::Amount& size, const std::string& found);

  std::vector<std::string> measured_;
};

// As a comment may hold it.
std::string remark(std::string_view text);

}  // namespace lab::exports
