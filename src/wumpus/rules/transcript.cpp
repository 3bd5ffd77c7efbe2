#include <utility>

#include "support/text.hpp"
#include "wumpus/rules/game_files.hpp"

namespace mazewalk::wumpus {
namespace {

/// "You:" and "Server:" head the columns on the exercise's page.
bool is_heading_or_comment(std::string_view text) {
    const std::string heading = lowered(join(split_words(text.substr(0, 200), " \t:"), " "));
    return text.starts_with('#') || heading == "you server" || heading == "you" || heading == "server";
}

bool starts_exchange(std::string_view text) {
    return starts_with_any_case(text, "token");
}

class TranscriptReader {
public:
    explicit TranscriptReader(Warnings& warnings) : warnings_(warnings) {}

    std::vector<Dialogue> read(LineReader& lines) {
        PairReader pairs;
        while (const std::optional<Line> line = lines.next_filled()) {
            if (is_heading_or_comment(line->text)) continue;
            if (starts_exchange(line->text) && !pairs.empty()) add(std::exchange(pairs, {}));
            pairs.add_line(line->text, line->number);
        }
        if (!pairs.empty()) add(pairs);
        leave_out_unanswered();
        if (games_.empty())
            throw InputError(0, "there is no game here; give a transcript with a first room, or a cave file");
        return std::move(games_);
    }

private:
    void add(const PairReader& pairs) {
        Exchange exchange = pairs.finish();
        if (exchange.request.move) {
            if (unanswered_)
                throw InputError(*unanswered_,
                                 "this request has no reply, but the game goes on; add the reply");
            if (!in_game_)
                throw InputError(exchange.line,
                                 "this move belongs to no game; first give an exchange without a move, with "
                                 "the first room");
        } else {
            leave_out_unanswered();
            in_game_ = exchange.reply.view.has_value();
            if (exchange.reply.end)
                throw InputError(exchange.reply_line,
                                 "this game ends without a move; add the 'move' that the reply answers");
            if (exchange.reply.error)
                warnings_.push_back({exchange.line, "the server refused this request, so it is left out"});
            if (in_game_) games_.emplace_back();
        }
        if (!pairs.has_reply())
            unanswered_ = exchange.line;
        else if (in_game_)
            games_.back().push_back(std::move(exchange));
    }

    void leave_out_unanswered() {
        if (unanswered_) warnings_.push_back({*unanswered_, "this request has no reply, so it is left out"});
        unanswered_.reset();
    }

    Warnings& warnings_;
    std::vector<Dialogue> games_;
    bool in_game_ = false;
    std::optional<std::int64_t> unanswered_;
};

void skip_title(LineReader& lines, Warnings& warnings) {
    const std::vector<Line> opening = lines.peek_filled(2);
    if (opening.empty()) throw InputError(0, "the input is empty; give a transcript or a cave file");
    const std::string_view first = trim(opening[0].text);
    if (opening.size() < 2 || contains(first, ':') || is_heading_or_comment(first) ||
        starts_exchange(first) || starts_with_any_case(first, "room") || !contains(opening[1].text, ':'))
        return;
    warnings.push_back({opening[0].number, "skipped this line as a title"});
    lines.skip_through(opening[0].number);
}

}  // namespace

std::vector<Dialogue> read_games(ByteSource source, Warnings& warnings) {
    LineReader lines(std::move(source));
    skip_title(lines, warnings);
    if (opens_cave_file(lines)) return {play_moves(read_cave_file(lines))};
    return TranscriptReader(warnings).read(lines);
}

Cave read_cave(ByteSource source, Warnings& warnings) {
    LineReader lines(std::move(source));
    skip_title(lines, warnings);
    return read_cave_file(lines).cave;
}

}  // namespace mazewalk::wumpus
