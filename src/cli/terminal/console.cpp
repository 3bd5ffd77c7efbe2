#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {
namespace {

/// A pipe holds 64 KiB by default, which makes a huge map wait for its reader thousands of times.
void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
    fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

}  // namespace

Console::Console()
    : out([widened = false](std::string_view bytes) mutable {
          if (bytes.size() > 64 << 10 && !std::exchange(widened, true)) widen_pipe(STDOUT_FILENO);
          if (!os::write_all(STDOUT_FILENO, bytes)) throw os::system_error("cannot write the output");
      }) {}

void Console::note(std::string_view line) {
    if (quiet) return;
    out.flush();
    os::write_all(STDERR_FILENO, formatted("{}\n", line));
}

void Console::warn(std::string_view message) {
    note(formatted("mazewalk: warning: {}", message));
}

void Console::alert(std::string_view message) {
    out.flush();
    error(formatted("warning: {}", message));
}

void Console::hint(std::string_view message) {
    note(formatted("mazewalk: hint: {}", message));
}

void Console::error(std::string_view message) {
    os::write_all(STDERR_FILENO, formatted("mazewalk: {}\n", printable_lines(message)));
}

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* terminal = std::getenv("TERM");
    return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
           (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string coloured_for_terminal(std::string_view feedback) {
    if (!wants_colour()) return std::string(feedback);
    std::string text;
    for (const std::string_view line : split_lines(feedback)) {
        const std::string_view words = trim(line);
        const bool alarming = words.starts_with("Fault:") || words.starts_with("Fault ") ||
                              line.starts_with("Not marked:") ||
                              (!words.empty() && words.find_first_not_of("^ ") == std::string_view::npos);
        const bool heading = line.starts_with("== ") || line.starts_with("Total:");
        text += alarming || heading ? formatted("\x1b[{}m{}\x1b[0m\n", alarming ? "1;31" : "1", line)
                                    : formatted("{}\n", line);
    }
    return text;
}

}  // namespace mazewalk::cli
