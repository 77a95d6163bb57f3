// The service by itself, with no server round it.
#include "service/service.hpp"

#include <gtest/gtest.h>

namespace clearboard::service {
namespace {

TEST(Service, RepliesAtOnceOrGivesASearch) {
  EXPECT_EQ(std::get<std::string>(accept({"open", "3x1:PPH\n3x1:HPP", {{"index", "2"}}})),
            R"({"kind":"pegs","count":2,"board":"oyy\n","target":"any"})"
            "\n");
  const auto search = std::get<Search>(accept({"xoxo/hint", R"({"board":"XXO\nOOX","time":99,"id":"a"})"}));
  EXPECT_EQ(search.limits.seconds, 99);
  EXPECT_EQ(search.id, "a");
  EXPECT_EQ(search.run(), R"({"hints":[{"swap":[1,3,"D"],"wins":true}]})"
                          "\n");
}

TEST(Service, RefusalsHaveKinds) {
  const auto kind = [](std::string_view route, const std::string& body) -> std::optional<Refusal::Kind> {
    try {
      accept({route, body});
    } catch (const Refusal& refusal) {
      return refusal.kind();
    }
    return std::nullopt;
  };
  using enum Refusal::Kind;
  EXPECT_EQ(kind("chess/solve", "{}"), no_route);
  EXPECT_EQ(kind("pegs/solve", R"({"board":"yy?"})"), bad_request);
  EXPECT_EQ(kind("pegs/solve", R"({"board":")" + std::string(2'000'001, 'y') + "\"}"), too_large);
  EXPECT_EQ(kind("xoxo/contest", std::string(5'000'001, '\n')), too_large);
}

TEST(Service, AGeneratorCanBeCancelled) {
  const std::atomic<bool> cancel = true;
  for (const char* route : {"pegs/generate", "xoxo/generate"}) {
    auto search = std::get<Search>(accept({route, R"({"size":1001,"rows":256,"columns":256})"}));
    search.limits.cancel = &cancel;
    EXPECT_TRUE(search.run().starts_with(R"({"error":)")) << route;
  }
}

TEST(Service, AStreamedListComesInPiecesThatMakeTheSameText) {
  const auto fill = [](JsonObject& json) {
    json.objects("list", std::vector<int>(50'000),
                 [&](int value) { json.count("a", value).flag("b", true); });
  };
  JsonObject whole, streamed;
  std::string pieces;
  streamed.stream_to([&](std::string_view piece) { pieces += piece; });
  fill(whole);
  fill(streamed);
  const std::string rest = streamed.line();
  EXPECT_LT(rest.size(), 70'000);
  EXPECT_TRUE(pieces + rest == whole.line());
}

}  // namespace
}  // namespace clearboard::service
