#include "maze/read/formats.hpp"
#include "maze/read/grid_reading.hpp"
#include "support/text.hpp"

namespace mazewalk {

bool opens_character_grid(Opening opening) {
    return starts_with_usual_row(opening) || looks_like_picture(opening);
}

ParsedWorld read_character_grid(Reading& reading) {
    GridCensus census;
    std::int64_t last_line = 0;
    while (const std::optional<Line> line = reading.lines.next()) {
        if (line->text.empty() || (last_line > 0 && is_position_line(trim(line->text), reading.options)))
            continue;
        // An empty line between two rows is a row of blanks.
        while (last_line > 0 && ++last_line < line->number) census.add_row({"", line->number});
        last_line = line->number;
        census.add_row(*line);
    }
    return world_of_census(census, reading, false);
}

}  // namespace mazewalk
