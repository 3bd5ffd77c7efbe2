#include "cli/terminal/progress_bar.hpp"

#include <unistd.h>

#include <cmath>

#include "support/format.hpp"

namespace mazewalk::cli {

using namespace std::chrono_literals;

ProgressBar::ProgressBar(const Console& console, std::size_t total)
    : total_(total), visible_(total > 1 && !console.quiet && isatty(STDERR_FILENO) != 0) {
    show(0);
}

void ProgressBar::show(std::size_t done) {
    constexpr std::size_t width = 30;
    if (!visible_) return;
    const Clock::time_point now = Clock::now();
    if (first_done_ == 0) std::tie(first_done_, first_done_at_) = std::pair(done, now);
    if (drawn_at_ && now - *drawn_at_ < 100ms) return;
    drawn_at_ = now;

    std::string line =
        formatted("\r[{:{}}] {}/{}", std::string(done * width / total_, '#'), width, done, total_);
    const std::chrono::duration<double> taken = now - first_done_at_;
    if (taken >= 1s && done > first_done_ && done < total_)
        line += ", " + time_left_text(taken * (total_ - done) / (done - first_done_));
    os::write_all(STDERR_FILENO, line + "\x1b[K");
}

void ProgressBar::erase() {
    if (drawn_at_) os::write_all(STDERR_FILENO, "\r\x1b[K");
    drawn_at_.reset();
}

std::string time_left_text(std::chrono::duration<double> left) {
    const auto about = [&](auto unit, std::string_view name) {
        return formatted("about {} {} left", std::max(1LL, std::llround(left / unit)), name);
    };
    return left < 90s ? about(1s, "s") : left < 3h ? about(1min, "min") : about(1h, "h");
}

}  // namespace mazewalk::cli
