#include "text/lines.hpp"

#include <algorithm>
#include <climits>
#include <cstring>

#include "core/limits.hpp"
#include "core/message.hpp"

namespace lab {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr char kCtrlZ = '\x1A';
constexpr std::size_t kFirstBufferBytes = 64 << 10;

}  // namespace

std::optional<std::string_view> LineReader::next() {
  if (after_cr_ && (!unread_.empty() || refill()) && unread_.front() == '\n') {
    unread_.remove_prefix(1);
  }
  const std::size_t end = find_line_end();
  if (unread_.empty()) return std::nullopt;

  std::string_view line = unread_.substr(0, end);
  after_cr_ = end < unread_.size() && unread_[end] == '\r';
  const std::size_t used = std::min(end + 1, unread_.size());
  unread_.remove_prefix(used);
  without_lf_ -= std::min(without_lf_, used);

  if (number_ < INT_MAX) ++number_;
  if (number_ == 1 && line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  while (!line.empty() && (line.back() == ' ' || line.back() == '\t' || line.back() == kCtrlZ)) {
    line.remove_suffix(1);
  }
  return line;
}

std::string_view LineReader::at_hand() const {
  return unread_.substr(after_cr_ && unread_.starts_with('\n') ? 1 : 0);
}

void LineReader::skip(std::size_t bytes, int lines) {
  if (bytes == 0) return;
  unread_ = at_hand().substr(bytes);
  without_lf_ = 0;
  after_cr_ = false;
  number_ += std::min(lines, INT_MAX - number_);
}

// The position of the first CR or LF, or the size of all that is left.
std::size_t LineReader::find_line_end() {
  std::size_t without_cr = 0;
  do {
    without_lf_ = std::min(unread_.find('\n', without_lf_), unread_.size());
    without_cr = std::min(unread_.substr(0, without_lf_).find('\r', without_cr), without_lf_);
  } while (without_cr == unread_.size() && refill());
  return without_cr;
}

bool LineReader::refill() {
  if (!read_) return false;
  const std::size_t kept = unread_.size();
  if (kept > 0 && unread_.data() != buffer_.data()) {
    std::memmove(buffer_.data(), unread_.data(), kept);
  }
  if (kept >= limits::kLineBytes) {
    throw InputError(where_.at_line(number_ + 1),
                     tr("this line is longer than the limit of {size} MiB",
                        {{"size", limits::kLineBytes >> 20}}));
  }
  if (kept == buffer_.size()) buffer_.resize(std::max(kFirstBufferBytes, 2 * kept));
  const std::size_t added = read_(buffer_.data() + kept, buffer_.size() - kept);
  unread_ = std::string_view(buffer_.data(), kept + added);
  if (added == 0) read_ = nullptr;
  return added > 0;
}

}  // namespace lab
