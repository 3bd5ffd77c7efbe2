#include <set>
#include <tuple>

#include "maze/read/formats.hpp"
#include "maze/read/keyword_line.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

Size read_plm_size(LineReader& lines) {
    constexpr std::string_view form = "Size: 12x8";
    lines.next_filled();  // The world's name.
    const std::optional<Line> line = lines.next_filled();
    const std::string text = replace_all(lowered(line ? line->text : ""), "x", " ");
    const KeywordLine words({text, lines.line_number()});
    if (words.word(0) != "size" || words.size() != 3) words.refuse(form);
    return checked_size(words.integer(2, form), words.integer(1, form), words.number());
}

class PlmReader {
public:
    explicit PlmReader(Reading& reading) : reading_(reading), world_(read_plm_size(reading.lines)) {}

    World read() {
        while (const std::optional<Line> line = reading_.lines.next_filled()) {
            const KeywordLine words(*line);
            if (words.word(0) == "buggle")
                read_buggle(words);
            else
                read_cell(words);
        }
        if (std::ssize(rim_walls_) < std::int64_t{world_.size().rows} + world_.size().columns)
            reading_.warnings.push_back(
                {0, "the rim is open, so PLM would wrap around; here the edge is a wall"});
        return std::move(world_);
    }

private:
    Position place(const KeywordLine& words, std::string_view form) const {
        const Position at = {words.integer(2, form), words.integer(1, form)};
        if (!world_.size().holds(at))
            throw InputError(words.number(),
                             formatted("({},{}) is outside the {}x{} world; correct it or the size",
                                       at.column, at.row, world_.size().columns, world_.size().rows));
        return at;
    }

    void read_buggle(const KeywordLine& words) {
        constexpr std::string_view form = "Buggle(0,3): north,black,lightGray,Name,noBaggle,";
        const Position at = place(words, form);
        const Direction heading = words.compass(3, form);
        if (++buggles_ == 1) std::tie(world_.start, world_.heading) = std::tie(at, heading);
        if (buggles_ == 2)
            reading_.warnings.push_back({words.number(), "there are several buggles; the first one walks"});
    }

    void read_cell(const KeywordLine& words) {
        constexpr std::string_view form = "Cell(3,0): white,nobaggle,topwall,noleftwall,";
        if (words.word(0) != "cell") words.refuse(form);
        const Position at = place(words, form);
        const auto flag = [&](std::size_t index, std::string_view name) {
            if (words.word(index) != name && words.word(index) != formatted("no{}", name)) words.refuse(form);
            return words.word(index) == name;
        };
        if (flag(4, "baggle")) world_.add_goal(at);
        if (flag(5, "topwall")) add_wall(at, Direction::up);
        if (flag(6, "leftwall")) add_wall(at, Direction::left);
    }

    void add_wall(Position at, Direction side) {
        world_.add_wall(at, side);
        if (!world_.size().holds(moved(at, side))) rim_walls_.insert(moved(at, side));
    }

    Reading& reading_;
    World world_;
    std::set<Position> rim_walls_;
    std::int64_t buggles_ = 0;
};

}  // namespace

bool opens_plm(Opening opening) {
    return starts_with_any_case(trim(opening[0].text), "buggleworld");
}

ParsedWorld read_plm(Reading& reading) {
    return {PlmReader(reading).read(), Family::buggles};
}

}  // namespace mazewalk
