#include "web/engine/entry.hpp"

#include <nlohmann/json.hpp>

#include "core/message.hpp"
#include "language/language.hpp"

// The reply lasts until the next call.
extern "C" const char* ask(const char* request_text) {
  static std::string text;
  lab::Json reply = lab::Json::object();
  try {
    const lab::Json request = lab::Json::parse(request_text);
    lab::choose_language(request.value("language", "en"));
    lab::web::answer(request, reply);
  } catch (const std::bad_alloc&) {
    reply["error"] = lab::tr("the search ran out of memory, so there is no answer");
  } catch (const std::exception& error) {
    reply["error"] = error.what();
  }
  text = reply.dump(-1, ' ', false, lab::Json::error_handler_t::replace);
  return text.c_str();
}
