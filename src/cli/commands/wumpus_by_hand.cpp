#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "wumpus/net/net.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk::cli {
namespace {

constexpr std::string_view instructions =
    "Type a room to go there, -1 and the Wumpus's room to leave, ? for what you know, or q to quit.";

/// Nothing if the player quits.
std::optional<wumpus::Request> ask_for_move(LineReader& typed, const wumpus::Knowledge& knowledge,
                                            Console& console) {
    for (bool leaving = false;;) {
        console.out.flush();
        if (isatty(STDIN_FILENO) != 0) os::write_all(STDERR_FILENO, leaving ? "wumpus> " : "move> ");
        const std::optional<Line> line = typed.next_filled();
        if (!line || to_lower(line->text[0]) == 'q') return std::nullopt;
        std::vector<int> numbers(leaving ? 1 : 0, wumpus::exit_way);
        for (const std::string_view word : split_words(line->text, " \t,:"))
            if (const auto number = parse_integer(word);
                number && *number >= wumpus::exit_way && *number <= INT32_MAX)
                numbers.push_back(static_cast<int>(*number));

        if (contains("?hd", to_lower(line->text[0])))
            wumpus::write_deductions(console.out, knowledge.deduce());
        else if (numbers.size() == 2 && numbers[0] == wumpus::exit_way)
            return wumpus::Request{.move = numbers[0], .wumpus = numbers[1]};
        else if (numbers.size() != 1)
            console.note(instructions);
        else if (numbers[0] != wumpus::exit_way)
            return wumpus::Request{.move = numbers[0]};
        else
            leaving = true;
    }
}

}  // namespace

wumpus::Exchange play_by_hand(const wumpus::Opponent& opponent, bool manual, Console& console) {
    console.note(instructions);
    LineReader typed(
        [](std::span<char> buffer) { return os::read_some(STDIN_FILENO, buffer, "standard input"); },
        LineReader::Typed{});
    wumpus::Knowledge knowledge;
    for (wumpus::Exchange last{{.manual = manual}};;) {
        last.reply = opponent(last.request);
        console.out << wumpus::reply_text(last.reply, "\n");
        if (last.reply.view) knowledge.observe(*last.reply.view);
        const std::optional<wumpus::Request> next = last.reply.end || knowledge.visited().empty()
                                                        ? std::nullopt
                                                        : ask_for_move(typed, knowledge, console);
        if (!next) return last;
        last.request = *next;
    }
}

}  // namespace mazewalk::cli
