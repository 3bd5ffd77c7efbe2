#include <algorithm>
#include <tuple>

#include "maze/read/formats.hpp"
#include "maze/read/keyword_line.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk {
namespace {

bool is_karel_keyword(std::string_view word) {
    return is_word_of(word, "dimension karel wall beeper color beeperbag speed");
}

/// Karel, a wall or a beeper. They may come before the size, which is needed to place them.
struct Item {
    enum class Kind : std::uint8_t { karel, wall, beeper };
    Kind kind;
    Direction direction;
    int x, y;
    std::int64_t line;
};

std::optional<Item> item_on(const KeywordLine& words) {
    const std::string_view keyword = words.word(0);
    if (keyword != "karel" && keyword != "wall" && keyword != "beeper") return std::nullopt;
    const std::string_view form = keyword == "beeper" ? "Beeper: (2, 1); 1"
                                  : keyword == "wall" ? "Wall: (2, 1); west"
                                                      : "Karel: (1, 1); east";
    Item item{Item::Kind::beeper, Direction::right, words.integer(1, form), words.integer(2, form),
              words.number()};
    if (keyword == "beeper")
        return words.size() > 3 && !words.word(3).starts_with("infinit") && words.integer(3, form) == 0
                   ? std::nullopt
                   : std::optional(item);
    item.kind = keyword == "wall" ? Item::Kind::wall : Item::Kind::karel;
    if (keyword == "wall" || words.size() > 3) item.direction = words.compass(3, form);
    return item;
}

void place_item(const Item& item, World& world, Warnings& warnings) {
    const Size size = world.size();
    const Position at = {size.rows - item.y, item.x - 1};
    if (!size.holds(at)) {
        const std::string outside =
            formatted("({}, {}) is outside the {}x{} world", item.x, item.y, size.columns, size.rows);
        if (item.kind != Item::Kind::wall) throw InputError(item.line, outside + "; x and y count from 1");
        if (!size.holds(moved(at, item.direction)))
            warnings.push_back({item.line, outside + ", so this wall is ignored"});
    } else if (item.kind == Item::Kind::wall) {
        world.add_wall(at, item.direction);
    } else if (item.kind == Item::Kind::beeper) {
        world.add_goal(at);
    } else {
        if (world.start) warnings.push_back({item.line, "Karel is placed again; the last place counts"});
        std::tie(world.start, world.heading) = std::tie(at, item.direction);
    }
}

}  // namespace

bool opens_karel(Opening opening) {
    return std::ranges::any_of(opening, [](const Line& line) {
        const KeywordLine words(line);
        return contains(line.text.substr(0, 200), ':') && is_karel_keyword(words.word(0)) &&
               parse_integer(words.word(1)) && parse_integer(words.word(2));
    });
}

ParsedWorld read_karel(Reading& reading) {
    std::optional<Size> size;
    std::vector<Item> items;
    while (const std::optional<Line> line = reading.lines.next_filled()) {
        const KeywordLine words(*line);
        if (!contains(line->text, ':') || !is_karel_keyword(words.word(0))) {
            reading.warnings.push_back(
                {line->number, formatted("skipped {}, which is no 'Keyword: values' line of a Karel world",
                                         in_quotes(line->text))});
        } else if (words.word(0) == "dimension") {
            constexpr std::string_view form = "Dimension: (7, 5)";
            if (size) throw InputError(line->number, "a second Dimension; keep only one");
            // A browser dialect, dimension:R:C, puts the rows first.
            if (!contains(line->text, '(')) words.refuse(form);
            size = checked_size(words.integer(2, form), words.integer(1, form), line->number);
        } else if (const std::optional<Item> item = item_on(words)) {
            items.push_back(*item);
        }
    }
    if (!size) throw InputError(0, "this Karel world has no size; add a line such as 'Dimension: (7, 5)'");
    World world(*size);
    for (const Item& item : items) place_item(item, world, reading.warnings);
    return {std::move(world), Family::buggles};
}

}  // namespace mazewalk
