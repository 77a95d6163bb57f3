// `serve` becomes the program built from app/http. Loading its HTTP library, which draws in OpenSSL, takes
// longer than an XOXO contest file, so the other commands are spared it.

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "app/base/commands.hpp"
#include "service/json.hpp"

namespace clearboard::app {

Exit serve(const CommonOptions& common, const ServeOptions& options) {
  JsonObject json;
  json.count("port", options.port).flag("open", !options.no_open).flag("json", common.json);
  json.count("threads", common.limits.threads).count("memory_bytes", common.limits.memory_bytes);
  if (common.limits.seconds) json.number("seconds", *common.limits.seconds);
  const std::string settings = json.line();
  const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const auto built = folder / "clearboard-serve";
  const auto installed = (folder / CLEARBOARD_HELPERS / built.filename()).lexically_normal();
  const auto& program = std::filesystem::exists(built) ? built : installed;
  execl(program.c_str(), program.c_str(), settings.c_str(), nullptr);
  throw Failure(
      Exit::fault,
      fmt::format("clearboard: cannot start the server, {}: {}; --version says if this build has one",
                  program.string(), std::generic_category().message(errno)));
}

}  // namespace clearboard::app
