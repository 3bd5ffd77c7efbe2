#pragma once

#include <string>
#include <vector>

#include "support/sink.hpp"

namespace mazewalk::svg {

struct LegendEntry {
    std::string shapes;  ///< In a square of 20 units.
    std::string_view label;
};

/// A picture in its own units, with what is needed to put it on a page.
struct Figure {
    std::string title;
    std::string sentence;
    std::string shapes;
    int left = 0, top = 0, width = 0, height = 0;
    double scale = 1;  ///< Pixels for each unit.
    std::vector<LegendEntry> legend;

    std::string view_box() const;
};

/// How every such file starts, by which an earlier one is known.
constexpr std::string_view signature = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")";

/// A whole SVG file on white: the title, the sentence, the picture and its legend.
void write_document(Sink& out, const Figure& figure);

}  // namespace mazewalk::svg
