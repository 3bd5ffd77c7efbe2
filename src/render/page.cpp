#include "render/page.hpp"

#include "assets/assets.hpp"
#include "support/fields.hpp"

namespace mazewalk {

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
