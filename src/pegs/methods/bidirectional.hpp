// Decides from both ends whether a task's aim can be reached, and then whether any lone peg can. Meeting in
// the middle looks at far fewer positions than exhaustion, but says nothing of answers with more pegs.
#pragma once

#include <memory>

#include "pegs/task/task.hpp"

namespace clearboard::pegs {

/// The group must list its holes, and have at most kMostExactHoles.
std::unique_ptr<Method> make_meeting(Task& task);

}  // namespace clearboard::pegs
