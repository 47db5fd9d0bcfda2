#include "judge/input_writer.hpp"

#include <set>
#include <utility>

#include "judge/edge_rows.hpp"
#include "text/strings.hpp"

namespace lab::judge {
namespace {

void write_grid(const GridRead& read, const Grid& grid, std::string& out) {
  const auto cols = static_cast<std::size_t>(grid.cols);
  const bool packed = !read.spaced && grid.long_symbols.empty();
  for (std::size_t first = 0; first < grid.size(); first += cols) {
    if (packed) out.append(grid.codes, first, cols);
    for (std::size_t col = 0; !packed && col < cols; ++col) {
      if (col > 0 && read.spaced) out += ' ';
      out += grid.symbol(first + col);
    }
    out += '\n';
    const bool ends_level = read.shape.size() == 3 && (first / cols + 1) % grid.rows == 0;
    if (ends_level && read.level_gaps) out += '\n';
  }
}

std::string in_brackets(const Words& words, Brackets brackets) {
  const std::string quote = brackets == Brackets::kQuoted && !words.empty() ? "\"" : "";
  return "[" + quote + join(words, quote + "," + quote) + quote + "]";
}

std::string rows_text(const std::vector<Words>& rows, Brackets brackets) {
  Words lines;
  for (const Words& row : rows) {
    lines.push_back(brackets == Brackets::kNone ? join(row, " ") + '\n'
                                                : in_brackets(row, brackets));
  }
  return brackets == Brackets::kNone ? join(lines, "")
                                     : in_brackets(lines, Brackets::kPlain) + '\n';
}

std::string bracketed_grid(const GridRead& read, const Grid& grid) {
  std::vector<Words> rows(grid.rows);
  for (std::size_t i = 0; i < grid.size(); ++i) rows[i / grid.cols].push_back(grid.symbol(i));
  if (read.spaced) return rows_text(rows, read.brackets);
  Words packed;
  for (const Words& row : rows) packed.push_back(join(row, ""));
  return in_brackets(packed, Brackets::kQuoted) + '\n';
}

class CaseWriter {
 public:
  CaseWriter(const Declaration& declaration, int origin)
      : declaration_(declaration), origin_(origin) {}

  void add(const std::string& text) {
    if (text.empty()) return;
    if (std::exchange(needs_gap_, false) && text[0] != '\n') out_ += '\n';
    out_ += text;
  }

  void add_reads(const CaseInput& input, std::size_t first, std::size_t end) {
    std::set<std::string> unmeasured;
    for (std::size_t i = first; i < end; ++i) {
      const Read& read = declaration_.reads[i];
      if (declaration_.empty_lines[i]) add("\n");
      const auto* line = std::get_if<LineRead>(&read);
      if (line != nullptr && !line->stated) {
        for (const Field& field : line->fields) unmeasured.insert(field.name);
        continue;
      }
      const std::string text =
          std::visit([&](const auto& part) { return text_of(part, input); }, read);
      const std::size_t sizes = unmeasured.size();
      const bool gap = ends_at_a_gap(read, unmeasured);
      const bool has_no_word = trim(text).empty() && line != nullptr && unmeasured.size() < sizes;
      if (has_no_word || (gap && (text.empty() || text[0] == '\n' || contains(text, "\n\n")))) {
        throw InputError(input.where,
                         "a list or row is empty, which this form of input cannot show", "");
      }
      add(text);
      needs_gap_ = gap;
    }
  }

  std::string finish() { return std::move(out_); }

 private:
  // Whether only an empty line can show where it ends. It also notes the sizes that it measures.
  static bool ends_at_a_gap(const Read& read, std::set<std::string>& unmeasured) {
    bool gap = false;
    if (const auto* grid = std::get_if<GridRead>(&read)) {
      gap = unmeasured.erase(grid->shape[0].name) > 0 && grid->brackets == Brackets::kNone;
      unmeasured.erase(grid->shape[1].name);
    } else if (const auto* list = std::get_if<ListRead>(&read)) {
      const bool by_rows = list->layout.rows != ListLayout::Rows::kNone;
      const Amount& lines = by_rows ? list->field.each[0].range.high : *list->field.count;
      gap = unmeasured.erase(lines.name) > 0 && list->field.brackets == Brackets::kNone &&
            (by_rows || list->layout.until.empty());
    }
    for (const Field* field : fields_of(read))
      unmeasured.erase(field->count.value_or(Amount()).name);
    return gap;
  }

  std::string bracketed(const Field& field, const CaseInput& input) const {
    std::vector<Words> rows;
    std::size_t written = 0;
    for (const Value& value : input.fields.at(field.name).items) {
      if (written++ % field.each.size() == 0) rows.emplace_back();
      const std::string text = spell(declaration_, origin_, value);
      for (const std::string_view word : split(text, " ")) rows.back().emplace_back(word);
    }
    if (!rows.empty() && rows[0].size() > 1) return rows_text(rows, field.brackets);
    Words words;
    for (const Words& row : rows) words.insert(words.end(), row.begin(), row.end());
    return in_brackets(words, field.brackets) + '\n';
  }

  std::string text_of(const LineRead& line, const CaseInput& input) const {
    Words words;
    for (const Field& field : line.fields) {
      if (field.brackets != Brackets::kNone) {
        words.emplace_back(trim(bracketed(field, input)));
        continue;
      }
      for (const Value& value : input.fields.at(field.name).items) {
        words.push_back(spell(declaration_, origin_, value));
      }
    }
    return join(words, " ") + '\n';
  }

  std::string text_of(const ListRead& list, const CaseInput& input) const {
    if (list.layout.rows != ListLayout::Rows::kNone)
      return rows_text(edge_rows(list, input), list.field.brackets);
    if (list.field.brackets != Brackets::kNone) return bracketed(list.field, input);
    std::string text;
    std::size_t written = 0;
    for (const Value& value : input.fields.at(list.field.name).items) {
      text += spell(declaration_, origin_, value);
      text += ++written % list.field.each.size() == 0 ? '\n' : ' ';
    }
    return list.layout.until.empty() ? text : text + join(list.layout.until, " ") + '\n';
  }

  static std::string text_of(const GridRead& read, const CaseInput& input) {
    if (read.brackets != Brackets::kNone) return bracketed_grid(read, *input.map->grid);
    std::string text;
    write_grid(read, *input.map->grid, text);
    return text;
  }

  const Declaration& declaration_;
  int origin_;
  std::string out_;
  bool needs_gap_ = false;
};

bool are_one_set(const Declaration& declaration, const CaseInput& a, const CaseInput& b) {
  if (!declaration.queries || a.position.set != b.position.set) return false;
  const std::string count = declaration.queries->count.value_or(Amount()).name;
  for (std::size_t i = 0; i < declaration.shared_reads(); ++i) {
    for (const Field* field : fields_of(declaration.reads[i])) {
      const std::string& name = field->name;
      if (name != count && a.fields.at(name).items != b.fields.at(name).items) return false;
    }
    if (!std::holds_alternative<GridRead>(declaration.reads[i]) || a.map == b.map) continue;
    const Grid &x = *a.map->grid, &y = *b.map->grid;
    if (x.cols != y.cols || x.rows != y.rows || x.codes != y.codes ||
        x.long_symbols != y.long_symbols || x.numbers != y.numbers) {
      return false;
    }
  }
  return true;
}

// How many of the cases, from the first, are one set.
std::size_t set_size(const Declaration& declaration, std::span<const CaseInput> cases) {
  std::int64_t most = INT32_MAX;
  if (declaration.queries && declaration.queries->count) {
    const Amount& count = *declaration.queries->count;
    const Field* field = declaration.field_named(count.name);
    most = count.number + (field != nullptr ? cases[0].amount(field->each[0].range.high) : 0);
  }
  std::size_t size = 1;
  while (size < cases.size() && std::cmp_less(size, most) &&
         are_one_set(declaration, cases[0], cases[size])) {
    ++size;
  }
  return size;
}

void put_count(const Declaration& declaration, std::size_t size, CaseInput& input) {
  const Amount count = declaration.queries->count.value_or(Amount());
  if (count.name.empty()) return;
  input.fields[count.name].items = {static_cast<std::int64_t>(size) - count.number};
}

}  // namespace

std::size_t arrange(const Declaration& declaration, std::span<CaseInput> cases) {
  std::size_t sets = 0;
  for (std::size_t size = 0; !cases.empty(); cases = cases.subspan(size)) {
    size = set_size(declaration, cases);
    ++sets;
    for (std::size_t i = 0; i < size; ++i) {
      cases[i].position = {sets, i + 1, i + 1 == size};
      if (declaration.queries) put_count(declaration, size, cases[i]);
    }
  }
  return sets;
}

std::string write_input(const Declaration& declaration, int origin,
                        std::span<const CaseInput> cases) {
  const Framing& framing = declaration.cases;
  const std::size_t shared = declaration.shared_reads();
  CaseWriter writer(declaration, origin);
  std::size_t sets = 0;
  for (std::size_t size = 0; !cases.empty(); cases = cases.subspan(size), ++sets) {
    size = set_size(declaration, cases);
    if (declaration.queries) {
      CaseInput head = cases[0];
      put_count(declaration, size, head);
      writer.add_reads(head, 0, shared);
      for (const CaseInput& query : cases.first(size)) {
        writer.add_reads(query, shared, declaration.reads.size());
      }
      const Words& sentinel = declaration.queries->sentinel;
      if (!sentinel.empty()) writer.add(join(sentinel, " ") + '\n');
    } else {
      writer.add_reads(cases[0], 0, shared);
    }
    if (declaration.empty_lines.back()) writer.add("\n");
  }
  if (framing.kind == Framing::Kind::kUntil) writer.add(join(framing.sentinel, " ") + '\n');
  return (framing.kind == Framing::Kind::kCount ? std::to_string(sets) + '\n' : "") +
         writer.finish();
}

}  // namespace lab::judge
