// The JSON routes, which docs/page.md describes. They use the library's public API alone, and throw Refusal,
// InputError or std::invalid_argument for a bad request.
#pragma once

#include <cstddef>
#include <string_view>

#include "app/http/searches.hpp"
#include "clearboard/pegs.hpp"
#include "clearboard/xoxo.hpp"

namespace clearboard::app::server {

constexpr std::size_t kMostBodyBytes = std::size_t{32} << 20U;
constexpr std::size_t kMostPegs = 2'000'000;
constexpr std::int32_t kLongestXoxoSide = 256;

/// These throw Refusal for a board past the limits above.
void require_size(const pegs::Board& board);
void require_size(const xoxo::Board& board);

/// Says what a file is, and gives it back in the plain form.
JsonObject open_file(const Fields& query, std::string_view file);

Response pegs_replay(const Fields& fields, Searches& searches);
Response pegs_solve(const Fields& fields, Searches& searches);
Response pegs_hint(const Fields& fields, Searches& searches);
Response pegs_review(const Fields& fields, Searches& searches);
Response pegs_generate(const Fields& fields, Searches& searches);

Response xoxo_replay(const Fields& fields, Searches& searches);
Response xoxo_solve(const Fields& fields, Searches& searches);
Response xoxo_hint(const Fields& fields, Searches& searches);
Response xoxo_review(const Fields& fields, Searches& searches);
Response xoxo_generate(const Fields& fields, Searches& searches);
Response xoxo_contest(const Fields& query, std::string file, Searches& searches);

}  // namespace clearboard::app::server
