#include "service/json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <nlohmann/json.hpp>

namespace clearboard::app {
namespace {

using Json = nlohmann::ordered_json;

/// A file name need not be valid UTF-8, and JSON must be.
std::string dumped(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

template <class Value>
std::string dumped_or_null(const std::optional<Value>& value) {
  return value ? dumped(*value) : "null";
}

}  // namespace

JsonObject::JsonObject(const std::string& file, std::size_t index) {
  text("file", file).count("index", index);
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
  members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
  return *this;
}

JsonObject& JsonObject::text(std::string_view key, std::optional<std::string_view> value) {
  return raw(key, dumped_or_null(value));
}

JsonObject& JsonObject::count(std::string_view key, std::optional<std::uint64_t> value) {
  return raw(key, dumped_or_null(value));
}

JsonObject& JsonObject::number(std::string_view key, double value) { return raw(key, dumped(value)); }

JsonObject& JsonObject::flag(std::string_view key, std::optional<bool> value) {
  return raw(key, dumped_or_null(value));
}

JsonObject& JsonObject::cell(std::string_view key, std::optional<Cell> value) {
  return raw(key, value ? dumped({value->row, value->column}) : "null");
}

JsonObject& JsonObject::step(std::string_view key, Cell cell, Direction direction) {
  raw(key, "").append_step(cell, direction);
  return *this;
}

JsonObject& JsonObject::counts(std::string_view key, std::span<const std::uint32_t> values) {
  return raw(key, fmt::format("[{}]", fmt::join(values, ",")));
}

JsonObject& JsonObject::object(std::string_view key, const JsonObject& value) {
  return raw(key, fmt::format("{{{}}}", value.members_));
}

JsonObject& JsonObject::objects(std::string_view key, const std::vector<JsonObject>& values) {
  raw(key, "[");
  for (const JsonObject& value : values)
    members_.append(members_.back() == '[' ? "{" : ",{").append(value.members_) += '}';
  members_ += ']';
  return *this;
}

JsonObject& JsonObject::error(std::size_t line, std::string_view cause) {
  return raw("error", dumped({{"line", line}, {"cause", cause}}));
}

void JsonObject::append_step(Cell cell, Direction direction) {
  fmt::format_to(std::back_inserter(members_), FMT_COMPILE("[{},{},\"{}\"]"), cell.row, cell.column,
                 letter(direction));
}

std::string JsonObject::line() const { return fmt::format("{{{}}}\n", members_); }

}  // namespace clearboard::app
