// A request to a JSON reply, on the caller's thread. It knows nothing of how requests travel, and uses the
// library's public API alone. docs/page.md describes the routes.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>

#include "service/json.hpp"
#include "service/refusal.hpp"

namespace clearboard::service {

struct Request {
  std::string_view route;                    ///< Such as "pegs/solve".
  std::string_view body;                     ///< One JSON object, or the bytes of a file.
  std::map<std::string, std::string> query;  ///< The fields that go with a file.
};

/// A request that has been found good, and will take time. It no longer needs the request.
struct Search {
  Limits limits;  ///< The caller may add `cancel` and `progress`.
  std::string id;
  bool wants_progress = false;
  std::function<JsonObject(const Limits&)> work;

  /// The reply, or that of a Refusal if the search fails.
  [[nodiscard]] std::string run() const;
};

/// Whether the body is a file. Throws Refusal if there is no such route.
bool takes_file(std::string_view route);

/// The reply, or the search that will make it, within `most`. With no `most.seconds`, any time may be asked
/// for. Throws Refusal, and nothing else.
std::variant<std::string, Search> accept(const Request& request, const Limits& most = {});

/// Adds the `traditional` boards.
void add_gallery(JsonObject& json);

}  // namespace clearboard::service
