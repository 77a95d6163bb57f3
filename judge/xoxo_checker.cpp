// A checker for the XOXO contest, in one C++14 file with no dependencies.
//
//   g++ -std=c++14 -O2 -o checker xoxo_checker.cpp
//   checker INPUT OUTPUT ANSWER [REPORT [-appes]]
//
// It behaves as a testlib checker does. The score is the share of lines that match ANSWER, as a fraction of
// POINTS_SCALE: 1 suits Luogu, and -DPOINTS_SCALE=100 gives DMOJ its whole numbers for ten cases.
//
// It shares no code with the rest of clearboard, since a judge compiles it alone.

#include <sys/stat.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#ifndef POINTS_SCALE
#define POINTS_SCALE 1
#endif

namespace {

enum class Outcome : std::uint8_t { ok = 0, wrong_answer = 1, wrong_format = 2, fail = 3, points = 7 };

struct Verdict {
  Outcome outcome;
  std::string message;
  double share;
};

/// The words of a file, line by line.
class Reader {
 public:
  /// `blame` is the outcome of a fault in this file.
  Reader(const std::string& path, Outcome blame, std::string name) : blame_(blame), name_(std::move(name)) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    std::vector<char> buffer(1 << 16);
    for (std::size_t count = 0;
         file != nullptr && (count = std::fread(buffer.data(), 1, buffer.size(), file)) > 0;)
      text_.append(buffer.data(), count);
    const bool failed = file == nullptr || std::ferror(file) != 0;
    if (file != nullptr) std::fclose(file);
    if (failed) throw Verdict{blame, "cannot read " + path, 0};
    if (text_.compare(0, 3, "\xEF\xBB\xBF") == 0) at_ = 3;
  }

  /// The next line that is not blank. False at the end.
  bool next(std::vector<std::string>& words) {
    words.clear();
    while (words.empty() && at_ < text_.size()) {
      ++line_;
      for (bool in_word = false; at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r'; ++at_) {
        const char c = text_[at_];
        const bool blank = c == ' ' || c == '\t' || c == '\v' || c == '\f';
        if (!blank && !in_word) words.emplace_back();
        if (!blank) words.back() += c;
        in_word = !blank;
      }
      at_ += text_.compare(at_, 2, "\r\n") == 0 ? 2 : 1;
    }
    return !words.empty();
  }

  std::int64_t number(const std::string& word) const {
    const std::size_t first = word[0] == '-' ? 1 : 0;
    if (first == word.size() || word.find_first_not_of("0123456789", first) != std::string::npos)
      refuse("expected a whole number");
    std::int64_t value = 0;
    for (std::size_t k = first; k < word.size(); ++k)
      value = std::min<std::int64_t>(10 * value + (word[k] - '0'), 1LL << 56);
    return first == 1 ? -value : value;
  }

  std::string place() const { return name_ + "line " + std::to_string(line_) + ": "; }
  [[noreturn]] void refuse(const std::string& cause) const { throw Verdict{blame_, place() + cause, 0}; }

 private:
  Outcome blame_;
  std::string name_;
  std::string text_;
  std::size_t at_ = 0;
  std::size_t line_ = 0;
};

void read_board(Reader& input, std::int64_t rows, std::int64_t columns) {
  std::vector<std::string> board;
  for (std::vector<std::string> words; static_cast<std::int64_t>(board.size()) < rows;) {
    if (!input.next(words)) input.refuse("the file ends too soon");
    std::string row;
    for (const std::string& word : words)
      for (const char c : word) row += c == 'x' ? 'X' : c == 'o' ? 'O' : c;
    if (static_cast<std::int64_t>(row.size()) != columns || row.find_first_not_of("XO.") != std::string::npos)
      input.refuse("expected a row of C tiles");
    const std::size_t r = board.size();
    for (std::size_t c = 0; c < row.size(); ++c)
      if (row[c] != '.' && ((c >= 2 && row[c] == row[c - 1] && row[c] == row[c - 2]) ||
                            (r >= 2 && row[c] == board[r - 1][c] && row[c] == board[r - 2][c])))
        input.refuse("the board already holds a line of three");
    board.push_back(row);
  }
}

std::size_t count_cases(Reader input) {
  std::size_t cases = 0;
  for (std::vector<std::string> words; input.next(words); ++cases) {
    if (words.size() != 2 || input.number(words[0]) < 1 || input.number(words[1]) < 1)
      input.refuse("expected R and C");
    for (int board = 0; board < 5; ++board) read_board(input, input.number(words[0]), input.number(words[1]));
  }
  if (cases == 0) input.refuse("there is no case");
  return cases;
}

Verdict judge(const std::string& input_path, const std::string& output_path, const std::string& answer_path) {
  struct stat first {
  }, second{};
  if (stat(output_path.c_str(), &first) == 0 && stat(answer_path.c_str(), &second) == 0 &&
      first.st_ino != 0 && first.st_ino == second.st_ino && first.st_dev == second.st_dev)
    return {Outcome::fail, "ANSWER is the same file as OUTPUT, and this checker needs the judges' answer", 0};
  std::vector<std::string> right(count_cases(Reader(input_path, Outcome::fail, "input ")));
  std::vector<std::string> words;
  Reader answer(answer_path, Outcome::fail, "answer ");
  for (std::string& line : right) {
    if (!answer.next(words) || words.size() != 1 || words[0].size() != 5 ||
        words[0].find_first_not_of("SN") != std::string::npos)
      answer.refuse("expected five letters, each S or N");
    line = words[0];
  }
  if (answer.next(words)) answer.refuse("surplus line");
  Reader output(output_path, Outcome::wrong_format, "");
  std::string fault;
  std::size_t cases = 0, correct = 0;
  for (; output.next(words); ++cases) {
    if (words.size() != 1 || words[0].find_first_not_of("SN?") != std::string::npos)
      output.refuse("expected the capital letters S and N, without spaces");
    if (cases == right.size()) output.refuse("remove this surplus line");
    correct += words[0] == right[cases] ? 1 : 0;
    if (correct <= cases && fault.empty()) fault = output.place() + "expected " + right[cases] + "; ";
  }
  if (fault.empty() && cases < right.size())
    fault = "the answer to case " + std::to_string(cases + 1) + " is missing; ";
  return {correct == right.size() ? Outcome::ok
          : correct == 0          ? Outcome::wrong_answer
                                  : Outcome::points,
          fault + std::to_string(correct) + " of " + std::to_string(right.size()) + " right",
          static_cast<double>(correct) / static_cast<double>(right.size())};
}

std::string points_text(double share) {
  std::vector<char> digits(64);
  std::snprintf(digits.data(), digits.size(), "%.10f", share * static_cast<double>(POINTS_SCALE));
  std::string text = digits.data();
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

/// The words that start the message, and the name in an XML report.
std::pair<std::string, std::string> names(Outcome outcome) {
  switch (outcome) {
    case Outcome::ok:
      return {"ok", "accepted"};
    case Outcome::wrong_answer:
      return {"wrong answer", "wrong-answer"};
    case Outcome::wrong_format:
      return {"wrong output format", "presentation-error"};
    case Outcome::points:
      return {"points", "points"};
    default:
      return {"FAIL", "fail"};
  }
}

bool write_report(const std::string& path, bool xml, const Verdict& verdict) {
  const bool partial = verdict.outcome == Outcome::points;
  std::string text = (partial ? points_text(verdict.share) + " " : "") + verdict.message;
  if (xml) {
    std::string escaped;
    for (const char c : text)
      escaped += c == '&'   ? "&amp;"
                 : c == '<' ? "&lt;"
                 : c == '>' ? "&gt;"
                 : c == '"' ? "&quot;"
                            : std::string(1, c < ' ' ? '?' : c);
    text = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")" +
           names(verdict.outcome).second + (partial ? "\" points = \"" + points_text(verdict.share) : "") +
           "\">" + escaped + "</result>\n";
  }
  std::FILE* file = std::fopen(path.c_str(), "w");
  if (file == nullptr) return false;
  const bool written = std::fputs(text.c_str(), file) >= 0;
  return std::fclose(file) == 0 && written;
}

Verdict run(int argc, char** argv) {
  std::vector<std::string> arguments;
  bool complete = true;
  for (int k = 1; k < argc; ++k) {
    if (std::strcmp(argv[k], "--testset") == 0 || std::strcmp(argv[k], "--group") == 0) {
      complete = ++k < argc;
    } else {
      arguments.emplace_back(argv[k]);
    }
  }
  const bool xml = arguments.size() == 5 && (arguments[4] == "-appes" || arguments[4] == "-APPES");
  if (!complete || arguments.size() < 3 || (arguments.size() > 4 && !xml))
    return {Outcome::fail, "the call is checker INPUT OUTPUT ANSWER [REPORT [-appes]]", 0};
  Verdict verdict{Outcome::fail, "", 0};
  try {
    verdict = judge(arguments[0], arguments[1], arguments[2]);
  } catch (const Verdict& refusal) {
    verdict = refusal;
  } catch (const std::exception& error) {
    verdict.message = error.what();
  }
  if (arguments.size() >= 4 && !write_report(arguments[3], xml, verdict))
    return {Outcome::fail, "cannot write " + arguments[3], 0};
  return verdict;
}

}  // namespace

int main(int argc, char** argv) {
  const Verdict verdict = run(argc, argv);
  const std::string points = verdict.outcome == Outcome::points ? points_text(verdict.share) + "\n" : "";
  std::fprintf(stderr, "%s %s%s\n", names(verdict.outcome).first.c_str(), points.c_str(),
               verdict.message.c_str());
  return static_cast<int>(verdict.outcome);
}
