#include "grading/wording.hpp"

#include <algorithm>
#include <map>

#include "core/message.hpp"
#include "text/strings.hpp"

namespace lab::grading {
namespace {

std::string signed_with_commas(std::int64_t number) {
  const auto size = static_cast<std::uint64_t>(number);
  return number < 0 ? "-" + with_commas(-size) : with_commas(size);
}

std::string_view form_of(Location::Fault kind) {
  switch (kind) {
    case Location::Fault::kIndex:
      return tr_later("Line {line}: index {index} in an array of {size}.");
    case Location::Fault::kBadIndex:
      return tr_later("Line {line}: an index is outside its list or string.");
    case Location::Fault::kOutsideArray:
      return tr_later("Line {line}: it reads or writes outside an array.");
    case Location::Fault::kEmptyContainer:
      return tr_later(
          "Line {line}: it takes an element from a queue, stack or list that is empty.");
    case Location::Fault::kMissingKey:
      return tr_later("Line {line}: it looks up a key that is not there ({detail}).");
    case Location::Fault::kNull:
      return tr_later("Line {line}: it uses a pointer or variable that refers to nothing.");
    case Location::Fault::kBadAddress:
      return tr_later(
          "Line {line}: it uses memory that is not its own, through a bad pointer or index.");
    case Location::Fault::kStackFull:
      return tr_later(
          "Line {line}: the stack is full, because the recursion is too deep or a local array "
          "is too large.");
    case Location::Fault::kDivisionByZero:
      return tr_later("Line {line}: it divides by zero.");
    case Location::Fault::kOverflow:
      return tr_later("Line {line}: a number becomes too large for its type.");
    case Location::Fault::kNoReturn:
      return tr_later("Line {line}: the function that begins here ends without returning a value.");
    case Location::Fault::kInputEnded:
      return tr_later("Line {line}: it reads on after the input has ended.");
    case Location::Fault::kUnexpectedInput:
      return tr_later(
          "Line {line}: the text there is not of the form that this line expects ({detail}).");
    case Location::Fault::kMissingFile:
      return tr_later("Line {line}: it opens a file, but the input comes on standard input.");
    case Location::Fault::kOther:
      return tr_later("Line {line}: it stops with an error ({detail}).");
    case Location::Fault::kCompileError:
      return tr_later("Line {line}: the compiler's first error is here.");
  }
  return "";
}

std::string_view form_of(Pattern::Kind kind) {
  switch (kind) {
    case Pattern::Kind::kNoOutput:
      return tr_later("It prints nothing, whatever the input is.");
    case Pattern::Kind::kSameOutput:
      return tr_later("It prints the same for every input.");
    case Pattern::Kind::kIgnoresWalls:
      return tr_later("Walls make no difference to it.");
    case Pattern::Kind::kIgnoresSymbol:
      return tr_later("The symbol '{name}' makes no difference to it.");
    case Pattern::Kind::kAnswersTwice:
      return tr_later("It sometimes answers one case twice, or more often.");
    case Pattern::Kind::kNotFirstRoute:
      return tr_later("It prints a shortest route, but not the first one in the order of moves.");
    case Pattern::Kind::kEverywhere:
      return tr_later("It fails on every input tried, even the smallest.");

    case Pattern::Kind::kOnlyNoRoute:
      return tr_later("On the inputs tried, it fails only when there is no route.");
    case Pattern::Kind::kOnlyWithRoute:
      return tr_later("On the inputs tried, it fails only when there is a route.");
    case Pattern::Kind::kOnlyStartIsGoal:
      return tr_later("On the inputs tried, it fails only when the start is the goal.");
    case Pattern::Kind::kOnlyAnswerIs:
      return tr_later("On the inputs tried, it fails only when the answer is {number}.");
    case Pattern::Kind::kOnlyAnswerFrom:
      return tr_later("On the inputs tried, it fails only when the answer is {number} or more.");
    case Pattern::Kind::kOnlyAnswerUpTo:
      return tr_later("On the inputs tried, it fails only when the answer is {number} or less.");
    case Pattern::Kind::kOnlyAnswerOdd:
      return tr_later("On the inputs tried, it fails only when the answer is odd.");
    case Pattern::Kind::kOnlyAnswerEven:
      return tr_later("On the inputs tried, it fails only when the answer is even.");
    case Pattern::Kind::kOnlyFieldIs:
      return tr_later("On the inputs tried, it fails only when the input's '{name}' is {number}.");
    case Pattern::Kind::kOnlyFieldFrom:
      return tr_later("On the inputs tried, it fails only when '{name}' is {number} or more.");
    case Pattern::Kind::kOnlyFieldUpTo:
      return tr_later("On the inputs tried, it fails only when '{name}' is {number} or less.");
    case Pattern::Kind::kOnlyFieldGreater:
      return tr_later(
          "On the inputs tried, it fails only when the input's '{name}' is greater than its "
          "'{other_name}'.");
    case Pattern::Kind::kOnlyFieldsEqual:
      return tr_later(
          "On the inputs tried, it fails only when the input's '{name}' and '{other_name}' are "
          "equal.");
    case Pattern::Kind::kOnlyStartOnEdge:
      return tr_later(
          "On the inputs tried, it fails only when the start is on the edge of the board.");
    case Pattern::Kind::kOnlyGoalOnEdge:
      return tr_later(
          "On the inputs tried, it fails only when the goal is on the edge of the board.");
    case Pattern::Kind::kOnlyEndsInLine:
      return tr_later(
          "On the inputs tried, it fails only when the start and the goal are in one row or one "
          "column.");
    case Pattern::Kind::kOnlyGoalBehind:
      return tr_later(
          "On the inputs tried, it fails only when the goal is in an earlier row or column than "
          "the start.");
    case Pattern::Kind::kOnlyDetour:
      return tr_later(
          "On the inputs tried, it fails only when walls force the route to move away from the "
          "goal.");
    case Pattern::Kind::kOnlySeveralRoutes:
      return tr_later(
          "On the inputs tried, it fails only when some place can be reached by more than one "
          "route.");
    case Pattern::Kind::kOnlyOblong:
      return tr_later("On the inputs tried, it fails only when the board is not square.");
    case Pattern::Kind::kOnlyWithSymbol:
      return tr_later("On the inputs tried, it fails only when the map has a '{name}'.");
    case Pattern::Kind::kOnlyLarge:
      return tr_later(
          "On the inputs tried, it fails only when the search has thousands of states.");
    case Pattern::Kind::kTooHighBy:
      return tr_later("When it is wrong, its answer is too high by exactly {number}.");
    case Pattern::Kind::kTooLowBy:
      return tr_later("When it is wrong, its answer is too low by exactly {number}.");
    case Pattern::Kind::kFixedAnswer:
      return tr_later("When it is wrong, its answer is always {number}.");
    case Pattern::Kind::kTooHigh:
      return tr_later(
          "When it is wrong, it has missed the shortest route: its answer is never too low.");
    case Pattern::Kind::kTooLow:
      return tr_later("When it is wrong, it claims a route that is shorter than any real one.");
    case Pattern::Kind::kMissesRoute:
      return tr_later("When it is wrong, it says that there is no route, though there is one.");
    case Pattern::Kind::kInventsRoute:
      return tr_later("When it is wrong, it reports a route where there is none.");
    case Pattern::Kind::kIllegalRoute:
      return tr_later(
          "When it is wrong, the route that it prints does not lead from the start to the goal "
          "by legal moves.");
    case Pattern::Kind::kWrongCount:
      return tr_later(
          "When it is wrong, it prints a shortest route, but the wrong number of steps.");
    case Pattern::Kind::kSilent:
      return tr_later("When it is wrong, it prints nothing at all.");
    case Pattern::Kind::kUnreadable:
      return tr_later("When it is wrong, what it prints does not have the form of an answer.");
    case Pattern::Kind::kCrashes:
      return tr_later("When it fails, it crashes; the answers that it does give are right.");
    case Pattern::Kind::kRunsAway:
      return tr_later(
          "When it fails, it runs out of time or memory; the answers that it does give are "
          "right.");

    case Pattern::Kind::kTimeSquareOfRoute:
      return tr_later(
          "Its time grows with the square of the route: twice the steps take about four times "
          "as long.");
    case Pattern::Kind::kTimeSquareOfSize:
      return tr_later(
          "Its time grows with the square of the input's size: twice the size takes about four "
          "times as long.");
    case Pattern::Kind::kTimeBeyondSquare:
      return tr_later("Its time grows even faster than the square of the input's size.");
    case Pattern::Kind::kOldHeader:
      return tr_later(
          "This is C++ from before the standard: on line {number}, write #include <{name}> "
          "without the .h, and add using namespace std; below it.");
    case Pattern::Kind::kVoidMain:
      return tr_later(
          "In standard C++, main returns an int: on line {other_number}, write int main in "
          "place of void main.");
    case Pattern::Kind::kOldHeaderAndVoidMain:
      return tr_later(
          "This is C++ from before the standard: on line {number}, write #include <{name}> "
          "without the .h, with using namespace std; below it, and on line {other_number}, "
          "write int main in place of void main.");
    case Pattern::Kind::kCppAsC:
      return tr_later(
          "This is C++ in a file whose name ends in .c, so rename the file to end in .cpp.");
    case Pattern::Kind::kNoMain:
      return tr_later("The program has no function called main, so it has nowhere to start.");
    case Pattern::Kind::kUtf16:
      return tr_later(
          "The file is saved as UTF-16, which the compiler cannot read, so save it as UTF-8.");
    case Pattern::Kind::kNotUtf8:
      return tr_later(
          "Line {number} has text that is not in UTF-8 (it may be in GBK), so save the file as "
          "UTF-8.");
    case Pattern::Kind::kClassName:
      return tr_later(
          "The compiler cannot read the name of the class (it may be in GBK), so give the class "
          "an English name, such as Main.");
    case Pattern::Kind::kWideSign:
      return tr_later(
          "Line {number} has a character that cannot be part of code, such as a Chinese comma, "
          "bracket or space, or a space copied from a web page, so type it again with an English "
          "keyboard.");
    case Pattern::Kind::kPython2:
      return tr_later(
          "This is Python 2, but it is run with Python 3, where print needs brackets: print(x).");
    case Pattern::Kind::kFirstError:
      return tr_later("The compiler cannot understand line {number}, or something just before it.");
    case Pattern::Kind::kOnlyTogether:
    case Pattern::Kind::kSlowWhenLarge:
    case Pattern::Kind::kOldHabit:
      break;
  }
  return "";
}

std::string_view form_of(sandbox::OldHabit::Kind kind) {
  switch (kind) {
    case sandbox::OldHabit::Kind::kMissingHeader:
      return tr_later(
          "Add #include <{header}>: your program uses {name} without it, which only some "
          "compilers allow.");
    case sandbox::OldHabit::Kind::kNameClash:
    case sandbox::OldHabit::Kind::kNameOfLinux:
      return tr_later(
          "Give your '{name}' another name: today's standard library uses that name too.");
    case sandbox::OldHabit::Kind::kWindowsHeader:
      return tr_later("Remove the #include of {header}, which exists only on Windows.");
    case sandbox::OldHabit::Kind::kGets:
      return tr_later(
          "Use fgets or getline in place of gets, which is no longer part of the language.");
    case sandbox::OldHabit::Kind::kInt64:
      return tr_later("Write long long in place of __int64, which exists only on Windows.");
    case sandbox::OldHabit::Kind::kInt64Format:
      return tr_later("Write %lld in place of %I64d, which works only on Windows.");
    case sandbox::OldHabit::Kind::kScanfS:
      return tr_later("Use scanf in place of scanf_s, which exists only in Visual C++.");
    case sandbox::OldHabit::Kind::kPause:
      return tr_later("Remove system(\"pause\"), which works only on Windows.");
    case sandbox::OldHabit::Kind::kNoReturn:
      return tr_later(
          "A function that is not void has no return statement: make it void, or today's "
          "compilers may make it crash.");
    case sandbox::OldHabit::Kind::kVoidMain:
      return tr_later("Write int main in place of void main, and end it with return 0.");
    case sandbox::OldHabit::Kind::kLooseRules:
      return tr_later(
          "Your program breaks a rule about declarations or types that only old compilers "
          "overlook: compile it with -Wall to see where.");
    case sandbox::OldHabit::Kind::kOlderStandard:
      return tr_later(
          "Your program compiles only as an older version of C++: compile it with -std=c++17 to "
          "see what to change.");
  }
  return "";
}

std::string_view hint_for_pattern(Pattern::Kind kind) {
  switch (kind) {
    case Pattern::Kind::kNoOutput:
    case Pattern::Kind::kSameOutput:
      return tr_later(
          "Your program must read the problem from standard input, not from a file or from its "
          "own source, and print to standard output.");
    case Pattern::Kind::kIgnoresWalls:
    case Pattern::Kind::kIgnoresSymbol:
      return tr_later(
          "Print the map as your program has read it. Then look at the test that decides "
          "whether a cell may be entered.");
    case Pattern::Kind::kAnswersTwice:
      return tr_later(
          "Find the line that prints the answer. Does the search stop there, and does the "
          "reading stop when the input ends?");
    case Pattern::Kind::kNotFirstRoute:
      return tr_later(
          "Search from the start, try the moves in the order that the problem gives, and keep "
          "the first route that reaches each state.");
    case Pattern::Kind::kOnlyTogether:
      return tr_later(
          "What does one case leave behind for the next, in your variables or unread in the "
          "input?");
    case Pattern::Kind::kTimeSquareOfRoute:
      return tr_later(
          "Look for a step that copies or moves the whole route so far, such as putting a move "
          "at the front of a string.");
    default:
      return "";
  }
}

}  // namespace

std::string words_for(Verdict verdict) {
  const std::string words[] = {tr_as("verdict", "accepted"),     tr_as("verdict", "wrong-answer"),
                               tr_as("verdict", "time-limit"),   tr_as("verdict", "memory-limit"),
                               tr_as("verdict", "output-limit"), tr_as("verdict", "runtime-error"),
                               tr_as("verdict", "compile-error")};
  return words[static_cast<int>(verdict)];
}

std::string heading_for(Verdict verdict) {
  if (spoken_language().code == "en") return words_for(verdict);
  return tr("{name} ({about})", {{"name", words_for(verdict)}, {"about", name_of(verdict)}});
}

std::string group_title(const std::string& name) {
  const std::map<std::string, std::string> titles = {
      {"samples", tr_as("group", "samples")}, {"small", tr_as("group", "small")},
      {"special", tr_as("group", "special")}, {"many", tr_as("group", "many")},
      {"large", tr_as("group", "large")},     {"moves", tr_as("group", "moves")}};
  return titles.contains(name) ? titles.at(name) : name;
}

std::string sentence_of(const Location& location) {
  return tr(form_of(location.fault), {{"line", location.line},
                                      {"index", signed_with_commas(location.index)},
                                      {"size", signed_with_commas(location.size)},
                                      {"detail", location.detail}});
}

std::string sentence_of(const Pattern& pattern) {
  if (pattern.kind == Pattern::Kind::kOldHabit) return sentence_of(pattern.habit);
  if (pattern.kind == Pattern::Kind::kOnlyTogether) {
    return tr_n(
        "It is right on this {n} case alone, and fails when it comes in one input with others.",
        "It is right on each of these {n} cases alone, and fails when they come in one input.",
        pattern.number);
  }
  if (pattern.kind == Pattern::Kind::kSlowWhenLarge) {
    return tr_n(
        "It is right on the {n} input that it finished, and runs out of time or memory only on "
        "large ones.",
        "It is right on the {n} inputs that it finished, and runs out of time or memory only on "
        "large ones.",
        pattern.number);
  }
  return tr(form_of(pattern.kind), {{"number", signed_with_commas(pattern.number)},
                                    {"other_number", signed_with_commas(pattern.other_number)},
                                    {"name", pattern.name},
                                    {"other_name", pattern.other_name}});
}

std::string sentence_of(const sandbox::OldHabit& habit) {
  return tr(form_of(habit.kind), {{"name", habit.name}, {"header", habit.header}});
}

std::vector<std::string> notes_of(const Grade& grade) {
  std::vector<std::string> notes;
  for (const sandbox::OldHabit& habit : grade.old_habits) {
    const auto tells_it = [&](const Pattern& pattern) {
      return pattern.kind == Pattern::Kind::kOldHabit && pattern.habit.kind == habit.kind &&
             pattern.habit.name == habit.name;
    };
    if (std::none_of(grade.patterns.begin(), grade.patterns.end(), tells_it))
      notes.push_back(sentence_of(habit));
  }
  return notes;
}

std::string why_not_run(const Grade& grade) {
  return grade.verdict == Verdict::kCompileError
             ? tr("Not run, because the program did not compile.")
             : tr("Not run, because two earlier groups ran out of time or memory.");
}

std::string hint_for(const Grade& grade, const sandbox::Language& language) {
  if (grade.verdict == Verdict::kCompileError)
    return tr("Fix the first error first; the later ones often follow from it.");
  if (grade.location && grade.location->fault == Location::Fault::kStackFull) {
    return tr(
        "A search with a queue needs no recursion, and neither does a loop that follows the "
        "route back. A large array belongs outside any function.");
  }
  if (grade.mistake == Mistake::kFailsAtFullSize && language.name == "python") {
    return tr(
        "Compare the size of each list with the problem's limits, and any number that you use "
        "for 'infinity' with the longest possible route.");
  }
  if (grade.mistake) return hint_for(*grade.mistake);
  for (const Pattern& pattern : grade.patterns) {
    if (!hint_for_pattern(pattern.kind).empty()) return tr(hint_for_pattern(pattern.kind));
  }
  if (grade.location && grade.verdict == Verdict::kWrongAnswer) {
    return tr(
        "This line is in error, but it may not be the one that spoils the answer. Mend it, and "
        "have your program graded again.");
  }
  if (grade.location) {
    return tr(
        "Print the values that this line uses, just before it, and run your program on the "
        "failing input.");
  }
  switch (grade.counterexample ? grade.counterexample->verdict : grade.verdict) {
    case Verdict::kWrongAnswer:
      return tr(
          "Work this input out by hand, then print your search's steps to stderr and find the "
          "first place where the two differ.");
    case Verdict::kRuntimeError:
      return language.checks.empty()
                 ? tr("Run your program on this input, and read what it says as it stops.")
                 : tr("Check that main returns 0, and that every variable has a value before it is "
                      "used.");
    case Verdict::kOutputLimit:
      return tr("Look for a loop that prints and never ends.");
    default:
      return tr(
          "A breadth-first search handles each state once, in constant time and space. Look for "
          "work that is repeated, or that grows with the queue or the route.");
  }
}

}  // namespace lab::grading
