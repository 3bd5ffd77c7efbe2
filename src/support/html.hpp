#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "assets/assets.hpp"
#include "support/json.hpp"
#include "support/sink.hpp"

namespace mazewalk {

/// Any bytes as inert text for HTML, SVG or XML, also inside an attribute. Line feeds stay.
std::string markup_text(std::string_view text);

/// For a `<script type="application/json">`, which nothing in it can end.
std::string script_text(const Json& json);

/// The values for a Mustache template. Kainjow Mustache, whose header stays in html.cpp, fills it in.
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

// A self-contained HTML page, light or dark as the reader prefers.

/// How every such page starts, by which an earlier one is known.
constexpr std::string_view page_signature =
    assets::page_head_html.substr(0, assets::page_head_html.find("{{"));

/// Writes up to `<body>`. The page may load nothing, and runs scripts only if `scripted`.
void write_page_head(Sink& out, std::string_view title, std::string_view css, bool scripted);
void write_page_end(Sink& out);

}  // namespace mazewalk
