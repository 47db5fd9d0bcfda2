#include "views/stepper/screen.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <stdexcept>

#include "core/message.hpp"
#include "system/unicode.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace lab {
namespace {

constexpr int kFirstColourCode = 30;  // ECMA-48 numbers its eight colours as curses does, from 30
constexpr int kEscapeMilliseconds = 100;

volatile std::sig_atomic_t ending_signal = 0;

// From the numbers of an escape that Terminal::paint wrote, such as "1;36".
attr_t attributes_of(std::string_view codes, bool colour) {
  attr_t attributes = A_NORMAL;
  for (const std::string_view word : split(codes, "[;")) {
    const int code = static_cast<int>(to_integer(word).value_or(0));
    if (code == 1) attributes |= A_BOLD;
    if (code == 2) attributes |= A_DIM;
    if (code > kFirstColourCode && colour) attributes |= COLOR_PAIR(code - kFirstColourCode);
  }
  return attributes;
}

// A character that the locale lacks becomes question marks of the same width.
void put(std::string_view text, int& room) {
  for (const std::string_view bytes : characters_of(text)) {
    const int width = display_width(bytes);
    if ((room -= width) < 0) return;
    const auto character = static_cast<wchar_t>(code_point(bytes));
    if (wcwidth(character) == width) {
      addnwstr(&character, 1);
    } else {
      addstr(std::string(width, '?').c_str());
    }
  }
}

// WSL and containers often name a locale that was never generated, or none. C.UTF-8 is always
// there.
void choose_characters() {
  std::setlocale(LC_CTYPE, "");
  if (spoken_language().code != "en" && std::string_view(nl_langinfo(CODESET)) != "UTF-8")
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

}  // namespace

Screen::Screen() {
  // Ours come first, so that ncurses installs none: its own would exit with status 1.
  for (std::size_t i = 0; i < kEndingSignals.size(); ++i) {
    handlers_[i] = std::signal(kEndingSignals[i], [](int number) { ending_signal = number; });
    if (handlers_[i] == SIG_IGN) std::signal(kEndingSignals[i], SIG_IGN);
  }
  choose_characters();
  // With these set, ncurses would keep to them through every resize.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr || tigetstr("cup") == nullptr) {
    if (screen_ != nullptr) {
      endwin();
      delscreen(screen_);
    }
    restore_signals();
    const char* name = std::getenv("TERM");
    throw std::runtime_error(
        tr("--step cannot drive a terminal of the kind TERM={kind}; try TERM=xterm, or --html FILE",
           {{"kind", in_quotes(name != nullptr ? name : "")}}));
  }
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(kEscapeMilliseconds);
  curs_set(0);
  colour_ = Terminal::detect().colour && has_colors() && start_color() == OK &&
            use_default_colors() == OK;
  for (short colour = COLOR_RED; colour_ && colour <= COLOR_WHITE; ++colour)
    init_pair(colour, colour, -1);
}

Screen::~Screen() {
  endwin();
  delscreen(screen_);
  restore_signals();
  if (ending_signal != 0) std::raise(ending_signal);
}

void Screen::restore_signals() {
  for (std::size_t i = 0; i < kEndingSignals.size(); ++i)
    std::signal(kEndingSignals[i], handlers_[i]);
}

int Screen::rows() const { return getmaxy(stdscr); }
int Screen::cols() const { return getmaxx(stdscr); }

void Screen::draw(const Lines& lines) {
  erase();
  for (int row = 0; row < rows() && row < std::ssize(lines); ++row) {
    wmove(stdscr, row, 0);
    attrset(A_NORMAL);
    int room = cols();
    for (std::string_view rest = lines[row]; !rest.empty();) {
      const std::size_t escape = rest.find('\x1B');
      put(rest.substr(0, escape), room);
      const std::size_t end = rest.find('m', escape);
      if (end == std::string_view::npos) break;
      attrset(static_cast<int>(attributes_of(rest.substr(escape + 1, end - escape - 1), colour_)));
      rest.remove_prefix(end + 1);
    }
  }
  refresh();
}

int Screen::wait_for_key(std::chrono::milliseconds patience) {
  timeout(static_cast<int>(patience.count()));
  const int key = getch();
  if (ending_signal != 0 || isatty(STDIN_FILENO) == 0) return kClosed;
  if (key == '\f') clearok(curscr, true);  // Ctrl-L, for a screen that something else wrote on
  constexpr std::pair<int, Key> kNamed[] = {
      {ERR, kNone},     {KEY_LEFT, kLeft},    {KEY_RIGHT, kRight}, {KEY_UP, kUp},
      {KEY_PPAGE, kUp}, {KEY_DOWN, kDown},    {KEY_NPAGE, kDown},  {KEY_HOME, kHome},
      {KEY_END, kEnd},  {KEY_RESIZE, kResize}};
  for (const auto& [code, named] : kNamed) {
    if (key == code) return named;
  }
  return key;
}

}  // namespace lab
