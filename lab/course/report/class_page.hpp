#pragma once

#include <string>

#include "course/report/record.hpp"

namespace lab::course {

// The teacher's page. The record must have a row.
std::string class_page(std::string_view title, const Record& record);

}  // namespace lab::course
