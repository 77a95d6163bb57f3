#include "app/http/routes.hpp"

#include <fmt/format.h>

#include <array>

#include "service/handlers.hpp"

namespace clearboard::app::server {
namespace {

Response stop(const Fields& fields, Searches& searches) {
  return {.body = JsonObject().flag("stopped", searches.stop(fields.text("id"))).line()};
}

using Handler = Response (*)(const Fields&, Searches&);
constexpr std::array<std::pair<std::string_view, Handler>, 11> kHandlers{{
    {"/api/stop", stop},
    {"/api/pegs/replay", pegs_replay},
    {"/api/pegs/solve", pegs_solve},
    {"/api/pegs/hint", pegs_hint},
    {"/api/pegs/review", pegs_review},
    {"/api/pegs/generate", pegs_generate},
    {"/api/xoxo/replay", xoxo_replay},
    {"/api/xoxo/solve", xoxo_solve},
    {"/api/xoxo/hint", xoxo_hint},
    {"/api/xoxo/review", xoxo_review},
    {"/api/xoxo/generate", xoxo_generate},
}};

/// Another site can make a browser call here, by its own name (Host) or from its own page (Origin). The port
/// is left open, for a tunnel.
void require_local(const Request& request) {
  const std::size_t colon = std::min(request.host.find(':'), request.host.size());
  const std::string name = request.host.substr(0, colon);
  if ((name != "127.0.0.1" && name != "localhost") ||
      request.host.find_first_not_of("0123456789", colon + 1) != std::string::npos)
    throw Refusal(403, "this server answers only as 127.0.0.1 or localhost");
  if (!request.origin.empty() && request.origin != "http://" + request.host)
    throw Refusal(403, "this server answers only its own page");
}

void require_type(const Request& request, std::string_view type) {
  if (request.content_type.substr(0, request.content_type.find(';')) != type)
    throw Refusal(415, fmt::format("send the body with Content-Type: {}", type));
}

std::string type_of(std::string_view name) {
  if (name.ends_with(".svg")) return "image/svg+xml";
  return fmt::format("text/{}; charset=utf-8", name.ends_with(".js")    ? "javascript"
                                               : name.ends_with(".css") ? "css"
                                                                        : "html");
}

Response failure(int status, std::size_t line, std::string_view cause) {
  return {.status = status, .body = JsonObject().error(line, cause).line()};
}

}  // namespace

Response Routes::respond(const Request& request) {
  try {
    require_local(request);
    if (request.too_large)
      throw Refusal(413, fmt::format("the body is over the limit of {} MB; use the command line",
                                     kMostBodyBytes >> 20U));
    if (request.method == "POST") return post(request);
    if (request.method == "GET" || request.method == "HEAD") return get(request);
    throw Refusal(405, "the methods are GET and POST");
  } catch (const Refusal& refusal) {
    return failure(refusal.status(), 0, refusal.what());
  } catch (const InputError& error) {
    return failure(400, error.line(), error.what());
  } catch (const std::invalid_argument& error) {
    return failure(400, 0, error.what());
  } catch (const std::bad_alloc&) {
    return failure(503, 0, "out of memory");
  } catch (const std::exception& error) {
    return failure(500, 0, fmt::format("internal fault: {}", error.what()));
  }
}

Response Routes::get(const Request& request) const {
  if (request.path == "/api/status") {
    std::vector<JsonObject> gallery;
    for (const std::string& name : pegs::traditional_names())
      gallery.emplace_back().text("name", name).text("board", pegs::write_board(pegs::traditional(name)));
    return {.body = JsonObject()
                        .count("searches", searches_.running())
                        .count("most_searches", Searches::kAtOnce)
                        .number("most_seconds", searches_.most_seconds())
                        .count("most_body_bytes", kMostBodyBytes)
                        .objects("traditional", gallery)
                        .line()};
  }
  if (request.path.starts_with("/api/")) throw Refusal(405, "this route takes POST");
  const auto file =
      page_.find(request.path == "/" ? "index.html"
                                     : std::string_view(request.path).substr(request.path.empty() ? 0 : 1));
  if (file == page_.end()) throw Refusal(404, "there is no such page");
  return {.content_type = type_of(file->first), .body = std::string(file->second)};
}

Response Routes::post(const Request& request) {
  if (const bool open = request.path == "/api/open"; open || request.path == "/api/xoxo/contest") {
    require_type(request, "application/octet-stream");
    const Fields query(request.query);
    return open ? Response{.body = open_file(query, request.body).line()}
                : xoxo_contest(query, request.body, searches_);
  }
  for (const auto& [path, handler] : kHandlers) {
    if (request.path != path) continue;
    require_type(request, "application/json");
    return handler(Fields(request.body), searches_);
  }
  throw Refusal(404, "there is no such route");
}

}  // namespace clearboard::app::server
