// Linear programs, solved by Clp. Its results are never trusted: they only suggest weights to check in
// integers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

namespace clearboard {

/// Minimises the cost of non-negative columns that add up to `sums` in every row.
class LinearProgram {
 public:
  struct Result {
    double cost;
    std::vector<double> prices;  ///< The dual value of each row.
  };

  explicit LinearProgram(std::vector<double> sums) : sums_(std::move(sums)) {}

  /// Each entry is a row and its coefficient.
  void add_column(std::initializer_list<std::pair<int, double>> entries, double cost, double most) {
    for (const auto& [row, coefficient] : entries) {
      rows_.push_back(row);
      coefficients_.push_back(coefficient);
    }
    starts_.push_back(static_cast<int>(rows_.size()));
    costs_.push_back(cost);
    limits_.push_back(most);
  }

  /// About what `solve` allocates.
  [[nodiscard]] std::size_t bytes() const { return 600 * costs_.size(); }

  /// Takes what it does off `work`. None, with `work` 0, if that ran out or `stop` said so; none with work
  /// left if Clp fails or the build is without it.
  [[nodiscard]] std::optional<Result> solve(std::uint64_t& work, const std::function<bool()>& stop) const;

 private:
  std::vector<double> sums_;
  std::vector<int> starts_{0};
  std::vector<int> rows_;
  std::vector<double> coefficients_, costs_, limits_;
};

}  // namespace clearboard
