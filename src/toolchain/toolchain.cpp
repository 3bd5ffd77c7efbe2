#include "toolchain/toolchain.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

// The first that takes the files has them.
constexpr std::array languages = {take_interpreted, take_c, take_java, take_executable};

}  // namespace

std::unique_ptr<Toolchain> toolchain_for(const Opened& handed_in, const Recipe& recipe) {
    const auto& [files, unread] = handed_in;
    for (const auto take : languages)
        if (std::unique_ptr<Toolchain> toolchain = files.empty() ? nullptr : take(files, recipe))
            return toolchain;
    if (!unread.empty()) throw Unmarkable("no program could be read: " + joined_with_and(unread));
    if (files.empty()) throw Unmarkable("nothing was handed in: there are no files");
    throw Unmarkable(formatted("no C or C++ source and no executable among {}, and no Buggle class",
                               first_paths_of(files)),
                     "for another language pass --run");
}

std::unique_ptr<Toolchain> toolchain_for_reference(const Opened& handed_in, const Recipe& recipe) {
    std::unique_ptr<Toolchain> in_c = take_c(handed_in.files, recipe);
    std::unique_ptr<Toolchain> toolchain = in_c ? std::move(in_c) : toolchain_for(handed_in, recipe);
    if (toolchain->is_buggle())
        throw Unmarkable("a Buggle class prints no report to compare with",
                         "leave the option out, and give any other rules in an exercise file");
    return toolchain;
}

}  // namespace mazewalk
