// Linear programs by Clp.

#include "platform/linear_program.hpp"

#include <Clp_C_Interface.h>

#include <algorithm>
#include <memory>

namespace clearboard {

std::optional<LinearProgram::Result> LinearProgram::solve(std::uint64_t& work,
                                                          const std::function<bool()>& stop) const {
  constexpr int kOptimal = 0, kStopped = 3, kPivotsBetweenChecks = 500;
  const std::unique_ptr<Clp_Simplex, decltype(&Clp_deleteModel)> owner(Clp_newModel(), Clp_deleteModel);
  Clp_Simplex* const model = owner.get();
  Clp_setLogLevel(model, 0);
  Clp_loadProblem(model, static_cast<int>(costs_.size()), static_cast<int>(sums_.size()), starts_.data(),
                  rows_.data(), coefficients_.data(), nullptr, limits_.data(), costs_.data(), sums_.data(),
                  sums_.data());
  Clp_scaling(model, 0);
  Clp_setPerturbation(model, 50);
  Clp_setMaximumIterations(model, kPivotsBetweenChecks);
  const std::uint64_t work_per_pivot = 1000 + 10 * sums_.size();
  int status = kStopped;
  while (status == kStopped && work > 0) {
    Clp_dual(model, 0);
    status = Clp_status(model);
    const auto pivots = static_cast<std::uint64_t>(Clp_numberIterations(model));
    work -= stop() ? work : std::min(work, (pivots + 1) * work_per_pivot);
  }
  if (status != kOptimal) return std::nullopt;
  const double* prices = Clp_getRowPrice(model);
  return Result{Clp_objectiveValue(model), {prices, prices + sums_.size()}};
}

}  // namespace clearboard
