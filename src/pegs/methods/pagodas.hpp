// Looks for pagodas that rule out a task's aim, or raise its bound.
#pragma once

#include <memory>

#include "pegs/task/task.hpp"

namespace clearboard::pegs {

/// The group must list its holes.
std::unique_ptr<Method> make_weighing(Task& task);

}  // namespace clearboard::pegs
