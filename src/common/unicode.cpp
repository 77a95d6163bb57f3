#include "common/unicode.hpp"

#include <utf8.h>

#include <iterator>
#include <optional>

namespace clearboard {
namespace {

unsigned byte_at(std::string_view text, std::size_t k) { return static_cast<unsigned char>(text[k]); }

/// If the text is UTF-16, which byte of each pair is the high one. Without a mark, plain letters or a line
/// end give it away, since their high byte is 0.
std::optional<std::size_t> high_byte(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return text[0] == '\xFF' ? 1 : 0;
  text = text.substr(0, 1U << 16U);
  if (text.size() < 4 || text.find('\0') == std::string_view::npos) return std::nullopt;
  for (const std::size_t high : {1, 0}) {
    const auto plain = [&](std::size_t k) { return text[k + high] == '\0' ? text[k + 1 - high] : '\0'; };
    if (plain(0) != '\0' && plain(2) != '\0') return high;
    for (std::size_t k = 0; k + 1 < text.size(); k += 2)
      if (plain(k) == '\n' || plain(k) == '\r') return high;
  }
  return std::nullopt;
}

/// Takes one character, and adds its plain form.
void add_plain(std::string_view& text, std::string& plain) {
  const unsigned first = byte_at(text, 0), second = text.size() > 1 ? byte_at(text, 1) : 0;
  const std::string_view character = take_character(text);
  const char32_t code = character.size() > 1 ? utf8::unchecked::peek_next(character.begin()) : 0;
  if (code >= 0xFF01 && code <= 0xFF5E) {
    plain += static_cast<char>(code - 0xFF00 + ' ');
  } else if (code == 0xA0 || code == 0x3000 || code == 0x202F || (code >= 0x2000 && code <= 0x200A)) {
    plain += ' ';
  } else if ((first == 0xA3 && second > 0xA0) || (first == 0xA1 && second == 0xA1)) {
    // GBK's full-width forms. No character of UTF-8 starts with these bytes.
    plain += first == 0xA1 ? ' ' : static_cast<char>(second - 0x80);
    text.remove_prefix(1);
  } else if (code != 0xFEFF && code != 0x200B) {
    plain += character;
  }
}

}  // namespace

bool is_utf16(std::string_view text) { return high_byte(text).has_value(); }

std::string_view as_utf8(std::string_view text, std::string& storage) {
  if (const auto high = high_byte(text)) {
    storage.clear();
    // Unit by unit, so that a broken pair of surrogates in a title cannot spoil the board. No cell is a pair.
    for (std::size_t k = 0; k + 1 < text.size(); k += 2)
      utf8::unchecked::append(byte_at(text, k + *high) << 8U | byte_at(text, k + 1 - *high),
                              std::back_inserter(storage));
    text = storage;
  }
  return text.substr(utf8::starts_with_bom(text.begin(), text.end()) ? 3 : 0);
}

std::string_view take_character(std::string_view& text) {
  constexpr std::size_t kLongestCharacter = 4;
  const std::string_view head = text.substr(0, kLongestCharacter);
  auto end = head.begin();
  if (byte_at(head, 0) < 0x80 || utf8::find_invalid(end, head.end()) == end) {
    ++end;
  } else {
    utf8::unchecked::next(end);
  }
  text.remove_prefix(static_cast<std::size_t>(end - head.begin()));
  return {head.begin(), end};
}

std::string_view plain_text(std::string_view text, std::string& storage) {
  text = as_utf8(text, storage);
  // DOS tools end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  unsigned bits = 0;
  for (const char c : text) bits |= static_cast<unsigned char>(c);
  if (bits < 0x80) return text;
  std::string plain;
  while (!text.empty()) add_plain(text, plain);
  return storage = std::move(plain);
}

}  // namespace clearboard
