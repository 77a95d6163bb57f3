// The characters of the files that people save.
#pragma once

#include <string>
#include <string_view>

namespace clearboard {

/// Text without its byte-order mark, in UTF-8. UTF-16 is converted into `storage`.
std::string_view as_utf8(std::string_view text, std::string& storage);
bool is_utf16(std::string_view text);

/// Takes one character off the front of UTF-8 text. A stray byte counts as a character.
std::string_view take_character(std::string_view& text);

/// UTF-8, with full-width forms (in GBK too) and odd spaces made ASCII, and invisible marks dropped. Every
/// line keeps its number. Text that needs a change is copied into `storage`.
std::string_view plain_text(std::string_view text, std::string& storage);

}  // namespace clearboard
