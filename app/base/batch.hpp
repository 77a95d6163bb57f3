// Runs the boards of a batch side by side, and reports on them in order.
#pragma once

#include <cstddef>
#include <functional>

#include "clearboard/common.hpp"

namespace clearboard::app {

/// `work` gets each index with its share of the limits, on any thread. `report` then gets the same indexes
/// in order, one at a time. After Ctrl-C or an exception, no more work starts.
void run_batch(std::size_t count, const Limits& limits,
               const std::function<void(std::size_t, const Limits&)>& work,
               const std::function<void(std::size_t)>& report);

}  // namespace clearboard::app
