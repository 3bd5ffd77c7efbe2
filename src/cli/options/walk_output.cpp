#include "cli/options/walk_output.hpp"

#include "exercise/report.hpp"
#include "support/format.hpp"

namespace mazewalk::cli {

void print_walk(const Task& task, const World& world, const Walk& walk, std::optional<Look> look,
                const Arguments& arguments, Console& console) {
    const Walker& walker = *task.walker();
    if (arguments.has("steps")) {
        console.out << walker.count_of(walk).value_or(-1) << '\n';
    } else if (arguments.has("json")) {
        write_walk_json(console.out, walker.name, world, walk, walker.count_of(walk), walker.json_extras);
    } else {
        write_report(console.out, task, world, &walk, look);
        if (const std::optional<std::string> count = count_left_unsaid(task, walk)) console.note(*count);
    }
}

void hint_at_more_moves(const Task& task, Console& console) {
    console.hint(formatted("the {} moves ran out; pass --moves all to let the buggle finish",
                           task.level().rules.moves));
}

}  // namespace mazewalk::cli
