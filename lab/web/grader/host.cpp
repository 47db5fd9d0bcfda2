#include "web/grader/host.hpp"

// In host.js. The reply is its JSON, a zero byte, and its bytes.
extern "C" std::size_t host_prepare_reply(const char* request, const char* bytes, std::size_t size);
extern "C" void host_copy_reply(char* to);

namespace lab::web {

HostReply ask_host(const Json& request, std::string_view bytes) {
  std::string reply(host_prepare_reply(json_text(request).c_str(), bytes.data(), bytes.size()), 0);
  host_copy_reply(reply.data());
  const std::size_t end = reply.find('\0');
  return {Json::parse(reply.substr(0, end)), reply.substr(end + 1)};
}

}  // namespace lab::web
