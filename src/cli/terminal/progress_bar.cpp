#include "cli/terminal/progress_bar.hpp"

#include <unistd.h>

#include "support/format.hpp"

namespace mazewalk::cli {

ProgressBar::ProgressBar(const Console& console, std::size_t total)
    : total_(total), visible_(total > 1 && !console.quiet && isatty(STDERR_FILENO) != 0) {
    show(0);
}

void ProgressBar::show(std::size_t done) const {
    constexpr std::size_t width = 40;
    if (visible_)
        os::write_all(STDERR_FILENO, formatted("\r[{:{}}] {}/{}", std::string(done * width / total_, '#'),
                                               width, done, total_));
}

void ProgressBar::erase() const {
    if (visible_) os::write_all(STDERR_FILENO, "\r\x1b[K");
}

}  // namespace mazewalk::cli
