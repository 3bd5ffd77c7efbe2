#include <fcntl.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands/commands.hpp"
#include "cli/commands/options.hpp"
#include "support/format.hpp"
#include "support/http/http.hpp"
#include "support/os/files.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "wumpus/net/net.hpp"

namespace mazewalk::cli {
namespace {

/// FNV-1a: tells a player's games apart without showing the token.
std::uint32_t fingerprint(std::string_view token) {
    std::uint32_t hash = 2166136261U;
    for (const char c : token) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    return hash;
}

/// Files are named by a number alone, which goes on from those of earlier runs.
wumpus::Lobby::Logger logger_into(const std::filesystem::path& folder, Console& console) {
    os::make_folders(folder);
    std::int64_t earlier = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (const std::string stem = entry.path().stem(); stem.starts_with("game-"))
            earlier = std::max(earlier, parse_integer(stem.substr(5, 15)).value_or(0));
    return [folder, earlier, &console](std::uint64_t game, std::string_view token, std::string_view text) {
        const std::string path = folder / formatted("game-{:06}.txt", earlier + game + 1);
        const os::Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
        const std::string heading =
            contains(text, "\nmove:") ? "" : formatted("# player {:08x}\n", fingerprint(token));
        if (!file || !os::write_all(file.number(), heading.empty() ? text : heading + std::string(text)))
            console.warn(os::system_error("cannot write " + printable(path)).what());
    };
}

Status run_server(const Arguments& arguments, Console& console) {
    const auto port = static_cast<std::uint16_t>(arguments.integer("port", 0, UINT16_MAX).value_or(8053));
    const std::optional<wumpus::Cave> cave =
        arguments.has("cave") ? std::optional(load_cave(*arguments.text("cave"), console)) : std::nullopt;
    std::optional<wumpus::Lobby> lobby;
    const wumpus::Lobby::Logger logger =
        arguments.has("log") ? logger_into(*arguments.text("log"), console) : nullptr;
    const std::optional<std::uint64_t> seed = given_seed(arguments);
    http::serve(
        arguments.text("bind").value_or("127.0.0.1"), port,
        [&](const std::string& origin) {
            console.out << "Listening on " << origin << "/wumpus.php\n";
            console.out.flush();
            lobby.emplace(seed || cave ? seed.value_or(0) : seed_of(arguments, console), cave, logger);
        },
        [&](std::string_view body) {
            return wumpus::reply_text(lobby->answer(body, std::chrono::steady_clock::now()), "\r\n");
        });
    return Status::ok;
}

}  // namespace

Command wumpus_serve_command() {
    return {.name = "wumpus-serve",
            .summary = "Host Hunt the Wumpus for a class",
            .description =
                "This starts a web server that students' programs can play against. Each student\n"
                "sends a token, which is a secret word of their own choice, and has one game at a\n"
                "time. Ctrl-C stops the server.",
            .operands = "",
            .most_operands = 0,
            .options = {{"port", "P", "The port; 0 takes a free one (default: 8053)"},
                        {"bind", "ADDRESS", "The address to listen on (default: 127.0.0.1)"},
                        seed_option,
                        {"cave", "FILE", "Use this cave for every game"},
                        {"log", "DIR", "Keep each game there as a transcript", 0,
                         Writes::as_the_command_decides}},
            .example = "mazewalk wumpus-serve --port 8053 --log games",
            .run = run_server};
}

}  // namespace mazewalk::cli
