#include "common/text.hpp"

#include <algorithm>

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

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool is_utf16(std::string_view text) { return high_byte(text).has_value(); }

std::string_view as_utf8(std::string_view text, std::string& storage) {
  if (const auto order = high_byte(text)) {
    const std::size_t high = *order;
    storage.clear();
    // Surrogate pairs come out as two stray characters. No board has one, and a title is not read.
    for (std::size_t k = 0; k + 1 < text.size(); k += 2) {
      const unsigned unit = byte_at(text, k + high) << 8U | byte_at(text, k + 1 - high);
      if (unit >= 0x800) storage += static_cast<char>(0xE0U | unit >> 12U);
      if (unit >= 0x80) storage += static_cast<char>((unit >= 0x800 ? 0x80U : 0xC0U) | (unit >> 6U & 0x3FU));
      storage += static_cast<char>(unit >= 0x80 ? 0x80U | (unit & 0x3FU) : unit);
    }
    text = storage;
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

std::string_view without_comment(std::string_view line) { return line.substr(0, line.find('#')); }

std::string_view take_character(std::string_view& text) {
  const unsigned lead = byte_at(text, 0);
  std::size_t length = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (length > text.size()) length = 1;
  for (std::size_t k = 1; k < length; ++k)
    if ((byte_at(text, k) & 0xC0U) != 0x80) length = 1;
  // Overlong forms, surrogates and values past Unicode's end are not characters.
  if (length > 2 && (((lead == 0xE0 || lead == 0xED) && (byte_at(text, 1) < 0xA0) == (lead == 0xE0)) ||
                     ((lead == 0xF0 || lead == 0xF4) && (byte_at(text, 1) < 0x90) == (lead == 0xF0))))
    length = 1;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

std::string_view take_word(std::string_view& text, bool commas) {
  const auto separates = [&](char c) { return commas ? is_separator(c) : is_blank(c); };
  std::size_t begin = 0;
  while (begin < text.size() && separates(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && !separates(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

std::optional<std::int64_t> to_integer(std::string_view word) {
  constexpr std::int64_t kLargest = 100'000'000'000'000'000;
  const bool negative = word.starts_with('-');
  if (negative) word.remove_prefix(1);
  if (word.empty()) return std::nullopt;
  std::int64_t value = 0;
  for (const char c : word) {
    if (!is_digit(c)) return std::nullopt;
    value = std::min(10 * value + (c - '0'), kLargest);
  }
  return negative ? -value : value;
}

bool is_numbers(std::string_view line) {
  std::string_view word = take_word(line, true);
  if (word.empty()) return false;
  while (to_integer(word)) word = take_word(line, true);
  return word.empty();
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string shown = "'";
  while (!text.empty() && shown.size() <= kLongest) {
    const std::string_view character = take_character(text);
    const unsigned byte = byte_at(character, 0);
    if (character.size() > 1 || (byte >= 0x20 && byte < 0x7F)) {
      shown += character;
    } else {
      shown += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return shown + (text.empty() ? "'" : "...'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  std::size_t end = 0;
  while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
  const std::string_view line = rest_.substr(0, end);
  rest_.remove_prefix(end);
  rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
  ++number_;
  return line;
}

std::optional<std::string_view> Lines::next_filled() {
  while (const auto line = next()) {
    const auto first = std::find_if_not(line->begin(), line->end(), is_separator);
    if (first != line->end() && *first != '#')
      return line->find('#') == std::string_view::npos || !is_numbers(without_comment(*line))
                 ? line
                 : without_comment(*line);
  }
  return std::nullopt;
}

}  // namespace clearboard
