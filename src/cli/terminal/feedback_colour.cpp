#include "cli/terminal/feedback_colour.hpp"

#include <unistd.h>

#include <cstdlib>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {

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
