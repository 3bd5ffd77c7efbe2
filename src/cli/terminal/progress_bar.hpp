#pragma once

#include "cli/terminal/console.hpp"

namespace mazewalk::cli {

/// A bar on standard error, if that is a terminal and there is more than one thing to do.
class ProgressBar {
public:
    ProgressBar(const Console& console, std::size_t total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    void show(std::size_t done) const;
    /// Before other text goes to the terminal.
    void erase() const;

private:
    std::size_t total_;
    bool visible_;
};

}  // namespace mazewalk::cli
