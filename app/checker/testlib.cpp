#include "app/checker/testlib.hpp"

#include <fmt/format.h>

#include <array>

#include "app/render/svg.hpp"
#include "service/json.hpp"

namespace clearboard::app {
namespace {

struct Ruling {
  int exit;
  std::string_view words;
  std::string_view outcome;  ///< In an `-appes` report.
};

constexpr Ruling kOk{0, "ok", "accepted"};
constexpr Ruling kWrongAnswer{1, "wrong answer", "wrong-answer"};
constexpr Ruling kWrongFormat{2, "wrong output format", "presentation-error"};
constexpr Ruling kFail{3, "FAIL", "fail"};
constexpr Ruling kPoints{7, "points", "points"};

/// Without trailing zeros, and without the point if it is whole.
std::string points_text(double points) {
  std::string text = fmt::format("{:.10f}", points);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

int announce(const CheckOptions& options, bool json, const Ruling& ruling, double points,
             std::string_view reason) {
  const bool partial = ruling.exit == kPoints.exit;
  const std::string scaled = points_text(points * options.points_scale);
  const std::string message = partial ? fmt::format("{} {}", scaled, reason) : std::string(reason);
  try {
    if (options.appes && !options.report.empty()) {
      write_file(
          options.report,
          fmt::format(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = "{}"{}>{}</result>)"
                      "\n",
                      ruling.outcome, partial ? fmt::format(R"( points = "{}")", scaled) : "",
                      xml_escaped(message)));
    } else if (!options.report.empty()) {
      write_file(options.report, message);
    }
    if (json)
      print(JsonObject(options.input, 1)
                .text("verdict", ruling.words)
                .number("points", std::stod(scaled))
                .text("reason", reason)
                .line());
  } catch (const Failure& failure) {
    say(fmt::format("{} {}", kFail.words, failure.what()));
    return kFail.exit;
  }
  say(partial ? fmt::format("{} {}\n{}", ruling.words, scaled, reason)
              : fmt::format("{} {}", ruling.words, reason));
  return ruling.exit;
}

}  // namespace

int checker_failure(const CheckOptions& options, std::string_view reason) {
  return announce(options, false, kFail, 0, reason);
}

int run_checker(const CommonOptions& common, const CheckOptions& options,
                const std::function<std::function<Verdict(std::string_view)>()>& prepare) {
  if (same_file(options.report, options.input) || same_file(options.report, options.output) ||
      same_file(options.report, options.answer))
    return checker_failure({}, "the report file is one of the files to be read");
  const auto rule = [&](const Ruling& ruling, double points, std::string_view reason) {
    return announce(options, common.json, ruling, points, reason);
  };
  if (options.input == "-" && options.output == "-")
    return rule(kFail, 0, "INPUT and OUTPUT cannot both be standard input");
  std::function<Verdict(std::string_view)> judge;
  try {
    judge = prepare();
    const Verdict verdict = judge(read_file(options.output));
    return rule(verdict.points >= 1  ? kOk
                : verdict.points > 0 ? kPoints
                                     : kWrongAnswer,
                verdict.points, verdict.reason);
  } catch (const InputError& error) {
    return rule(kWrongFormat, 0, fmt::format("line {}: {}", error.line(), error.what()));
  } catch (const Failure& failure) {
    return rule(judge && failure.exit() != Exit::interrupted ? kWrongFormat : kFail, 0, failure.what());
  } catch (const std::exception& error) {
    return rule(kFail, 0, error.what());
  }
}

}  // namespace clearboard::app
