// A checker for the peg contest, in one C++14 file with no dependencies.
//
//   g++ -std=c++14 -O2 -o checker pegs_checker.cpp
//   checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]
//
// It behaves as a testlib checker does. ANSWER is ignored. A partial score is reported as a fraction of
// POINTS_SCALE: 1 suits Luogu, and -DPOINTS_SCALE=100 gives the whole numbers that DMOJ reads.
//
// It shares no code with the rest of clearboard, whose tests use it as a second opinion.

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <string>
#include <unordered_map>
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
  int score;
};

/// The words of a file, line by line.
class Reader {
 public:
  /// `blame` is the outcome of a fault in this file.
  Reader(const std::string& path, Outcome blame)
      : blame_(blame), name_(blame == Outcome::fail ? "input " : "") {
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

struct Cell {
  std::int64_t row;
  std::int64_t column;
  std::string text() const { return "(" + std::to_string(row) + ", " + std::to_string(column) + ")"; }
};

/// Each cell is 'x', 'o' or 'y'. Rows are stored in runs of 32 cells, and only where a cell is not 'o'.
class Board {
 public:
  explicit Board(Reader input) {
    std::vector<std::string> header;
    std::vector<std::string> words;
    while (header.size() < 2 && input.next(words)) header.insert(header.end(), words.begin(), words.end());
    if (header.size() != 2) input.refuse("expected N and M");
    side_ = input.number(header[0]);
    const std::int64_t listed = input.number(header[1]);
    if (side_ < 1 || side_ > 2000000000 || listed < 0) input.refuse("N or M is out of range");
    for (std::int64_t k = 1; k <= (listed == 0 ? side_ : listed); ++k) {
      if (!input.next(words)) input.refuse("the file ends too soon");
      if (listed == 0) {
        read_row(input, words, k);
      } else {
        if (words.size() != 2) input.refuse("expected a row and a column");
        const Cell peg{input.number(words[0]), input.number(words[1])};
        if (at(peg) != 'o') input.refuse("the peg is off the board, or listed twice");
        set(peg, 'y');
      }
    }
    if (input.next(words)) input.refuse("surplus line");
  }

  char at(Cell cell) const {
    if (std::min(cell.row, cell.column) < 1 || std::max(cell.row, cell.column) > side_) return 'x';
    const auto run = runs_.find(key(cell));
    return run == runs_.end() ? 'o' : "oyx"[run->second >> shift(cell) & 3U];
  }

  void set(Cell cell, char mark) {
    std::uint64_t& run = runs_[key(cell)];
    pegs_ += (mark == 'y' ? 1 : 0) - static_cast<std::int64_t>(run >> shift(cell) & 1U);
    const std::uint64_t code = mark == 'y' ? 1 : mark == 'x' ? 2 : 0;
    run = (run & ~(std::uint64_t{3} << shift(cell))) | code << shift(cell);
  }

  std::int64_t pegs() const { return pegs_; }
  bool centre_has_peg() const { return side_ % 2 == 1 && at({(side_ + 1) / 2, (side_ + 1) / 2}) == 'y'; }

 private:
  static std::int64_t key(Cell cell) { return cell.row * 100000007 + cell.column / 32; }
  static unsigned shift(Cell cell) { return static_cast<unsigned>(cell.column % 32) * 2; }

  void read_row(const Reader& input, const std::vector<std::string>& words, std::int64_t row) {
    Cell cell{row, 0};
    for (const std::string& word : words) {
      for (const char c : word) {
        const char mark = c == '.' ? 'o' : c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        if (mark != 'x' && mark != 'o' && mark != 'y') input.refuse("a cell is not x, o or y");
        if (++cell.column <= side_ && mark != 'o') set(cell, mark);
      }
    }
    if (cell.column != side_) input.refuse("the row does not have N cells");
  }

  std::int64_t side_ = 0;
  std::int64_t pegs_ = 0;
  std::unordered_map<std::int64_t, std::uint64_t> runs_;
};

/// Plays the jump, or says why it is illegal.
std::string play(Board& board, Cell from, char direction) {
  const int down = direction == 'D' ? 1 : direction == 'U' ? -1 : 0;
  const int right = direction == 'R' ? 1 : direction == 'L' ? -1 : 0;
  const Cell over{from.row + down, from.column + right};
  const Cell to{over.row + down, over.column + right};
  if (board.at(from) != 'y') return "there is no peg at " + from.text();
  if (board.at(over) != 'y') return "there is no peg to jump over at " + over.text();
  if (board.at(to) != 'o') return "the landing cell " + to.text() + " is not an empty hole";
  board.set(from, 'o');
  board.set(over, 'o');
  board.set(to, 'y');
  return "";
}

Verdict judge(const std::string& input_path, const std::string& output_path) {
  Board board{Reader(input_path, Outcome::fail)};
  Reader output(output_path, Outcome::wrong_format);
  // The whole file must be an answer, even past an illegal jump.
  std::string fault;
  for (std::vector<std::string> words; output.next(words);) {
    if (words.size() != 3 || words[2].size() != 1 || std::string("UDLR").find(words[2]) == std::string::npos)
      output.refuse("expected 'row column D', with D one of U, D, L, R");
    const Cell from{output.number(words[0]), output.number(words[1])};
    if (fault.empty() && !(fault = play(board, from, words[2][0])).empty()) fault.insert(0, output.place());
  }
  if (!fault.empty()) return {Outcome::wrong_answer, fault, 0};
  const std::vector<int> scores{0, board.centre_has_peg() ? 100 : 90, 80, 60, 40, 40};
  const int score = board.pegs() <= 5 ? scores[static_cast<std::size_t>(board.pegs())] : 0;
  return {score == 100 ? Outcome::ok
          : score == 0 ? Outcome::wrong_answer
                       : Outcome::points,
          std::to_string(board.pegs()) + (board.pegs() == 1 ? " peg" : " pegs") + " left: score " +
              std::to_string(score),
          score};
}

std::string points_text(int score) {
  std::string text = std::to_string(score * static_cast<double>(POINTS_SCALE) / 100);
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
  std::string text = (partial ? points_text(verdict.score) + " " : "") + verdict.message;
  if (xml) {
    std::string escaped;
    for (const char c : text)
      escaped += c == '&'   ? "&amp;"
                 : c == '<' ? "&lt;"
                 : c == '>' ? "&gt;"
                 : c == '"' ? "&quot;"
                            : std::string(1, c < ' ' ? '?' : c);
    text = R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")" +
           names(verdict.outcome).second + (partial ? "\" points = \"" + points_text(verdict.score) : "") +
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
  if (!complete || arguments.size() < 2 || (arguments.size() > 4 && !xml))
    return {Outcome::fail, "the call is checker INPUT OUTPUT [ANSWER [REPORT [-appes]]]", 0};
  Verdict verdict{Outcome::fail, "", 0};
  try {
    verdict = judge(arguments[0], arguments[1]);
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
  const std::string points = verdict.outcome == Outcome::points ? points_text(verdict.score) + "\n" : "";
  std::fprintf(stderr, "%s %s%s\n", names(verdict.outcome).first.c_str(), points.c_str(),
               verdict.message.c_str());
  return static_cast<int>(verdict.outcome);
}
