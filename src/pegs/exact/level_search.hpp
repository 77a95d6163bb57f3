// Exact answers about a game of up to 512 holes, level by level.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "common/budget.hpp"
#include "pegs/exact/game.hpp"
#include "platform/workers.hpp"

namespace clearboard::pegs {

/// Every function throws OutOfBudget, after which only `count_reachable` may be called.
class LevelSearch {
 public:
  struct Count {
    std::uint64_t positions = 0;
    std::uint64_t classes = 0;
  };

  /// The starts have more pegs than the goals.
  static std::unique_ptr<LevelSearch> make(Game game, const Budget& budget, Workers& workers);
  LevelSearch() = default;
  LevelSearch(const LevelSearch&) = delete;
  LevelSearch& operator=(const LevelSearch&) = delete;
  virtual ~LevelSearch() = default;

  /// Whether some start can reach a goal; none if that takes more than the work given to all calls so far.
  virtual std::optional<bool> decide(std::uint64_t work) = 0;
  /// After a win. None if this start is not one that wins.
  virtual std::optional<std::vector<Jump>> line_from(const Pegs& start, bool shortest) = 0;

  // For these there is one start, which the game's symmetries keep. Classes are taken under `wider`, a group
  // that holds those symmetries and keeps the holes.
  virtual Count count_reachable(const Symmetries& wider) = 0;
  virtual Count count_winning(const Symmetries& wider) = 0;
  virtual std::string count_solutions() = 0;
};

}  // namespace clearboard::pegs
