#include "platform/linear_program.hpp"

#include <Clp_C_Interface.h>
#include <dlfcn.h>

#include <algorithm>
#include <memory>

namespace clearboard::pegs {
namespace {

// NOLINTNEXTLINE(*-macro-parentheses): a name, not a value.
#define CLEARBOARD_CLP_FUNCTION(name) reinterpret_cast<decltype(&name)>(dlsym(library, #name))

constexpr int kOptimal = 0, kStopped = 3;

}  // namespace

void LinearProgram::add_column(std::initializer_list<std::pair<int, double>> entries, double cost,
                               double most) {
  for (const auto& [row, coefficient] : entries) {
    rows_.push_back(row);
    coefficients_.push_back(coefficient);
  }
  starts_.push_back(static_cast<int>(rows_.size()));
  costs_.push_back(cost);
  limits_.push_back(most);
}

std::optional<LinearProgram::Result> LinearProgram::solve(std::uint64_t& work, const Budget& budget) const {
  constexpr std::size_t kBytesPerColumn = 600;
  constexpr int kPivotsBetweenChecks = 500;
  Reservation memory(budget);
  if (!memory.resize(kBytesPerColumn * costs_.size())) return std::nullopt;
  // It stays loaded, and later calls only find it again.
  void* const library = dlopen(CLEARBOARD_CLP, RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr) return std::nullopt;
  const std::unique_ptr<Clp_Simplex, decltype(&Clp_deleteModel)> owner(
      CLEARBOARD_CLP_FUNCTION(Clp_newModel)(), CLEARBOARD_CLP_FUNCTION(Clp_deleteModel));
  Clp_Simplex* const model = owner.get();
  CLEARBOARD_CLP_FUNCTION(Clp_setLogLevel)(model, 0);
  CLEARBOARD_CLP_FUNCTION(Clp_loadProblem)
  (model, static_cast<int>(costs_.size()), static_cast<int>(sums_.size()), starts_.data(), rows_.data(),
   coefficients_.data(), nullptr, limits_.data(), costs_.data(), sums_.data(), sums_.data());
  CLEARBOARD_CLP_FUNCTION(Clp_scaling)(model, 0);
  CLEARBOARD_CLP_FUNCTION(Clp_setPerturbation)(model, 50);
  CLEARBOARD_CLP_FUNCTION(Clp_setMaximumIterations)(model, kPivotsBetweenChecks);
  const std::uint64_t work_per_pivot = 1000 + 10 * sums_.size();
  int status = kStopped;
  while (status == kStopped && work > 0) {
    CLEARBOARD_CLP_FUNCTION(Clp_dual)(model, 0);
    status = CLEARBOARD_CLP_FUNCTION(Clp_status)(model);
    const auto pivots = static_cast<std::uint64_t>(CLEARBOARD_CLP_FUNCTION(Clp_numberIterations)(model));
    work -= budget.spent() ? work : std::min(work, (pivots + 1) * work_per_pivot);
  }
  if (status != kOptimal) return std::nullopt;
  const double* prices = CLEARBOARD_CLP_FUNCTION(Clp_getRowPrice)(model);
  return Result{CLEARBOARD_CLP_FUNCTION(Clp_objectiveValue)(model), {prices, prices + sums_.size()}};
}

}  // namespace clearboard::pegs
