// The serve command. Debian's cpp-httplib is a shared library that draws in OpenSSL, and loading those takes
// longer than an XOXO contest file. So the transport is a module that this program carries inside itself, and
// loads from memory only here.

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <thread>

#include "app/base/commands.hpp"
#include "app/base/terminal.hpp"
#include "app/http/routes.hpp"
#include "service/handlers.hpp"

namespace clearboard::app {
namespace {

constexpr int kUsualPort = 8733;

auto load_transport() {
  const int memory = memfd_create("clearboard-http", MFD_CLOEXEC);
  const std::string path = fmt::format("/proc/self/fd/{}", memory);
  const std::string_view bytes = server::transport_files().begin()->second;
  if (memory < 0 || write(memory, bytes.data(), bytes.size()) != std::ssize(bytes))
    throw Failure(Exit::fault,
                  "clearboard: cannot unpack the server: " + std::generic_category().message(errno));
  void* module = dlopen(path.c_str(), RTLD_NOW);
  void* entry = module == nullptr ? nullptr : dlsym(module, "clearboard_serve_http");
  if (entry == nullptr)  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs yet.
    throw Failure(Exit::fault, fmt::format("clearboard: the server needs cpp-httplib: {}", dlerror()));
  return reinterpret_cast<decltype(&clearboard_serve_http)>(entry);
}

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

}  // namespace

Exit serve(const CommonOptions& common, const ServeOptions& options) {
  const auto serve_http = load_transport();
  server::Routes routes(common.limits);
  server::Site site{options.port.value_or(kUsualPort), server::kMostBodyBytes, common.limits.cancel};
  site.respond = [&](const server::Request& request) { return routes.respond(request); };
  site.listening = [&](int port) {
    const std::string address = fmt::format("http://127.0.0.1:{}/", port);
    print(common.json ? JsonObject().text("address", address).line() : address + '\n');
    say("Open that address in a browser. Ctrl-C stops the server.");
    if (!options.no_open) open_browser(address);
  };
  int error = serve_http(site);
  if (error == EADDRINUSE && !options.port) {
    site.port = 0;
    error = serve_http(site);
  }
  if (error != 0)
    throw Failure(Exit::fault,
                  fmt::format("clearboard: cannot listen on port {}: {}; --port 0 takes any free one",
                              site.port, std::generic_category().message(error)));
  return Exit::interrupted;
}

}  // namespace clearboard::app
