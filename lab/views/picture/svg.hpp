// The shapes and colours that figures are made of.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lab::svg {

// Meanings differ in lightness or in shape as well as in hue, for colour-blind readers and for
// print.
inline constexpr std::string_view kPaper = "#fff", kInk = "#1b2330", kFaintInk = "#5b6675",
                                  kFloor = "#f3f4f6", kWall = "#343c4a", kPath = "#b93a06",
                                  kStudentPath = "#4b2a9e", kChanged = "#ffb38a";

// From pale yellow at 0 to blue at `farthest`; kInk can be read on each.
std::string distance_colour(std::uint64_t distance, std::uint64_t farthest);
// One of several that are easy to tell apart, for a region.
std::string label_colour(std::uint64_t label);

struct Point {
  double x = 0, y = 0;
  friend bool operator==(const Point&, const Point&) = default;
};

struct Font {
  double size = 12;
  std::string_view colour = kInk;
  std::string_view anchor = "middle";  // or "start", "end"
  bool bold = false;
  bool fixed_width = false;
};

// One line, whose middle is at the height of `at`. The text is escaped.
std::string text(Point at, std::string_view line, const Font& font);
// A generous guess, since the reader's fonts are not known.
double text_width(std::string_view line, double size);
std::string rectangle(Point corner, double width, double height, std::string_view fill,
                      double rounding = 0);
std::string circle(Point centre, double radius, std::string_view fill, std::string_view outline);
// `outline` is path data. A `dash` of 0 draws an unbroken line.
std::string line(std::string_view outline, std::string_view colour, double width, double dash = 0);

// The whole element: the title and the caption, if any, and under them `body`.
std::string document(std::string_view title, std::string_view caption, double width, double height,
                     std::string_view body);

}  // namespace lab::svg
