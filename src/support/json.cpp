#include "support/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

namespace mazewalk {
namespace {

/// Takes the events of nlohmann/json's parser, under the names that it expects.
class JsonTreeBuilder {
public:
    JsonNode document;

    bool null() { return add(""); }
    bool boolean(bool value) { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) { return add(std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) { return add(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) { return add(text); }
    bool string(const std::string& text) { return add(text); }
    bool binary(const nlohmann::json::binary_t& /*bytes*/) { return add(""); }
    bool key(const std::string& name) {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) {
        constexpr std::size_t most_depth = 600;
        add("");
        open_.push_back(&open_.back()->children.back());
        return open_.size() < most_depth;
    }
    bool end_object() {
        open_.pop_back();
        return true;
    }
    bool start_array(std::size_t size) { return start_object(size); }
    bool end_array() { return end_object(); }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                            const std::exception& /*error*/) {
        return false;
    }

private:
    bool add(std::string text) {
        open_.back()->children.push_back({std::exchange(key_, {}), std::move(text)});
        return true;
    }

    std::vector<JsonNode*> open_ = {&document};
    std::string key_;
};

}  // namespace

const JsonNode& JsonNode::operator[](std::string_view wanted) const {
    static const JsonNode none;
    const auto found = std::ranges::find(children, wanted, &JsonNode::key);
    return found == children.end() ? none : *found;
}

std::optional<JsonNode> read_json(std::string_view text) {
    JsonTreeBuilder builder;
    if (!nlohmann::json::sax_parse(text, &builder)) return std::nullopt;
    return std::move(builder.document.children[0]);
}

struct Json::Value {
    nlohmann::ordered_json json = nullptr;
};

Json::Json() : value_(std::make_unique<Value>()) {}
Json::Json(bool value) : Json() {
    value_->json = value;
}
Json::Json(std::int64_t value) : Json() {
    value_->json = value;
}
Json::Json(double value) : Json() {
    value_->json = value;
}
Json::Json(std::string_view text) : Json() {
    value_->json = std::string(text);
}
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json Json::object() {
    Json result;
    result.value_->json = nlohmann::ordered_json::object();
    return result;
}

Json Json::array() {
    Json result;
    result.value_->json = nlohmann::ordered_json::array();
    return result;
}

Json& Json::set(std::string_view key, Json value) {
    value_->json[std::string(key)] = std::move(value.value_->json);
    return *this;
}

Json& Json::add(Json value) {
    value_->json.push_back(std::move(value.value_->json));
    return *this;
}

std::string Json::text() const {
    return value_->json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace mazewalk
