// A page's one way into the lab: JSON in, JSON out.
#pragma once

#include "views/json.hpp"

namespace lab::web {

// The playground's engine and the grader each define it. What it throws becomes the reply's
// "error", beside what it had put there already.
void answer(const Json& request, Json& reply);

}  // namespace lab::web
