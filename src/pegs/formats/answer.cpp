#include "pegs/formats/answer.hpp"

#include "common/steps.hpp"
#include "common/text.hpp"

namespace clearboard::pegs {

Answer read_answer_lines(std::string_view text, bool lenient) {
  if (!lenient && is_utf16(text)) throw InputError(1, "the file is UTF-16: save it as UTF-8 or ASCII");
  std::string storage;
  Lines lines(as_utf8(text, storage));
  Answer answer;
  while (const auto line = lenient ? lines.next_filled() : lines.next()) {
    const std::string_view words = trimmed(*line);
    if (words.empty() || (lenient && answer.jumps.empty() && to_integer(words))) continue;
    const auto [from, direction] = read_step(words, lines.number(), lenient);
    answer.jumps.push_back({from, direction});
    answer.lines.push_back(lines.number());
  }
  return answer;
}

std::vector<Jump> read_answer(std::string_view text) { return read_answer_lines(text, true).jumps; }

std::string write_answer(std::span<const Jump> jumps) {
  std::string text;
  text.reserve(12 * jumps.size());
  for (const auto [from, direction] : jumps) append_step(text, {from, direction});
  return text;
}

}  // namespace clearboard::pegs
