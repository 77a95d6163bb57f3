// Answers requests: refuses those from elsewhere, serves the page, and hands the rest to the service.
#pragma once

#include "app/http/page.hpp"
#include "app/http/searches.hpp"

namespace clearboard::app::server {

class Routes {
 public:
  /// `most` is as for Searches.
  explicit Routes(const Limits& most) : searches_(most) {}

  /// Safe on many threads at once. A streamed response must not outlive this object.
  Response respond(const Request& request);

 private:
  Response get(const Request& request) const;
  Response post(const Request& request);

  Searches searches_;
  Files page_ = page_files();
};

}  // namespace clearboard::app::server
