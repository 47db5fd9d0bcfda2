#include "grading/mistake.hpp"

#include <iterator>

#include "core/message.hpp"

namespace lab::grading {
namespace {

struct Words {
  std::string_view name, summary, hint;
};

// In the order of the enum.
constexpr Words kWords[] = {
    {"not-breadth-first", tr_later("The search does not take the nearest states first."),
     tr_later(
         "Breadth-first search finishes every state at one distance before any that is further. Of "
         "the states that are waiting, which one does your program take next?")},
    {"revisits-states", tr_later("The same state is searched again and again."),
     tr_later("Count how often your search can come to one state. When does it become visited, "
              "does it stay "
              "so, and where do you check that?")},
    {"state-kept-between-cases", tr_later("Something from one case is left over for the next."),
     tr_later("List everything that a search changes: marks, distances, the queue, flags. Is all "
              "of each "
              "as new when the next case begins?")},
    {"only-first-case", tr_later("The program stops after the first case."),
     tr_later("One input can hold several cases. Read again how the input ends.")},
    {"count-off-by-one", tr_later("The count is always one out."),
     tr_later(
         "Trace the case above by hand. Are you counting the moves, or the states on the route?")},
    {"counts-pops", tr_later("The count is of states handled, not of moves."),
     tr_later("Many states lie at the same distance. Should your counter grow for each of them?")},
    {"wrong-moves", tr_later("A move is missing, extra or mistyped."),
     tr_later(
         "Draw every move that your program tries from one state, and compare the picture with the "
         "problem's.")},
    {"wrong-bounds", tr_later("The search has its limits in the wrong place."),
     tr_later(
         "Write down the first and the last position that the problem allows, and try your test on "
         "each, and on the ones just beyond.")},
    {"axes-swapped", tr_later("Rows and columns are exchanged somewhere."),
     tr_later("Follow one cell from the input to the output. Does its first number mean the same "
              "thing at "
              "every step, and is it held to the right limit?")},
    {"start-is-goal", tr_later("It goes wrong when the start is already the goal."),
     tr_later(
         "Which states does your program compare with the goal? Is the very first among them?")},
    {"unreachable-unhandled", tr_later("It goes wrong when there is no route."),
     tr_later(
         "What does your program do when the queue runs empty, and what does the problem ask for "
         "then?")},
    {"distance-overflow", tr_later("Distances are kept in too small a type."),
     tr_later(
         "How long can a route be on the largest input, and what is the largest number that your "
         "type for distances holds?")},
    {"fails-at-full-size", tr_later("It fails only on large inputs."),
     tr_later(
         "Compare the size of each array, the queue's too, with the problem's limits. What is the "
         "highest index that you use?")},
    {"path-reversed", tr_later("The route is right, but printed backwards."),
     tr_later(
         "In what order do you meet the states when you follow the links to their predecessors?")},
    {"path-end-missing", tr_later("The route is right, but an end of it is not printed."),
     tr_later("Look at where your printing begins and where it stops. Are both ends included?")},
    {"output-format", tr_later("The answers are right, but their form is not."),
     tr_later(
         "Compare the two outputs character by character. Prompts and debugging lines belong on "
         "stderr, which is ignored.")},
    {"never-stops", tr_later("The program does not end, even on the smallest input."),
     tr_later(
         "Check what ends each loop. Does every turn of the search take a state out of the queue? "
         "If "
         "you read in a loop, what does your reading function return once the input is used up?")},
    {"uses-files", tr_later("It reads or writes a file in place of standard input or output."),
     tr_later("Remove the calls of freopen, or put them between #ifndef ONLINE_JUDGE and #endif.")},
    {"ignores-costs", tr_later("It searches by the number of moves, though moves have costs."),
     tr_later("A queue gives the route with the fewest moves. Can a route with more moves cost "
              "less? Which "
              "of the waiting states should be taken next?")},
    {"fixed-when-queued", tr_later("A state's cost is fixed as soon as it is queued."),
     tr_later(
         "The first route that reaches a state need not be the cheapest. At what moment can you be "
         "sure of a state's cost: when it joins the queue, or when it leaves?")},
    {"free-move-at-the-back", tr_later("A free move waits behind dearer states."),
     tr_later("A state that a free move reaches is as cheap as the one in hand. At which end of "
              "the deque "
              "does it belong?")},
    {"largest-first", tr_later("The heap gives the dearest state first."),
     tr_later("Print the costs as they leave your heap. In C++, which element does a "
              "priority_queue give "
              "first, unless you tell it otherwise?")},
    {"total-overflow", tr_later("Totals are kept in too small a type, or infinity is too small."),
     tr_later("Multiply the dearest move by the most moves of a route. Does that fit in each "
              "variable that "
              "holds a total, the heap's too, and is your infinity larger still?")},
    {"stale-entries", tr_later("Old entries of the heap are expanded again."),
     tr_later("A state joins the heap each time that its cost is lowered. What does your program "
              "do when an "
              "entry leaves whose cost is no longer the best?")},
    {"wrong-direction", tr_later("Edges are taken in the wrong directions."),
     tr_later("Read again whether an edge leads one way or both. How many entries does your "
              "program store "
              "for each?")},
    {"repeated-edge-lost", tr_later("Of two edges between the same vertices, one is lost."),
     tr_later(
         "The input can join two vertices more than once. What happens to the first edge when your "
         "program reads the second?")},
    {"search-per-start", tr_later("The starts are searched one at a time."),
     tr_later(
         "One search can serve all the starts. What if each of them were in the queue before it "
         "begins?")},
    {"corners-join", tr_later("Cells that touch only at a corner are taken for neighbours."),
     tr_later(
         "Read again which cells are neighbours, and count the moves that your program tries.")},
    {"recursion-too-deep", tr_later("The recursion is deeper than the stack allows."),
     tr_later("A recursive search can be as deep as there are states. Keep the waiting states in a "
              "queue or "
              "a stack of your own.")},
    {"count-not-reduced", tr_later("A count grows past the modulus, or past its type."),
     tr_later("The number of routes can double at every step. Where does your program take the "
              "remainder, "
              "and how large can a count be before that?")},
};
static_assert(std::size(kWords) == kMistakeCount);

const Words& words_for(Mistake mistake) { return kWords[static_cast<int>(mistake)]; }

}  // namespace

std::string_view name_of(Mistake mistake) { return words_for(mistake).name; }
std::string summary_of(Mistake mistake) { return tr(words_for(mistake).summary); }
std::string summary_of(std::string_view name) {
  for (const Words& words : kWords) {
    if (words.name == name) return tr(words.summary);
  }
  return {};
}
std::string hint_for(Mistake mistake) { return tr(words_for(mistake).hint); }

}  // namespace lab::grading
