#include "maze/render/text_maps.hpp"

#include <algorithm>
#include <string>

namespace mazewalk {
namespace {

/// Rows are drawn in pieces of this many cells, so that even a very wide one takes little memory.
constexpr int piece_cells = 16384;

/// Calls `write(first, symbols)` for each piece of the row.
template <typename Write>
void for_each_piece(const Scene& scene, int row, std::string& symbols, Write write) {
    const int columns = scene.world.size().columns;
    for (int column = 0; column < columns; column += piece_cells) {
        symbols.resize(std::min(piece_cells, columns - column));
        scene.fill_symbols({row, column}, symbols);
        write(Position{row, column}, std::string_view(symbols));
    }
}

/// Keeps the brackets from one call to the next, so that only the symbols are written again.
class Bracketer {
public:
    std::string_view text_for(std::string_view symbols) {
        while (text_.size() < 3 * symbols.size()) text_ += "[ ]";
        char* middle = text_.data() + 1;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < symbols.size(); ++i) middle[3 * i] = symbols[i];
        return std::string_view(text_).substr(0, 3 * symbols.size());
    }

private:
    std::string text_;
};

void write_brackets(Sink& out, const Scene& scene) {
    std::string symbols;
    Bracketer brackets;
    for (int row = 0; row < scene.world.size().rows; ++row) {
        for_each_piece(scene, row, symbols,
                       [&](Position, std::string_view piece) { out << brackets.text_for(piece); });
        out << '\n';
    }
}

void write_plain(Sink& out, const Scene& scene) {
    std::string symbols;
    for (int row = 0; row < scene.world.size().rows; ++row) {
        for_each_piece(scene, row, symbols, [&](Position, std::string_view) {
            for (char& symbol : symbols) symbol = symbol == 'X' ? '#' : symbol == ' ' ? '.' : symbol;
            out << symbols;
        });
        out << '\n';
    }
}

/// The lines of the drawn look, without their newlines.
class Drawing {
public:
    Drawing(const Scene& scene, bool with_symbols)
        : scene_(scene),
          with_symbols_(with_symbols),
          special_(scene.buggle()),
          special_symbol_("^>v<"[index_of(scene.heading())]) {
        if (scene.symbols != Symbols::levels) return;
        const World& world = scene.world;
        special_ = world.start && world.is_goal(*world.start) ? world.start : std::nullopt;
        special_symbol_ = scene.letters.end;
    }

    int lines() const { return 2 * scene_.world.size().rows + 1; }

    void write_line(Sink& out, int line) {
        if (line % 2 == 0)
            write_posts_above(out, line / 2);
        else
            write_cells(out, line / 2);
    }

private:
    void write_posts_above(Sink& out, int row) {
        const World& world = scene_.world;
        const Size size = world.size();
        const bool border = row == 0 || row == size.rows;
        for (int first = 0; first < size.columns; first += piece_cells) {
            const int count = std::min(piece_cells, size.columns - first);
            text_.resize(4 * static_cast<std::size_t>(count));
            char* post = text_.data();
            for (int i = 0; i < count; ++i)
                post = std::copy_n(
                    border || world.has_wall(Position{row, first + i}, Direction::up) ? "+---" : "+   ", 4,
                    post);
            out << text_;
        }
        out << '+';
    }

    void write_cells(Sink& out, int row) {
        for_each_piece(scene_, row, symbols_, [&](Position at, std::string_view piece) {
            text_.resize(4 * piece.size());
            for (char* cell = text_.data(); const char symbol : piece) {
                const char filler = symbol == scene_.letters.block ? symbol : ' ';
                *cell++ = at.column == 0 || scene_.world.has_wall(at, Direction::left) ? '|' : ' ';
                *cell++ = filler;
                *cell++ = with_symbols_ ? symbol : ' ';
                *cell++ = at == special_ ? special_symbol_ : filler;
                ++at.column;
            }
            out << text_;
        });
        out << '|';
    }

    const Scene& scene_;
    bool with_symbols_;
    // The right-hand character of one cell: the buggle, or an end that the start hides.
    std::optional<Position> special_;
    char special_symbol_;
    std::string symbols_;
    std::string text_;
};

void write_drawn(Sink& out, const Scene& scene) {
    Drawing drawing(scene, true);
    for (int line = 0; line < drawing.lines(); ++line) {
        drawing.write_line(out, line);
        out << '\n';
    }
}

}  // namespace

Look usual_look(const World& world, Symbols symbols) {
    return symbols == Symbols::levels && !world.has_thin_walls() ? Look::brackets : Look::drawn;
}

void write_map(Sink& out, const Scene& scene, Look look) {
    switch (look) {
        case Look::brackets:
            return write_brackets(out, scene.symbols == Symbols::levels
                                           ? scene
                                           : Scene{scene.world, scene.walk, Symbols::levels});
        case Look::plain: return write_plain(out, {scene.world, scene.walk, Symbols::levels});
        case Look::drawn: return write_drawn(out, scene);
    }
}

std::string bracketed(std::string_view symbols) {
    return std::string(Bracketer().text_for(symbols));
}

std::vector<std::string> drawn_frame(const Scene& scene) {
    Drawing drawing(scene, false);
    std::vector<std::string> frame;
    for (Sink out; std::ssize(frame) < drawing.lines(); frame.push_back(out.take()))
        drawing.write_line(out, static_cast<int>(frame.size()));
    return frame;
}

std::vector<std::string_view> header_lines(std::string_view banner, std::string_view title) {
    std::vector<std::string_view> lines = {banner, title, banner};
    std::erase(lines, "");
    return lines;
}

void write_header(Sink& out, std::string_view banner, std::string_view title) {
    for (const std::string_view line : header_lines(banner, title)) out << line << '\n';
}

void write_coordinate_list(Sink& out, const World& world) {
    const auto write = [&](Position at) { out << at.row << ' ' << at.column << '\n'; };
    write(*world.start);
    write(*world.first_goal());
    std::int64_t blocks = 0;
    for_each_position(world.size(), [&](Position at) { blocks += world.is_blocked(at) ? 1 : 0; });
    out << blocks << '\n';
    for_each_position(world.size(), [&](Position at) {
        if (world.is_blocked(at)) write(at);
    });
}

}  // namespace mazewalk
