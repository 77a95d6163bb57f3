// What is in web/, which the build puts inside the program by cmake/embed.cmake.
#pragma once

#include <map>
#include <string_view>

namespace clearboard::app::server {

/// By file name.
using Files = std::map<std::string_view, std::string_view>;

Files page_files();

}  // namespace clearboard::app::server
