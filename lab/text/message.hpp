// Messages are in core/, since it has some too.
#pragma once

#include "core/message.hpp"  // IWYU pragma: export
