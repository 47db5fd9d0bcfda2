// What `bfslab show --trace` says.
#pragma once

#include <string>

#include "runner/trace_check.hpp"
#include "views/terminal.hpp"

namespace lab {

// `audit` is as check_trace left it.
std::string trace_text(const Problem& problem, const QueueAudit& audit, const TraceVerdict& verdict,
                       const std::string& file_name, const Terminal& terminal);

}  // namespace lab
