// A build without Clp solves no linear program, and so finds no pagoda.

#include "platform/linear_program.hpp"

namespace clearboard {

std::optional<LinearProgram::Result> LinearProgram::solve(std::uint64_t& /*work*/,
                                                          const std::function<bool()>& /*stop*/) const {
  return std::nullopt;
}

}  // namespace clearboard
