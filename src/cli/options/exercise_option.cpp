#include "cli/options/exercise_option.hpp"

#include <filesystem>

#include "cli/terminal/input.hpp"
#include "exercise/built_in.hpp"
#include "exercise/file/exercise_file.hpp"
#include "support/format.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {

Option exercise_option() {
    static const std::string choices = join(built_in_names(), "|") + "|FILE";
    return {"exercise", choices, "Use this built-in exercise, or a teacher's exercise file"};
}

Exercise exercise_of(const Arguments& arguments, Console& console) {
    const std::optional<std::string> named = arguments.text("exercise");
    if (!named) return default_exercise();
    if (std::optional<Exercise> exercise = built_in(*named)) return std::move(*exercise);
    if (std::error_code ignored; !std::filesystem::exists(*named, ignored))
        throw Error(formatted("--exercise is {}, which is no file; give an exercise file, or one of {}",
                              in_quotes(*named), join(built_in_names(), ", ")));
    Input file(*named, "an exercise", console);
    return file.read([&](const ByteSource&, Warnings&) {
        return read_exercise(file.read_bytes(most_exercise_file_bytes + 1));
    });
}

ChosenTask::ChosenTask(std::string_view command, const Arguments& arguments, Console& console)
    : exercise_(arguments.has("exercise") ? exercise_of(arguments, console) : exercise_with(command)),
      level_(exercise_.level_for(command)) {
    if (level_ == nullptr)
        throw Error(formatted("the {} exercise has no level for {}; name another exercise, or none",
                              exercise_.name, command));
    if (level_->left_out)
        throw Error(formatted("this exercise leaves {} out; set left_out = false to run it", level_->name));
    level_->rules = with_flags(level_->rules, arguments);
}

Rules with_flags(Rules rules, const Arguments& arguments) {
    if (const std::optional<std::string> moves = arguments.text("moves")) {
        rules.moves = lowered(*moves) == "all" ? all_moves : parse_integer(*moves).value_or(-1);
        if (rules.moves < 0)
            throw Error(formatted("--moves is {}; give a whole number from 0, or all", in_quotes(*moves)));
    }
    if (arguments.has("hand")) rules.hand = arguments.text("hand") == "left" ? Hand::left : Hand::right;
    return rules;
}

}  // namespace mazewalk::cli
