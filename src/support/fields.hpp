#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mazewalk {

/// The values for a Mustache template. Kainjow Mustache, whose header stays in fields.cpp, fills it in.
class Fields {
public:
    Fields();
    Fields(Fields&&) noexcept;
    Fields& operator=(Fields&&) noexcept;
    ~Fields();

    /// A section on an empty text is left out.
    Fields& text(std::string_view name, std::string_view value);
    Fields& number(std::string_view name, std::int64_t value);
    Fields& flag(std::string_view name, bool value);
    Fields& list(std::string_view name, const std::vector<Fields>& items);

    /// `{{name}}` is escaped for HTML and XML, and `{{&name}}` is not.
    std::string fill(std::string_view pattern) const;

private:
    struct Values;
    std::unique_ptr<Values> values_;
};

}  // namespace mazewalk
