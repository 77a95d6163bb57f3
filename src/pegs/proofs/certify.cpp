#include "pegs/proofs/certify.hpp"

#include <algorithm>
#include <limits>

#include "pegs/proofs/groups.hpp"
#include "pegs/proofs/pagoda.hpp"

namespace clearboard::pegs {

std::string certify(const Board& board, Proof claim, const Budget& budget) {
  claim.board = signature(board);
  std::string text;
  const auto holds = [&] { return verify(board, text = write_proof(claim)).holds; };
  if (holds()) return text;
  const auto holes = holes_in_reach(board, budget, std::numeric_limits<std::size_t>::max());
  if (!holes) return {};
  for (const Cell hole : *holes) claim.holes.push_back({hole, {}});
  if (holds()) return text;
  if (holes->size() > kMostListedHoles || !std::ranges::includes(*holes, claim.goal)) return {};
  PagodaFinder finder(*holes, board.pegs(), budget, std::numeric_limits<std::uint64_t>::max());
  if (claim.fewest_pegs ? finder.fewest_pegs() < *claim.fewest_pegs : !finder.rules_out(claim.goal))
    return {};
  for (const Pagoda& pagoda : finder.pagodas())
    for (std::size_t hole = 0; hole < pagoda.size(); ++hole)
      claim.holes[hole].weights.push_back(pagoda[hole]);
  return holds() ? text : "";
}

}  // namespace clearboard::pegs
