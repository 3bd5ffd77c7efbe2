#include <utility>

#include "maze/read/read_world.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

Query parse_query(const Line& line, Size size) {
    // The map's name may hold blanks, so the fields are counted from the end, before the optimal length.
    const std::vector<std::string_view> fields = split_words(line.text);
    const auto field = [&](std::size_t from_end) {
        return fields.size() > from_end + 2 ? parse_integer(fields[fields.size() - 1 - from_end])
                                            : std::nullopt;
    };
    if (!field(4) || !field(3) || !field(2) || !field(1) || !parse_decimal(fields.back(), 0))
        throw InputError(
            line.number,
            "this is no query; give bucket, map, width, height, start x, start y, goal x, goal y and length");
    if (field(6) && field(5) && (field(6) != size.columns || field(5) != size.rows))
        throw InputError(line.number, formatted("this query is for a map {} wide and {} high, but the map is "
                                                "{} by {}; give the map that it names",
                                                *field(6), *field(5), size.columns, size.rows));
    const auto place = [&](std::int64_t x, std::int64_t y) {
        if (x < 0 || y < 0 || x >= size.columns || y >= size.rows)
            throw InputError(
                line.number,
                formatted("x {}, y {} is outside the map; give the map that this query names", x, y));
        return Position{static_cast<int>(y), static_cast<int>(x)};
    };
    return {place(*field(4), *field(3)), place(*field(2), *field(1))};
}

}  // namespace

std::vector<Query> read_scenario(ByteSource source, const World& world, Warnings& warnings) {
    LineReader lines(std::move(source));
    std::vector<Query> queries;
    bool warned = false;
    bool has_version = false;
    while (const std::optional<Line> line = lines.next_filled()) {
        if (starts_with_any_case(line->text, "version")) {
            has_version = true;
            continue;
        }
        const Query& query = queries.emplace_back(parse_query(*line, world.size()));
        if ((world.is_blocked(query.start) || world.is_blocked(query.goal)) && !std::exchange(warned, true))
            warnings.push_back(
                {line->number,
                 "this query starts or ends on a block, so it has no route; is this the right map?"});
    }
    if (queries.empty() && !has_version)
        throw InputError(0, "the scenario is empty; give a Moving AI .scen file");
    return queries;
}

}  // namespace mazewalk
