#include "app/xoxo/input.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/base/io.hpp"

namespace clearboard::app {

JsonObject XoxoInput::json(const std::string& file) const {
  JsonObject object(file, index);
  object.count("case", case_number).count("board", board_number);
  if (const auto* error = std::get_if<InputError>(&board)) object.error(error->line(), error->what());
  return object;
}

std::string XoxoInput::label() const { return fmt::format("case {}, board {}", case_number, board_number); }

void read_xoxo_inputs(const std::string& file, const Warn& warn,
                      const std::function<void(std::span<const XoxoInput>)>& use) {
  constexpr std::size_t kBoardsAtATime = 4000;
  std::vector<XoxoInput> inputs;
  std::size_t index = 0;
  std::size_t cases = 0;
  xoxo::read_cases(
      read_file(file),
      [&](xoxo::Case boards) {
        ++cases;
        std::size_t error_line = 0;
        for (std::size_t k = 0; k < boards.size(); ++k) {
          const auto* error = std::get_if<InputError>(&boards[k]);
          const bool repeats = error != nullptr && std::exchange(error_line, error->line()) == error->line();
          inputs.push_back({++index, cases, k + 1, k + 1 == boards.size(), repeats, std::move(boards[k])});
        }
        if (inputs.size() < kBoardsAtATime) return;
        use(inputs);
        inputs.clear();
      },
      warn);
  if (!inputs.empty()) use(inputs);
}

Exit for_each_board(const CommonOptions& common, const std::string& file, std::optional<std::size_t> index,
                    const std::function<Exit(const XoxoInput&, const xoxo::Board&)>& use) {
  Exit exit = Exit::done;
  std::size_t boards = 0;
  read_xoxo_inputs(file, warnings_of(file), [&](std::span<const XoxoInput> inputs) {
    for (const XoxoInput& input : inputs) {
      if (index.value_or(input.index) != input.index) continue;
      const auto* error = std::get_if<InputError>(&input.board);
      if (error != nullptr && (index || !input.repeats_error)) say(located(file, *error));
      if (error != nullptr && common.json) print(input.json(file).line());
      exit = worse(exit, error != nullptr ? Exit::bad_input : use(input, std::get<xoxo::Board>(input.board)));
      if (common.interrupted()) throw Failure(Exit::interrupted, "clearboard: interrupted");
    }
    boards += inputs.size();
  });
  if (index > boards)
    throw Failure(Exit::bad_input,
                  fmt::format("{}:1: there is no board {}; the last is {}", file, *index, boards));
  return exit;
}

}  // namespace clearboard::app
