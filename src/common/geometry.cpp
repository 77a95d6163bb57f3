#include "common/geometry.hpp"

namespace clearboard {

char letter(Direction direction) { return heading(direction).letter; }

}  // namespace clearboard
