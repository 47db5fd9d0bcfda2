#include "views/picture/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/strings.hpp"
#include "views/html.hpp"

namespace lab::svg {
namespace {

constexpr double kPadding = 16;
constexpr std::size_t kLongestHeading = 100;

// Without it, a viewer may draw Chinese characters in their Japanese forms.
std::string language_attribute() {
  const std::string& code = spoken_language().code;
  return code == "en" ? "" : " xml:lang=\"" + code + "\"";
}

double tenths(double value) { return std::round(value * 10) / 10; }

}  // namespace

std::string distance_colour(std::uint64_t distance, std::uint64_t farthest) {
  constexpr int kStops[4][3] = {{255, 243, 176}, {178, 224, 178}, {104, 195, 208}, {108, 150, 224}};
  const double along = farthest == 0 ? 0 : 3.0 * static_cast<double>(distance) / farthest;
  const int stop = std::min(static_cast<int>(along), 2);
  std::string colour = "#";
  for (int channel = 0; channel < 3; ++channel) {
    const double value = std::lerp(kStops[stop][channel], kStops[stop + 1][channel], along - stop);
    colour += fmt::format("{:02x}", std::lround(value));
  }
  return colour;
}

std::string label_colour(std::uint64_t label) {
  constexpr const char* kColours[] = {"#d9b8e8", "#ffe08a", "#8fc7f0", "#a8dfb0",
                                      "#f7b99b", "#7fd4cc", "#d3d99a"};
  return kColours[label % std::size(kColours)];
}

std::string text(Point at, std::string_view line, const Font& font) {
  return fmt::format(
      R"(<text x="{}" y="{}" font-size="{}" fill="{}" text-anchor="{}"{}{}>{}</text>)"
      "\n",
      tenths(at.x), tenths(at.y + 0.35 * font.size), tenths(font.size), font.colour, font.anchor,
      font.bold ? R"( font-weight="bold")" : "",
      font.fixed_width ? R"( font-family="monospace" xml:space="preserve")" : "",
      escape_html(line));
}

double text_width(std::string_view line, double size) {
  return 0.61 * size * display_width(printable(line));
}

std::string rectangle(Point corner, double width, double height, std::string_view fill,
                      double rounding) {
  return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}"/>)"
                     "\n",
                     tenths(corner.x), tenths(corner.y), tenths(width), tenths(height),
                     tenths(rounding), fill);
}

std::string circle(Point centre, double radius, std::string_view fill, std::string_view outline) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}" stroke="{}" stroke-width="{}"/>)"
                     "\n",
                     tenths(centre.x), tenths(centre.y), tenths(radius), fill, outline,
                     tenths(std::min(radius / 6, 3.0)));
}

std::string line(std::string_view outline, std::string_view colour, double width, double dash) {
  return fmt::format(
      R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round"{}/>)"
      "\n",
      outline, colour, tenths(width),
      dash > 0 ? fmt::format(R"( stroke-dasharray="{} {}")", tenths(dash), tenths(dash / 2)) : "");
}

std::string document(std::string_view title, std::string_view caption, double width, double height,
                     std::string_view body) {
  std::string heading;
  double top = kPadding;
  const auto add_heading = [&](std::string_view words, const Font& font) {
    if (words.empty()) return;
    const std::string shown = shortened(words, kLongestHeading);
    heading += text({kPadding, top + font.size / 2}, shown, font);
    width = std::max(width, text_width(shown, font.size) * (font.bold ? 1.05 : 0.92));
    top += font.size + 9;
  };
  add_heading(title, {.size = 17, .anchor = "start", .bold = true});
  add_heading(caption, {.size = 13, .colour = kFaintInk, .anchor = "start"});
  width = std::ceil(width + 2 * kPadding);
  height = std::ceil(top + height + kPadding);
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}" )svg"
      R"svg(role="img"{8} font-family="Helvetica, Arial, sans-serif">
<title>{2}</title>
{3}{4}<g transform="translate({5} {6})">
{7}</g>
</svg>
)svg",
      width, height, escape_html(title.empty() ? tr("A map") : title),
      rectangle({}, width, height, kPaper, 6), heading, kPadding, top, body, language_attribute());
}

}  // namespace lab::svg
