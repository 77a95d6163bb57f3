// Walks through the boards of an XOXO file for a command.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <variant>

#include "app/base/commands.hpp"
#include "clearboard/xoxo.hpp"
#include "service/json.hpp"

namespace clearboard::app {

struct XoxoInput {
  std::size_t index;  ///< In the file. This and the next two count from 1.
  std::size_t case_number;
  std::size_t board_number;
  bool ends_case;
  bool repeats_error;  ///< The whole case is bad, and an earlier board of it has said so.
  std::variant<xoxo::Board, InputError> board;

  /// The file is this one drawing.
  [[nodiscard]] bool bare() const { return ends_case && board_number == 1; }
  [[nodiscard]] JsonObject json(const std::string& file) const;
  /// "case 2, board 5".
  [[nodiscard]] std::string label() const;
};

/// Calls back with whole cases, a few thousand boards at a time, so that a long file needs little memory.
void read_xoxo_inputs(const std::string& file, const Warn& warn,
                      const std::function<void(std::span<const XoxoInput>)>& use);

/// Calls back with every board, or with the one that has this index. Says what is wrong with bad ones
/// instead. Returns the worst exit.
Exit for_each_board(const CommonOptions& common, const std::string& file, std::optional<std::size_t> index,
                    const std::function<Exit(const XoxoInput&, const xoxo::Board&)>& use);

}  // namespace clearboard::app
