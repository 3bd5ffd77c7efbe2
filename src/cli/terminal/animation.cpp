#include "cli/terminal/animation.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "cli/terminal/console.hpp"
#include "support/os/interrupt.hpp"
#include "support/text.hpp"

namespace mazewalk::cli {
namespace {

/// The alternate screen, without a cursor.
class SecondScreen {
public:
    // Ctrl-Z and Ctrl-\ would hand the shell a terminal in this state.
    SecondScreen() : on_suspend_(std::signal(SIGTSTP, SIG_IGN)), on_quit_(std::signal(SIGQUIT, SIG_IGN)) {
        os::write_all(STDOUT_FILENO, "\x1b[?1049h\x1b[?25l");
    }
    SecondScreen(const SecondScreen&) = delete;
    SecondScreen& operator=(const SecondScreen&) = delete;
    ~SecondScreen() {
        os::write_all(STDOUT_FILENO, "\x1b[?25h\x1b[?1049l");
        std::signal(SIGTSTP, on_suspend_);
        std::signal(SIGQUIT, on_quit_);
    }

private:
    void (*on_suspend_)(int);
    void (*on_quit_)(int);
};

/// Where a window of `room` starts so that it shows `focus`. It moves in jumps, which is calmer to watch.
int window_start(int focus, int room, int length) {
    const int jump = std::max(1, room / 2);
    return std::clamp(focus / jump * jump - room / 4, 0, std::max(0, length - room));
}

/// The part of the frame that fits the terminal, drawn over the last one.
std::string screenful(const Frame& frame) {
    winsize terminal{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) != 0 || terminal.ws_row < 3 || terminal.ws_col < 2)
        terminal = {24, 80};
    const int rows = terminal.ws_row - 2;
    const int columns = terminal.ws_col - 1;
    const std::vector<std::string_view> lines = split_lines(frame.map);
    const auto [focus_line, focus_column] =
        frame.focus.value_or(std::pair(static_cast<int>(lines.size()), 0));
    const int top = window_start(focus_line, rows, static_cast<int>(lines.size()));
    const int left = window_start(focus_column, columns, static_cast<int>(lines[0].size()));

    std::string text = "\x1b[H" + frame.heading.substr(0, columns) + "\x1b[K\n";
    for (int line = top; line < std::min<int>(top + rows, static_cast<int>(lines.size())); ++line) {
        std::string shown(lines[line].substr(std::min<std::size_t>(left, lines[line].size()), columns));
        if (line == focus_line && wants_colour())
            shown.insert(focus_column - left + 1, "\x1b[0m").insert(focus_column - left, "\x1b[1;7m");
        text += shown + "\x1b[K\n";
    }
    return text + "\x1b[J";
}

}  // namespace

void animate(const Frames& frames, std::chrono::milliseconds delay, Console& console) {
    os::catch_interrupts();
    const SecondScreen screen;
    frames([&](const Frame& frame) {
        console.out << screenful(frame);
        console.out.flush();
        pollfd interrupt{os::interrupt_descriptor(), POLLIN, 0};
        poll(&interrupt, 1, static_cast<int>(delay.count()));
        os::throw_if_interrupted();
    });
}

}  // namespace mazewalk::cli
