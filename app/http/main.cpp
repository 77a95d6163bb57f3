// The program that `clearboard serve` becomes. Its one argument is the settings, as a JSON object.

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <thread>

#include "app/base/io.hpp"
#include "app/base/terminal.hpp"
#include "app/http/routes.hpp"
#include "platform/workers.hpp"
#include "service/fields.hpp"

namespace clearboard::app {
namespace {

constexpr int kUsualPort = 8733;

/// Where there is no desktop, xdg-open would start a text browser over our output.
void open_browser(std::string address) {
  if (environment("DISPLAY").empty() && environment("WAYLAND_DISPLAY").empty() &&
      environment("BROWSER").empty())
    return;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  // In a session of its own, the browser outlives a Ctrl-C here.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  if (pid_t child = 0;
      posix_spawnp(&child, program.c_str(), &actions, &attributes, arguments.data(), environ) == 0)
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
}

Exit run_server(const service::Fields& settings) {
  constexpr double kAny = 1e18;
  Limits most{.threads = static_cast<unsigned>(settings.number("threads", 0, kAny, 0)),
              .cancel = &watch_signals()};
  if (settings.has("seconds")) most.seconds = settings.number("seconds", 0, kAny, 0);
  if (settings.has("memory_bytes"))
    most.memory_bytes = static_cast<std::size_t>(settings.number("memory_bytes", 0, kAny, 0));
  const ThreadCap cap(most.threads);
  server::Routes routes(most);
  server::Site site{settings.whole("port", 0, UINT16_MAX, kUsualPort), most.cancel};
  site.respond = [&](const server::Request& request) { return routes.respond(request); };
  site.listening = [&](int port) {
    const std::string address = fmt::format("http://127.0.0.1:{}/", port);
    print(settings.flag("json") ? JsonObject().text("address", address).line() : address + '\n');
    say("Open that address in a browser. Ctrl-C stops the server.");
    if (settings.flag("open")) open_browser(address);
  };
  int error = server::serve_http(site);
  if (error == EADDRINUSE && !settings.has("port")) {
    site.port = 0;
    error = server::serve_http(site);
  }
  if (error != 0)
    throw std::runtime_error(fmt::format("cannot listen on port {}: {}; --port 0 takes any free one",
                                         site.port, std::generic_category().message(error)));
  return Exit::interrupted;
}

}  // namespace
}  // namespace clearboard::app

int main(int argc, char** argv) {
  using namespace clearboard::app;
  try {
    if (argc == 2 && argv[1][0] == '{')
      return static_cast<int>(run_server(clearboard::service::Fields(argv[1])));
    say("This is a part of clearboard. Run: clearboard serve");
    return static_cast<int>(Exit::bad_input);
  } catch (const Failure& failure) {
    say(failure.what());
  } catch (const std::exception& error) {
    say(fmt::format("clearboard: {}", error.what()));
  }
  return static_cast<int>(Exit::fault);
}
