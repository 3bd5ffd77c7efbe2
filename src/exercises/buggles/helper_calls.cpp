#include <algorithm>
#include <set>

#include "exercises/buggles/finding.hpp"
#include "grader/languages/scanner.hpp"
#include "support/text.hpp"

namespace mazewalk::buggle {
namespace {

/// The methods that return a boolean, but for those whose names say that they also do something.
std::set<std::string> helpers_in(const SourceFiles& sources) {
    const auto says_it_acts = [](std::string_view name) {
        return std::ranges::any_of(split_words("turn try face step go move walk find seek take eat follow"),
                                   [&](std::string_view verb) { return starts_with_any_case(name, verb); });
    };
    std::set<std::string> names;
    for (const SourceFile& file : sources) {
        const std::string code = code_only(file.content);
        const std::vector<std::string_view> tokens = tokens_of(code);
        for (std::size_t i = 2; i < tokens.size(); ++i)
            if (tokens[i - 2] == "boolean" && tokens[i] == "(" && !says_it_acts(tokens[i - 1]))
                names.emplace(tokens[i - 1]);
    }
    return names;
}

bool is_in_call(const Site& site, const Site& first, std::size_t depth) {
    return site.size() > depth && site.rbegin()[depth].method == first.rbegin()[depth].method &&
           std::equal(site.rbegin(), site.rbegin() + depth, first.rbegin());
}

}  // namespace

SourcePlace HelperCall::place_of(const Replay& replay, std::size_t action) const {
    return replay.log().site_of(action).rbegin()[depth].place;
}

std::vector<HelperCall> helper_calls(const Replay& replay, std::size_t begin, std::size_t end,
                                     const SourceFiles& sources) {
    const std::set<std::string> helpers = helpers_in(sources);
    const Log& log = replay.log();
    std::vector<HelperCall> calls;
    for (std::size_t action = begin; action < end; ++action) {
        const Site& site = log.site_of(action);
        for (std::size_t depth = 1; depth < site.size(); ++depth) {
            const std::string& method = site.rbegin()[depth].method;
            if (!helpers.contains(method) || (action > 0 && is_in_call(log.site_of(action - 1), site, depth)))
                continue;
            const std::optional<std::size_t> after = replay.first(action, end + 1, [&](std::size_t later) {
                return !is_in_call(log.site_of(later), site, depth);
            });
            if (after) calls.push_back({method, action, *after, depth});
        }
    }
    std::ranges::sort(calls, {}, [](const HelperCall& call) { return std::pair(call.end, ~call.depth); });
    return calls;
}

}  // namespace mazewalk::buggle
