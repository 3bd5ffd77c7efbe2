#include "cli/options/pictures.hpp"

#include <unistd.h>

#include <algorithm>

#include "os/files.hpp"
#include "os/interrupt.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {

bool wants_pictures(const Arguments& arguments) {
    return std::ranges::any_of(picture_options,
                               [&](const Option& option) { return arguments.has(option.name); });
}

void check_picture_options(const Arguments& arguments) {
    arguments.allow_one_of({"trace", "animate", "json", "steps"});
    if (arguments.has("delay") && !arguments.has("animate"))
        throw Error("--delay sets the pace of an animation; add --animate");
    if (arguments.has("animate") && isatty(STDOUT_FILENO) == 0)
        throw Error("--animate needs a terminal as standard output; use --trace for a file or a pipe");
    for (const std::string_view name : {"svg", "html"})
        if (arguments.text(name) == "-")
            throw Error(formatted("standard output is kept for the report; give --{} a file name", name));
}

void check_picture_size(std::int64_t count, std::int64_t most, std::string_view what) {
    if (count > most)
        throw Error(formatted(
            "this is too large to picture: the limit is {} {}; use a smaller one, or only the text report",
            most, what));
}

void show_pictures(const Pictures& pictures, const Arguments& arguments, Console& console) {
    const std::chrono::milliseconds delay(arguments.integer("delay", 0, 60'000).value_or(200));
    std::vector<std::pair<std::string, std::string>> files;
    Sink text;
    if (const std::optional<std::string> path = arguments.text("svg")) {
        svg::write_document(text, pictures.figure());
        files.emplace_back(*path, text.take());
    }
    if (const std::optional<std::string> path = arguments.text("html")) {
        write_player_page(text, pictures.film());
        files.emplace_back(*path, text.take());
    }
    for (const auto& [path, content] : files) {
        const os::InterruptsHeld held;
        os::write_whole(path, content);
    }
    if (arguments.has("trace"))
        pictures.frames([&](const Frame& frame) {
            console.out << frame.heading << '\n' << frame.map << '\n';
        });
    if (arguments.has("animate")) animate(pictures.frames, delay, console);
}

}  // namespace mazewalk::cli
