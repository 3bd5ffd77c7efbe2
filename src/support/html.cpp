#include "support/html.hpp"

#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "assets/assets.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {

std::string markup_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable_lines(text)) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string script_text(const Json& json) {
    return replace_all(json.text(), "<", "\\u003c");
}

namespace mustache = kainjow::mustache;

struct Fields::Values {
    mustache::data data;
};

Fields::Fields() : values_(std::make_unique<Values>()) {}
Fields::Fields(Fields&&) noexcept = default;
Fields& Fields::operator=(Fields&&) noexcept = default;
Fields::~Fields() = default;

Fields& Fields::text(std::string_view name, std::string_view value) {
    if (value.empty()) return flag(name, false);
    values_->data.set(std::string(name), std::string(value));
    return *this;
}

Fields& Fields::number(std::string_view name, std::int64_t value) {
    return text(name, std::to_string(value));
}

Fields& Fields::flag(std::string_view name, bool value) {
    values_->data.set(std::string(name), value);
    return *this;
}

Fields& Fields::list(std::string_view name, const std::vector<Fields>& items) {
    mustache::data all(mustache::data::type::list);
    for (const Fields& item : items) all.push_back(item.values_->data);
    values_->data.set(std::string(name), all);
    return *this;
}

std::string Fields::fill(std::string_view pattern) const {
    mustache::mustache parsed{std::string(pattern)};
    parsed.set_custom_escape([](const std::string& raw) { return markup_text(raw); });
    std::string filled = parsed.render(values_->data);
    if (!parsed.is_valid())
        throw std::logic_error("a built-in template is broken: " + parsed.error_message());
    return filled;
}

void write_page_head(Sink& out, std::string_view title, std::string_view css, bool scripted) {
    out << Fields()
               .text("title", title)
               .text("common_css", assets::page_css)
               .text("own_css", css)
               .flag("scripted", scripted)
               .fill(assets::page_head_html);
}

void write_page_end(Sink& out) {
    out << assets::page_end_html;
}

}  // namespace mazewalk
