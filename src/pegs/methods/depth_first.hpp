// Visits every position that a group can reach, once for each class under symmetry. When it ends, the best
// answer is proved.
#pragma once

#include <memory>

#include "pegs/task/task.hpp"

namespace clearboard::pegs {

/// The group must list its holes, and have at most kMostExactHoles.
std::unique_ptr<Method> make_exhaustion(Task& task);

}  // namespace clearboard::pegs
