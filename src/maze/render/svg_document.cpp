#include <algorithm>
#include <tuple>

#include "maze/render/svg_map.hpp"
#include "support/format.hpp"
#include "support/html.hpp"

namespace mazewalk::svg {
namespace {

constexpr int margin = 20;
constexpr int heading_height = 72;
constexpr int legend_row_height = 32;

/// Fonts differ, so this errs on the wide side.
int text_width(std::string_view text, int font_size) {
    return static_cast<int>(text.size()) * font_size * 57 / 100;
}

}  // namespace

std::string Figure::view_box() const {
    return formatted("{} {} {} {}", left, top, width, height);
}

void write_document(Sink& out, const Figure& figure) {
    const int picture_width = static_cast<int>(figure.width * figure.scale);
    const int picture_height = static_cast<int>(figure.height * figure.scale);
    const int width = std::max({picture_width, text_width(figure.sentence, 15), 360}) + 2 * margin;

    std::string legend;
    int x = margin;
    int y = heading_height + picture_height + margin / 2;
    for (const LegendEntry& entry : figure.legend) {
        const int needed = 32 + text_width(entry.label, 13) + 16;
        if (x + needed > width) std::tie(x, y) = std::pair(margin, y + legend_row_height);
        legend += formatted(
            R"svg(<g transform="translate({} {})scale(1.3)">{}</g><text x="{}" y="{}" font-size="13" fill="#0f172a">{}</text>)svg",
            x, y, entry.shapes, x + 32, y + 18, entry.label);
        x += needed;
    }
    const int height = y + legend_row_height + margin / 2;

    out << signature
        << formatted(
               R"({0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="Helvetica, Arial, sans-serif">)",
               width, height)
        << formatted(
               R"(<title>{0}: {1}</title><rect width="{2}" height="{3}" fill="#fff"/>)"
               R"(<text x="{4}" y="34" font-size="20" font-weight="700" fill="#0f172a">{0}</text><text x="{4}" y="57" font-size="15" fill="#334155">{1}</text>)",
               markup_text(figure.title), markup_text(figure.sentence), width, height, margin)
        << formatted(R"svg(<g transform="translate({} {})scale({:.4f})translate({} {})">)svg",
                     (width - picture_width) / 2, heading_height, figure.scale, -figure.left, -figure.top)
        << '\n'
        << figure.shapes << "\n</g>" << legend << "</svg>\n";
}

}  // namespace mazewalk::svg
