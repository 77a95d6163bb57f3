// One line of JSON output.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "clearboard/common.hpp"

namespace clearboard::app {

/// Members are written as they are added, and lists of steps straight as text: a document of a million
/// jumps would take more memory than the search that found them.
class JsonObject {
 public:
  JsonObject() = default;
  /// Starts with the two members that every board has.
  JsonObject(const std::string& file, std::size_t index);

  JsonObject& text(std::string_view key, std::optional<std::string_view> value);
  JsonObject& count(std::string_view key, std::optional<std::uint64_t> value);
  JsonObject& number(std::string_view key, double value);
  JsonObject& flag(std::string_view key, std::optional<bool> value);
  JsonObject& cell(std::string_view key, std::optional<Cell> value);
  JsonObject& step(std::string_view key, Cell cell, Direction direction);
  JsonObject& counts(std::string_view key, std::span<const std::uint32_t> values);
  JsonObject& object(std::string_view key, const JsonObject& value);
  JsonObject& objects(std::string_view key, const std::vector<JsonObject>& values);
  /// `line` is 0 for a file that could not be read.
  JsonObject& error(std::size_t line, std::string_view cause);

  /// Of jumps or of swaps.
  template <class Steps>
  JsonObject& steps(std::string_view key, const Steps& values) {
    raw(key, "[");
    for (const auto& [from, direction] : values) {
      if (members_.back() != '[') members_ += ',';
      append_step(from, direction);
    }
    members_ += ']';
    return *this;
  }

  [[nodiscard]] std::string line() const;

 private:
  JsonObject& raw(std::string_view key, std::string_view json);
  void append_step(Cell cell, Direction direction);

  std::string members_;
};

}  // namespace clearboard::app
