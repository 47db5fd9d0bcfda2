#include "scenario/movingai.hpp"

#include <map>

#include "core/limits.hpp"
#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

namespace lab {
namespace {

// The format fixes the problem: four neighbours are what its one-cell-wide mazes agree with.
constexpr const char* kDefaultRule = "grid4";
constexpr const char* kOctileRule = "grid8";

std::optional<std::string_view> next_filled(LineReader& lines) {
  while (const auto line = lines.next()) {
    if (!line->empty()) return trim(*line);
  }
  return std::nullopt;
}

// An octile length counts a diagonal as the square root of 2. Costs are in millionths of a step.
constexpr Cost kStraight = 1'000'000, kDiagonal = 1'414'214;

void use_octile_costs(Setting& setting, const Where& where) {
  const auto set = [&](const char* name, const std::string& value) {
    setting.params.emplace(name, Node::of_text(value, where));
  };
  set("cut_corners", "false");
  set("straight", std::to_string(kStraight));
  set("diagonal", std::to_string(kDiagonal));
}

// Some files give only six digits, so the tolerance is one part in 100,000.
Expectation expected_length(std::string_view length, const Where& where) {
  const std::size_t point = std::min(length.find('.'), length.size());
  const std::string millionths =
      (std::string(length.substr(std::min(point + 1, length.size()))) + "000000").substr(0, 6);
  const Cost cost =
      read_integer(length.substr(0, point), where, "the length", 0, limits::kCoordinate) *
          kStraight +
      read_integer(millionths, where, "the length's fraction", 0, kStraight);
  return {.cost = cost, .tolerance = cost / 100'000, .where = where};
}

class QueryReader {
 public:
  QueryReader(const ReadFile& read_file, bool octile) : read_file_(read_file), octile_(octile) {}

  // bucket, map, width, height, start x, start y, goal x, goal y, length
  Case read(std::string_view line, const Where& where) {
    const std::vector<std::string_view> words = split(line, " \t");
    if (words.size() < 9) {
      throw InputError(where,
                       "a query has 9 values (bucket, map, width, height, start x, start y, "
                       "goal x, goal y, length), but this one has " +
                           std::to_string(words.size()));
    }
    const auto numbers = words.end() - 7;  // the map's name may hold blanks
    const auto number = [&](int i, std::string_view what) {
      return read_integer(numbers[i], where, what, 0, limits::kCoordinate);
    };
    const auto cell = [&](int i) {
      const std::string text =
          std::to_string(number(i + 1, "y")) + " " + std::to_string(number(i, "x"));
      return Endpoints{.states = {{text, where}}, .where = where};
    };
    const std::string_view path =
        trim(std::string_view(words[1].data(), numbers[0].data() - words[1].data()));
    Case one{.where = where,
             .setting = setting_of(path.substr(path.find_last_of("/\\") + 1), where),
             .start = cell(2),
             .goal = cell(4)};
    const Grid& grid = *one.setting->map->grid;
    if (number(0, "the width") != grid.cols || number(1, "the height") != grid.rows) {
      throw InputError(where, "the map is " + std::to_string(grid.cols) + " wide and " +
                                  std::to_string(grid.rows) + " high, not as this query says");
    }
    if (octile_) one.expect = std::make_shared<Expectation>(expected_length(words.back(), where));
    return one;
  }

 private:
  std::shared_ptr<const Setting> setting_of(std::string_view file_name, const Where& where) {
    std::shared_ptr<const Setting>& known = settings_[std::string(file_name)];
    if (!known) {
      Setting setting;
      setting.map = std::make_shared<WrittenGrid>(
          read_movingai_map(read_file_(std::string(file_name), where)));
      use_movingai_symbols(setting);
      if (octile_) use_octile_costs(setting, where);
      known = std::make_shared<Setting>(std::move(setting));
    }
    return known;
  }

  const ReadFile& read_file_;
  bool octile_;
  std::map<std::string, std::shared_ptr<const Setting>> settings_;
};

}  // namespace

bool is_movingai_map(std::string_view text) {
  LineReader lines(text);
  const auto words = split(next_filled(lines).value_or(""), " \t");
  return words.size() == 2 && lowercase(words[0]) == "type" && lowercase(words[1]) == "octile";
}

WrittenGrid read_movingai_map(const Where& file) {
  LineReader lines(file.source->text);
  const auto here = [&] { return file.at_line(std::max(lines.number(), 1)); };
  std::int64_t height = 0, width = 0;
  for (auto line = next_filled(lines); lowercase(line.value_or("")) != "map";
       line = next_filled(lines)) {
    const auto words = split(line.value_or(""), " \t");
    const std::string key = words.size() == 2 ? lowercase(words[0]) : "";
    if (key == "height" || key == "width") {
      (key == "height" ? height : width) = read_integer(words[1], here(), key, 1, INT32_MAX);
    } else if (key != "type") {
      throw InputError(here(), "a MovingAI map begins 'type octile', 'height H', 'width W', 'map'");
    }
  }
  if (height == 0 || width == 0) throw InputError(here(), "the map's height or width is missing");
  check_map_size(1, height, width, here());

  GridBuilder builder(file);
  std::int64_t rows = 0;
  while (const auto line = next_filled(lines)) {
    if (++rows > height || static_cast<std::int64_t>(line->size()) != width) {
      throw InputError(here(), "this row does not fit the stated " + counted(height, "row") +
                                   " of " + counted(width, "cell"));
    }
    builder.add_characters(*line, lines.number());
    builder.end_row(lines.number());
  }
  if (rows < height) {
    throw InputError(
        here(), "the map ends after " + std::to_string(rows) + " of its " + counted(height, "row"));
  }
  return builder.finish();
}

void use_movingai_symbols(Setting& setting) {
  setting.walls = {"@", "O", "T", "W"};
  setting.floor = {".", "G", "S"};
  if (!setting.costs) return;
  std::erase_if(*setting.walls,
                [&](const std::string& wall) { return setting.costs->by_symbol.contains(wall); });
}

Scenario read_movingai_queries(std::string name, const Where& file, const ReadFile& read_file,
                               bool octile) {
  Scenario scenario{.name = std::move(name),
                    .rule_name = octile ? kOctileRule : kDefaultRule,
                    .where = file,
                    .rule_where = file};
  LineReader counter(file.source->text);
  for (std::size_t count = 0; next_filled(counter); ++count) {  // the first line is no query
    check_case_count(count, file.at_line(counter.number()));
  }
  QueryReader queries(read_file, octile);
  LineReader lines(file.source->text);
  while (const auto line = next_filled(lines)) {
    if (scenario.cases.empty() && lowercase(*line).starts_with("version")) continue;
    const Where where = file.at_line(lines.number());
    scenario.cases.push_back(queries.read(*line, where));
    scenario.cases.back().name = "query " + std::to_string(scenario.cases.size());
  }
  if (scenario.cases.empty()) throw InputError(file, "this file holds no query");
  scenario.base = scenario.cases.front();
  return scenario;
}

}  // namespace lab
