#include "cli/command.hpp"
#include "cli/question.hpp"
#include "core/message.hpp"
#include "core/places.hpp"
#include "runner/trace_check.hpp"
#include "system/console.hpp"
#include "system/files.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"
#include "views/picture/search_svg.hpp"
#include "views/replay/replay.hpp"
#include "views/search_text.hpp"
#include "views/stepper/stepper.hpp"
#include "views/trace_text.hpp"
#include "views/waves/waves.hpp"
#include "views/wording.hpp"

namespace lab::cli {
namespace {

void check_options(const Arguments& arguments) {
  chosen_algorithms(arguments);
  for (const std::string view : {"step", "html", "svg"}) {
    if (arguments.has("trace") && arguments.has(view))
      throw UsageError(
          tr("--trace is a view of its own; leave out --{option}", {{"option", view}}));
  }
  for (const std::string option : {"trace", "html", "svg"}) {
    if (arguments.value(option) == "")
      throw UsageError(tr("--{option} needs a file's name", {{"option", option}}));
  }
  if (arguments.value("trace") == "-" && arguments.value("input") == "-")
    throw UsageError(tr("--trace and --input cannot both read the standard input"));
  if (arguments.has("html") && arguments.value("html") == arguments.value("svg"))
    throw UsageError(tr("--html and --svg name the same file"));
  if (arguments.has("step") && !can_step()) {
    throw UsageError(
        tr("--step needs a terminal for its input and output; without one, leave it out to print "
           "the waves, or use --html FILE"));
  }
}

// `--html maze.yaml` is an easy slip, and would cost the user their scenario.
void check_outputs(const LoadedScenario& scenario, const Arguments& arguments) {
  for (const std::string option : {"html", "svg"}) {
    for (const fs::path& input : {scenario.path, fs::path(arguments.value("input").value_or(""))}) {
      std::error_code no_such_file;
      if (fs::equivalent(arguments.value(option).value_or(""), input, no_such_file))
        throw UsageError(tr("--{option} would overwrite {file}",
                            {{"option", option}, {"file", in_quotes(input.string())}}));
    }
  }
}

std::string introduction(const LoadedScenario& scenario, const std::string& question,
                         const Terminal& terminal) {
  const std::string others =
      scenario.cases.size() == 1
          ? ""
          : tr_n("(the first of {n} case; --case picks another)",
                 "(the first of {n} cases; --case picks another)", scenario.cases.size()) +
                "\n";
  return heading(scenario, terminal) + "\n" +
         terminal.paint(labelled(scenario.cases.front().label(), question) + "\n") +
         terminal.paint(others, Tone::kFaint) + "\n";
}

ExitStatus show_trace(const LoadedScenario& scenario, const Problem& problem,
                      const std::string& path) {
  const std::string name = path == "-" ? "stdin" : path;
  LineReader lines(path == "-" ? standard_input() : open_stream(path), Where::named(name));
  QueueAudit audit(*problem.space, problem.query);
  const TraceVerdict verdict = check_trace(problem, audit, lines, name);
  const Terminal terminal = Terminal::detect();
  print(introduction(scenario, question_text(*problem.space, problem.query), terminal) +
        trace_text(problem, audit, verdict, name, terminal));
  return verdict.kind == TraceVerdict::Kind::kRight   ? kHolds
         : verdict.kind == TraceVerdict::Kind::kLimit ? kLimitReached
                                                      : kCheckFailed;
}

// Returns what to say about it.
std::string save(const std::string& path, const std::string& text) {
  if (path == "-") {
    print(text);
    return "";
  }
  write_file(path, text);
  return tr("Wrote {file}", {{"file", path}}) + "\n";
}

void show_search(const LoadedScenario& scenario, const Recording& recording,
                 const Arguments& arguments) {
  const Terminal terminal = Terminal::detect();
  std::string text = introduction(scenario, summary_of(recording), terminal);
  if (const auto path = arguments.value("html"))
    text += terminal.paint(save(*path, replay_page(recording, scenario, scenario.cases.front())));
  if (const auto path = arguments.value("svg"))
    text += terminal.paint(save(*path, search_svg(recording, title_of(scenario))));
  if (arguments.has("step")) {
    run_stepper(recording, title_of(scenario));
    if (text.ends_with("\n\n")) text.pop_back();
  } else if (!arguments.has("html") && !arguments.has("svg")) {
    text += waves_text(recording, terminal);
  }
  const std::string notes = algorithm_notes(
      recording.space(), recording.query(), recording.result(),
      cheapest_route(recording.space(), recording.query(), recording.result()), terminal);
  if (!notes.empty()) text += (text.ends_with("\n\n") ? "" : "\n") + notes;
  if (arguments.value("html") != "-" && arguments.value("svg") != "-") print(text);
}

ExitStatus show(const Arguments& arguments) {
  check_options(arguments);
  const LoadedScenario scenario = load_question(arguments.operands.front(), arguments);
  check_outputs(scenario, arguments);
  Binder binder(scenario.rule);
  const Problem problem = bind_case(binder, scenario.cases.front(), arguments);
  print_notes(scenario);
  if (problem.query.ask == Ask::kRegions && arguments.has("trace")) {
    throw UsageError(
        tr("--trace checks a search from given starts; for one region, add --ask route --start "
           "STATE"));
  }
  if (first_states(*problem.space, problem.query).empty()) {
    throw InputError(scenario.cases.front().where,
                     tr("this case has no start, so there is no search to show"), "");
  }
  if (!problem.query.promises_best() &&
      (!arguments.has("html") || arguments.has("svg") || arguments.has("step"))) {
    throw UsageError(tr("{algorithm} has no waves to draw; only --html FILE replays it",
                        {{"algorithm", name_of(problem.query.algorithm)}}));
  }
  return at_case(scenario.cases.front(), [&] {
    if (const auto path = arguments.value("trace")) return show_trace(scenario, problem, *path);
    const Recording recording(*problem.space, problem.query);
    show_search(scenario, recording, arguments);
    return recording.result().status == Status::kLimit ? kLimitReached : kHolds;
  });
}

}  // namespace

Command show_command() {
  return {"show",
          "SCENARIO",
          tr_later("Draw a search wave by wave, step through it, or check the trace of your own."),
          Options{{"step", "", tr_later("Step through the search, full screen.")},
                  {"html", "FILE",
                   tr_later("Write a page that replays the search, and works offline.")},
                  {"svg", "FILE", tr_later("Write a still figure.")},
                  {"trace", "FILE",
                   tr_later("Check your own search: a state on each line, as each left your queue. "
                            "- is the standard input.")}} +
              case_options() + question_options(),
          "bfslab show intro-waves --html waves.html",
          show};
}

}  // namespace lab::cli
