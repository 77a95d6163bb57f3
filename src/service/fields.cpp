#include "service/fields.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

namespace clearboard::service {
namespace {

using Json = nlohmann::json;

/// Takes the parser's events. A whole document of nested brackets would take fifty times the body's memory.
class FlatObject final : public Json::json_sax_t {
 public:
  explicit FlatObject(std::map<std::string, Fields::Value>& values) : values_(values) {}

  bool null() override { return open_; }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) override { return add(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return !std::exchange(open_, true); }
  bool key(std::string& name) override {
    constexpr std::size_t kMostFields = 100;
    key_ = std::move(name);
    return values_.size() < kMostFields;
  }
  bool end_object() override { return true; }
  bool start_array(std::size_t /*size*/) override { return false; }
  bool end_array() override { return false; }
  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw Refusal(fmt::format("the body is not JSON, from byte {}", byte));
  }

 private:
  bool add(Fields::Value value) {
    values_[key_] = std::move(value);
    return open_;
  }

  std::map<std::string, Fields::Value>& values_;
  std::string key_;
  bool open_ = false;
};

}  // namespace

Fields::Fields(std::string_view json) {
  if (FlatObject object(values_); !Json::sax_parse(json, &object))
    throw Refusal("the body must be one JSON object of a few strings, numbers and booleans");
}

Fields::Fields(const std::map<std::string, std::string>& query) {
  for (const auto& [key, text] : query) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    values_[key] = error == std::errc{} && *end == '\0' ? Value(number) : Value(text);
  }
}

std::string_view Fields::text(const std::string& key, std::string_view missing) const {
  if (!has(key)) return missing;
  if (const auto* value = std::get_if<std::string>(&values_.at(key))) return *value;
  throw Refusal(key + " must be a string");
}

bool Fields::flag(const std::string& key) const {
  if (!has(key)) return false;
  if (const auto* value = std::get_if<bool>(&values_.at(key))) return *value;
  throw Refusal(key + " must be true or false");
}

double Fields::number(const std::string& key, double least, double most, double missing) const {
  if (!has(key)) return missing;
  if (const auto* value = std::get_if<double>(&values_.at(key));
      value != nullptr && *value >= least && *value <= most)
    return *value;
  throw Refusal(fmt::format("{} must be a number from {:.16g} to {:.16g}", key, least, most));
}

std::int32_t Fields::whole(const std::string& key, std::int32_t least, std::int32_t most,
                           std::int32_t missing) const {
  const double value = number(key, least, most, missing);
  if (value != std::floor(value)) throw Refusal(key + " must be a whole number");
  return static_cast<std::int32_t>(value);
}

std::uint64_t Fields::seed() const { return static_cast<std::uint64_t>(number("seed", 0, 0x1p53, 0)); }

}  // namespace clearboard::service
