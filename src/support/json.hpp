#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

/// Builds JSON with nlohmann/json, whose heavy header stays in json.cpp. Keys keep their order.
class Json {
public:
    Json();  ///< Null.
    Json(bool value);
    Json(int value) : Json(std::int64_t{value}) {}
    Json(std::int64_t value);
    Json(double value);
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(Json&&) noexcept;
    Json& operator=(Json&&) noexcept;
    ~Json();

    static Json object();
    static Json array();

    template <typename Values>
    static Json array_of(const Values& values) {
        Json list = array();
        for (const auto& value : values) list.add(Json(value));
        return list;
    }

    Json& set(std::string_view key, Json value);
    Json& add(Json value);

    /// The text is one line. Bytes that are not UTF-8 become U+FFFD.
    std::string text() const;

private:
    struct Value;
    std::unique_ptr<Value> value_;
};

/// JSON that has been read, in the order of its text.
struct JsonNode {
    std::string key;   ///< Set within an object.
    std::string text;  ///< Set for a string, a whole number, `true` or `false`.
    std::vector<JsonNode> children;

    /// An empty node if there is no such key.
    const JsonNode& operator[](std::string_view wanted) const;
    bool is_empty() const { return text.empty() && children.empty(); }
};

/// Nothing if it is not JSON, or is nested too deeply to be walked.
std::optional<JsonNode> read_json(std::string_view text);

}  // namespace mazewalk
