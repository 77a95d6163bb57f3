// METHOD|PATH|HOST|ORIGIN|INDEX|BODY, handed to the routes with no socket between.
#include "app/http/routes.hpp"

#include <nlohmann/json.hpp>

#include "tests/fuzz/fuzz.hpp"

void fuzz(std::string_view input) {
  using namespace clearboard::app::server;
  Request request;
  for (std::string* part :
       {&request.method, &request.path, &request.host, &request.origin, &request.query["index"]})
    *part = take_part(input);
  request.body = input;
  request.content_type = input.starts_with('{') ? "application/json" : "application/octet-stream";
  // A search that ends at once still shows a fault in what was handed to it.
  Routes routes({.seconds = 0.002, .threads = 1});
  Response response = routes.respond(request);
  require(response.status == 200 || response.status / 100 == 4, "no request is an internal fault");
  if (response.stream)
    response.stream([&](std::string_view piece) { return !(response.body += piece).empty(); });
  if (response.content_type == "application/json")
    require(nlohmann::json::accept(response.body), "a reply is JSON");
  require(
      response.body.find("the solver") == std::string::npos || input.find("the solver") != std::string::npos,
      "the solver finds no fault in itself");
}
