// Checks a saved proof in exact integers. It shares no code with the search or with the makers of proofs: it
// takes the steps of the lattice, and works out position class and the golden-ratio weights for itself.
#pragma once

#include <string>

#include "common/budget.hpp"
#include "pegs/formats/proof.hpp"

namespace clearboard::pegs {

/// Why the proof does not hold; empty if it does. Throws OutOfBudget.
std::string find_fault(const Board& board, const Proof& proof, const Budget& budget);

}  // namespace clearboard::pegs
