#include "course/report/page.hpp"

#include <fmt/format.h>

#include "core/message.hpp"
#include "grading/wording.hpp"
#include "views/html.hpp"

namespace lab::course {
namespace {

// On a phone a table's rows become blocks. A line too long for its box wraps, and so lines are
// numbered. Bars are borders, since a printer leaves backgrounds out.
constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --ink: #1b2330; --faint: #566170; --paper: #fff; --box: #f3f4f6;
        --rule: #dde1e6; --link: #1d5fa8; --bar: #4a86c5; --good: #14532d; --good-box: #d9f2e1;
        --bad: #8a2a05; --bad-box: #fde6da }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ee; --faint: #a9b2bf; --paper: #14181f; --box: #222833; --rule: #39414e;
          --link: #8ab8f0; --good: #b5ebc6; --good-box: #17402a; --bad: #ffc9ad; --bad-box: #4d2412 }
}
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: var(--ink);
       background: var(--paper); font: 16px/1.5 system-ui, sans-serif }
h1 { margin: 0; font-size: 1.7rem }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem }
h3 { margin: 0 0 .25rem; font-size: .9rem; color: var(--faint) }
h2, h3 { break-after: avoid }
p { margin: .4rem 0 }
h1, p, pre, td a, td span { overflow-wrap: anywhere }
a { color: var(--link) }
svg { max-width: 100%; height: auto; color-scheme: only light; background: #fff; border-radius: 6px }
pre { margin: 0; padding: .6rem .8rem; background: var(--box); border-radius: 6px;
      font-size: .9rem; line-height: 1.35; white-space: pre-wrap; counter-reset: line }
pre span { display: block; padding-left: 4ch; counter-increment: line }
pre span::before { content: counter(line); float: left; width: 2ch; margin-left: -4ch;
                   padding-right: .7ch; border-right: 1px solid; color: var(--faint);
                   text-align: right; white-space: pre }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { color: var(--faint); font-size: .9rem }
th, td { padding: .35rem 1rem .35rem 0; border-bottom: 1px solid var(--rule); text-align: left;
         vertical-align: top }
tr, svg, .chart, .advice, .row > div { break-inside: avoid }
.faint { color: var(--faint) }
.row { display: flex; flex-wrap: wrap; gap: 1rem; margin: 1rem 0 }
.row > div { flex: 1 1 auto; min-width: 0 }
.tile { padding: .7rem 1rem; background: var(--box); border-radius: 6px }
.tile b { display: block; font-size: 1.5rem; white-space: nowrap }
.good, .bad { padding: .05rem .5rem; border-radius: 1rem; white-space: nowrap; font-size: .9rem }
.good { color: var(--good); background: var(--good-box) }
.bad { color: var(--bad); background: var(--bad-box) }
.advice { margin: 1rem 0; padding: .5rem 1rem; border-left: 4px solid #d9733f; background: var(--box) }
.advice h2 { margin: .3rem 0 }
.chart { display: grid; grid-template-columns: fit-content(60%) 1fr; gap: .15rem .8rem }
.chart p { grid-column: 1 / -1; margin: 0 0 .4rem; font-size: .9rem }
.bar { display: flex; align-items: center; gap: .4rem }
.bar i { border-top: 1rem solid var(--bar) }
@media screen and (max-width: 44rem) {
  svg { max-width: calc(100% + 2rem); margin: 0 -1rem }
  thead { display: none }
  tr { display: block; padding: .4rem 0; border-bottom: 1px solid var(--rule) }
  td { display: block; padding: 0 0 0 6.5rem; border: 0 }
  td::before { content: attr(data-label); float: left; margin-left: -6.5rem; color: var(--faint);
               font-size: .9rem }
  td:empty { display: none }
}
@media print { body { margin: 0; font-size: 14px } pre, .tile { border: 1px solid var(--rule) } }
)";

}  // namespace

std::string page(std::string_view title, std::string_view subtitle, std::string_view body) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}<style>{}</style>
</head>
<body>
{}{}{}</body>
</html>
)",
                     spoken_language().code, element("title", title), kStyle, element("h1", title),
                     element("p", subtitle, "faint"), body);
}

std::string element(std::string_view tag, std::string_view text, std::string_view style_class) {
  const std::string attribute =
      style_class.empty() ? "" : fmt::format(R"( class="{}")", style_class);
  return fmt::format("<{0}{1}>{2}</{0}>\n", tag, attribute, escape_html(text));
}

std::string verdict_badge(grading::Verdict verdict) {
  return element("span", words_for(verdict),
                 verdict == grading::Verdict::kAccepted ? "good" : "bad");
}

std::string tile(std::string_view figure, std::string_view label) {
  return R"(<div class="tile">)" + element("b", figure) + escape_html(label) + "</div>\n";
}

std::string html_table(const std::vector<std::string>& header,
                       const std::vector<std::vector<std::string>>& rows) {
  std::string html = "<table><thead><tr>";
  for (const std::string& name : header) html += element("th", name);
  html += "</tr></thead>\n";
  for (const std::vector<std::string>& row : rows) {
    html += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) {
      html += fmt::format(R"(<td data-label="{}">{}</td>)", escape_html(header[i]), row[i]);
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

}  // namespace lab::course
