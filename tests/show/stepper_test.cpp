#include <poll.h>
#include <pty.h>
#include <sys/wait.h>

#include <chrono>
#include <csignal>
#include <cstring>

#include "support/lab.hpp"
#include "system/descriptor.hpp"
#include "text/strings.hpp"

namespace lab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The words of a terminal's output, with a blank for each escape sequence.
std::string words_in(std::string_view output) {
  std::string text;
  for (std::size_t i = 0; i < output.size(); ++i) {
    const bool escape = output[i] == '\x1B';
    while (escape && i < output.size() && !is_letter(output[i])) ++i;
    const char c = escape || std::strchr("\r\n\t", output[i]) != nullptr ? ' ' : output[i];
    if (c != ' ' || !text.ends_with(' ')) text += c;
  }
  return text;
}

// `bfslab show SCENARIO --step` on a pseudo-terminal of its own.
class Stepper {
 public:
  explicit Stepper(const std::string& scenario, const char* locale = "C.UTF-8",
                   const char* term = "xterm", const char* language = "en") {
    int master = -1;
    child_ = forkpty(&master, nullptr, nullptr, &size_);
    if (child_ == 0) {
      setenv("TERM", term, 1);
      setenv("LC_ALL", locale, 1);
      setenv("LANGUAGE", language, 1);
      setenv("LSAN_OPTIONS", "suppressions=" BFSLAB_SOURCE_DIR "/tests/show/ncurses.supp", 1);
      setenv("COLUMNS", "33", 1);  // stale, as after a resize
      std::signal(SIGINT, SIG_DFL);
      execl(kProgram.c_str(), "bfslab", "show", scenario.c_str(), "--step", nullptr);
      _exit(127);
    }
    terminal_ = Descriptor(master);
  }
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;
  ~Stepper() {
    if (child_ > 0 && kill(child_, SIGKILL) == 0) waitpid(child_, nullptr, 0);
  }

  void press(std::string_view keys) { write_all(terminal_.get(), keys); }
  void signal(int number) const { kill(child_, number); }
  void resize(unsigned short rows, unsigned short cols) {
    size_ = {rows, cols};
    ioctl(terminal_.get(), TIOCSWINSZ, &size_);
  }

  // ncurses sends only what has changed, so this asks for the whole screen until the words show.
  testing::AssertionResult shows(const std::string& words) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
    for (output.clear(); !contains(words_in(output), words);) {
      if (std::chrono::steady_clock::now() > deadline)
        return testing::AssertionFailure()
               << "no '" << words << "' in: " << words_in(output.substr(0, 4000));
      if (!read_some(100) && !is_cooked()) press("\f");
    }
    return testing::AssertionSuccess();
  }

  // As waitpid gives it.
  int finish() {
    while (read_some(20'000)) continue;
    int status = -1;
    waitpid(std::exchange(child_, 0), &status, 0);
    return status;
  }

  bool is_cooked() const {
    termios modes{};
    tcgetattr(terminal_.get(), &modes);
    return (modes.c_lflag & ECHO) != 0 && (modes.c_lflag & ICANON) != 0;
  }

  std::string output;

 private:
  bool read_some(int milliseconds) {
    pollfd waiting{terminal_.get(), POLLIN, 0};
    char bytes[4096];
    const ssize_t count =
        poll(&waiting, 1, milliseconds) > 0 ? read(terminal_.get(), bytes, sizeof bytes) : 0;
    if (count > 0) output.append(bytes, count);
    return count > 0;
  }

  winsize size_{24, 100};
  Descriptor terminal_;
  pid_t child_ = 0;
};

const std::string kUp = "\x1BOA", kDown = "\x1BOB", kRight = "\x1BOC", kLeft = "\x1BOD";
const std::string kLeaveFullScreen = "\x1B[?1049l";

TEST(Stepping, ShowsTheHeapAndACostAsItImproves) {
  const TempFolder folder;
  write_file(folder.path() / "roads.yaml",
             "rule: graph\nparams: {edges: 'a c 9, a b 2, b c 3'}\nstart: a\ngoal: c\n");
  Stepper stepper(folder.path() / "roads.yaml");
  ASSERT_TRUE(stepper.shows("settle 0 of 3"));
  stepper.press(kRight);
  EXPECT_TRUE(stepper.shows("b = 2 | c = 9"));
  stepper.press(kRight);
  EXPECT_TRUE(stepper.shows("improved 9 to 5"));
  EXPECT_TRUE(stepper.shows("Heap 1 state, least cost first c = 5"));
}

TEST(Stepping, GoesBothWaysByDequeueAndByWave) {
  Stepper stepper("intro-waves");
  ASSERT_TRUE(stepper.shows("dequeue 0 of"));
  stepper.press(kRight + kRight);
  EXPECT_TRUE(stepper.shows("Current (1, 2)"));
  EXPECT_TRUE(stepper.shows("enqueued R (1, 3)"));
  EXPECT_TRUE(stepper.shows("seen before L (1, 1)"));
  EXPECT_TRUE(stepper.shows("front first (2, 1) | (1, 3) | (2, 2)"));
  EXPECT_TRUE(stepper.shows("1 0 @ + . . ."));
  // The waves hold 1, 2, 3 and 4 cells.
  const std::pair<std::string, std::string> steps[] = {
      {kDown, "3"}, {kDown, "6"}, {kDown, "10"}, {kLeft, "9"}, {kUp, "6"}, {"g" + kLeft, "0"}};
  for (const auto& [keys, turn] : steps) {
    stepper.press(keys);
    EXPECT_TRUE(stepper.shows("dequeue " + turn + " of"));
  }
  stepper.press("e");
  EXPECT_TRUE(stepper.shows("The end: 8 steps"));
  stepper.press("g++++ ");
  EXPECT_TRUE(stepper.shows("dequeue 22 of 22 wave 7 discovered 24 paused 64/s"));
}

TEST(Stepping, SurvivesAnySize) {
  for (const char* scenario : {"key-task", "poj2251", "eight-puzzle"}) {
    Stepper stepper(scenario);
    ASSERT_TRUE(stepper.shows("home/end jump"));
    for (const unsigned short side : {1, 2, 7, 300}) {
      stepper.resize(side, side);
      stepper.press(kRight);
      ASSERT_TRUE(stepper.shows("q"));
    }
    stepper.resize(20, 50);
    EXPECT_TRUE(stepper.shows("arrows step"));
    stepper.press("q");
    EXPECT_EQ(stepper.finish(), 0);
  }
}

TEST(Stepping, LeavesTheTerminalAsItFoundIt) {
  for (const int signal : {0, SIGINT, SIGTERM}) {
    Stepper stepper("poj3984");
    ASSERT_TRUE(stepper.shows("q quit"));
    EXPECT_FALSE(stepper.is_cooked());
    signal == 0 ? stepper.press("q") : stepper.signal(signal);
    EXPECT_EQ(stepper.finish(), signal);
    EXPECT_TRUE(stepper.is_cooked());
    EXPECT_THAT(stepper.output, HasSubstr(kLeaveFullScreen));
  }
}

TEST(Stepping, WorksInAnyLocale) {
  EXPECT_TRUE(Stepper("intro-waves", "C.UTF-8").shows("BFS 入门 (A first wave)"));
  EXPECT_TRUE(Stepper("intro-waves", "C").shows("BFS ???? (A first wave)"));
  EXPECT_TRUE(Stepper("intro-waves", "xx_XX.none").shows("BFS ???? (A first wave)"));
}

TEST(Stepping, SpeaksChineseInALocaleThatWasNeverGenerated) {
  Stepper stepper("intro-waves", "zh_XX.UTF-8", "xterm", "");
  ASSERT_TRUE(stepper.shows("起点已标记并入队"));
  stepper.press(kRight + kRight);
  EXPECT_TRUE(stepper.shows("已访问 L (1, 1)"));
  EXPECT_TRUE(stepper.shows("队首在前 (2, 1) | (1, 3) | (2, 2)"));
}

TEST(Stepping, RefusesATerminalThatItCannotDrive) {
  for (const char* term : {"dumb", "no-such-terminal"}) {
    Stepper stepper("poj3984", "C", term);
    EXPECT_EQ(stepper.finish(), W_EXITCODE(2, 0));
    EXPECT_THAT(stepper.output, HasSubstr("cannot drive a terminal"));
  }
}

using SteppingAFile = LabTest;

TEST_F(SteppingAFile, KeepsATitlesEscapesFromTheTerminal) {
  Stepper stepper(folder() / write("t.yaml", "title: \"a\\e]0;b\\a\"\nrule: grid4\ngrid: S.E\n"));
  EXPECT_TRUE(stepper.shows("a\\x1B]0;b\\x07"));
  EXPECT_THAT(stepper.output, Not(HasSubstr("\x1B]0;")));
}

}  // namespace
}  // namespace lab::test
