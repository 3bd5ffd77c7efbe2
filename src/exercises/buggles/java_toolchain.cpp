#include "exercises/buggles/java_files.hpp"
#include "grader/languages/java/java.hpp"
#include "support/format.hpp"

namespace mazewalk {

std::unique_ptr<Toolchain> take_buggle_class(const Files& files, const Exercise& exercise) {
    constexpr std::string_view twins =
        "left right, forward backward, brushUp brushDown, pickUpBagel dropBagel,";
    if (std::optional<BuggleFiles> found =
            exercise.java ? buggle_files_among(files, *exercise.java) : std::nullopt)
        return java_toolchain(std::move(found->program),
                              {"Runner", "TracedWorlds", {found->world, found->buggle}, twins},
                              {.memory_mib = exercise.limits.memory_mib});
    const std::vector<const Exercise*> others = java_exercises_among(files);
    if (others.empty()) return nullptr;
    throw Unmarkable("its Buggle class is for another exercise",
                     formatted("pass --exercise {}", others[0]->name));
}

}  // namespace mazewalk
