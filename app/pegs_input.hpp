// Reads the peg boards that a command was given.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands.hpp"

namespace clearboard::app {

/// One board of a batch, or what is wrong with it.
struct PegInput {
  std::string file;
  std::size_t index = 1;
  bool game_id = false;
  std::optional<pegs::Puzzle> puzzle;
  Exit exit = Exit::done;
  std::size_t line = 0;
  std::string cause;

  /// The file, and for a game ID its number.
  [[nodiscard]] std::string label() const;
  /// For a bad board.
  [[nodiscard]] std::string message() const;
};

/// No file means standard input. A bad board or an unreadable file does not stop the others.
std::vector<PegInput> read_peg_inputs(const std::vector<std::string>& files, const BoardOptions& options);

/// The one board of a file, or the one with the given number. Throws Failure.
PegInput read_peg_input(const std::string& file, const BoardOptions& options,
                        std::optional<std::size_t> index = {});

}  // namespace clearboard::app
