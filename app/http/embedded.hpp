// Files that the build puts inside the program, by cmake/embed.cmake.
#pragma once

#include <map>
#include <string_view>

namespace clearboard::app::server {

/// By file name.
using Files = std::map<std::string_view, std::string_view>;

/// What is in web/.
Files page_files();
/// The one module that is built from app/server/transport.
Files transport_files();

}  // namespace clearboard::app::server
