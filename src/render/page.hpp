#pragma once

#include "assets/assets.hpp"
#include "support/sink.hpp"

namespace mazewalk {

// A self-contained HTML page, light or dark as the reader prefers.

/// How every such page starts, by which an earlier one is known.
constexpr std::string_view page_signature =
    assets::page_head_html.substr(0, assets::page_head_html.find("{{"));

/// Up to `<body>`. The page may load nothing, and runs scripts only if `scripted`.
void write_page_head(Sink& out, std::string_view title, std::string_view css, bool scripted);
void write_page_end(Sink& out);

}  // namespace mazewalk
