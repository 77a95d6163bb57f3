// Linear programs, solved by Clp. Its results are never trusted: they only suggest weights to check in
// integers.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "common/budget.hpp"

namespace clearboard::pegs {

/// Minimises the cost of non-negative columns that add up to `sums` in every row.
class LinearProgram {
 public:
  struct Result {
    double cost;
    std::vector<double> prices;  ///< The dual value of each row.
  };

  explicit LinearProgram(std::vector<double> sums) : sums_(std::move(sums)) {}

  /// Each entry is a row and its coefficient.
  void add_column(std::initializer_list<std::pair<int, double>> entries, double cost, double most);

  /// Takes what it does off `work`. None, with `work` 0, if that or the time ran out; none with work left if
  /// Clp is missing or fails.
  [[nodiscard]] std::optional<Result> solve(std::uint64_t& work, const Budget& budget) const;

 private:
  std::vector<double> sums_;
  std::vector<int> starts_{0};
  std::vector<int> rows_;
  std::vector<double> coefficients_, costs_, limits_;
};

}  // namespace clearboard::pegs
