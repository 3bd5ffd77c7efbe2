#include "exercises/buggles/log.hpp"

#include <algorithm>
#include <charconv>

#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::buggle {
namespace {

constexpr std::array<std::string_view, 9> ending_names = {
    "done", "exception", "endless", "recursion", "hang", "sleep", "memory", "threads", "exit"};

/// 0 if there is none, and negative if it is too large.
int take_number(std::string_view& text) {
    if (text.empty() || !is_digit(text[0])) return 0;
    int number = -1;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return number;
}

}  // namespace

LogReader::LogReader(const SourceFiles& sources) {
    for (const SourceFile& file : sources)
        files_.push_back({file.name, std::ssize(split_lines(file.content))});
}

Site LogReader::read_site(std::string_view text) const {
    Site site;
    for (std::string_view frame : split_words(text, ",")) {
        const auto file = std::ranges::find(files_, take_until(frame, ':'), &File::name);
        const std::int64_t line = parse_integer(take_until(frame, ':')).value_or(0);
        // Beyond the course's loop of moves there is only run(), which is not at fault.
        if (file == files_.end() && !site.empty()) break;
        if (file != files_.end() && line > 0 && line <= file->lines)
            site.push_back({{static_cast<std::size_t>(file - files_.begin()), static_cast<int>(line)},
                            abridged(frame, 100)});
    }
    return site;
}

Log log_of(const Run& run, const Program& program) {
    if (run.verdict != sandbox::Verdict::exited) return {.stopped_by = mistake_for(run, program.limits())};
    return run.output.empty() ? Log{.ending = Ending::exit}
                              : LogReader(program.sources()).read(run.output).value_or(Log());
}

std::optional<Log> LogReader::read(std::string_view text) const {
    Log log;
    std::string_view actions = take_until(text, '\t');
    std::string_view sites = take_until(text, '\t');
    const auto ending = std::ranges::find(ending_names, take_until(text, '\t'));
    if (ending == ending_names.end()) return std::nullopt;
    log.ending = static_cast<Ending>(ending - ending_names.begin());
    log.last_site = read_site(take_until(text, '\t'));
    log.message = printable(text);
    while (!sites.empty()) log.sites.push_back(read_site(take_until(sites, ';')));

    log.actions.reserve(actions.size());
    while (!actions.empty()) {
        Action action{static_cast<Act>(actions[0])};
        actions.remove_prefix(1);
        action.number = take_number(actions);
        if (actions.starts_with('#')) {
            actions.remove_prefix(1);
            const int site = take_number(actions);
            if (site >= 0 && site < std::ssize(log.sites) - 1) action.site = site + 1;
        }
        log.actions.push_back(action);
    }
    return log;
}

}  // namespace mazewalk::buggle
