#include "cli/commands/options.hpp"

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <random>

#include "cli/terminal/input.hpp"
#include "exercises/built_in.hpp"
#include "exercises/file/exercise_file.hpp"
#include "maze/generate/worlds.hpp"
#include "support/format.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace mazewalk::cli {

int jobs_of(const Arguments& arguments) {
    constexpr int most = 256;
    return static_cast<int>(arguments.integer("jobs", 1, most).value_or(std::min(available_cores(), most)));
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("seed");
    if (!typed) return std::nullopt;
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(typed->data(), typed->data() + typed->size(), seed);
    if (error != std::errc{} || *end != '\0')
        throw Error(formatted("--seed is {}; give a whole number from 0", in_quotes(*typed)));
    return seed;
}

std::uint64_t seed_of(const Arguments& arguments, Console& console) {
    if (const std::optional<std::uint64_t> seed = given_seed(arguments)) return *seed;
    const std::uint64_t seed = std::random_device()() % 1'000'000'000;
    console.note(formatted("mazewalk: using --seed {}", seed));
    return seed;
}

int density_of(const Arguments& arguments) {
    const std::optional<std::string> typed = arguments.text("density");
    if (!typed) return default_density;
    const bool percent = typed->ends_with('%');
    const std::optional<std::int64_t> density =
        parse_decimal(std::string_view(*typed).substr(0, typed->size() - (percent ? 1 : 0)), percent ? 4 : 6);
    if (!density || *density > full_density)
        throw Error(
            formatted("--density is {}; give a share from 0 to 1, as in 0.3 or 30%", in_quotes(*typed)));
    return static_cast<int>(*density);
}

Option exercise_option() {
    static const std::string choices = join(built_in_names(), "|") + "|FILE";
    return {"exercise", choices, "Use this built-in exercise, or a teacher's exercise file"};
}

Exercise exercise_of(const Arguments& arguments, Console& console) {
    const std::optional<std::string> named = arguments.text("exercise");
    if (!named) return default_exercise();
    if (std::optional<Exercise> exercise = built_in(lowered(*named))) return std::move(*exercise);
    if (std::error_code ignored; !std::filesystem::exists(*named, ignored))
        throw Error(formatted("--exercise is {}, which is no file; give an exercise file, or one of {}",
                              in_quotes(*named), join(built_in_names(), ", ")));
    // `-level K` looks at the file before its command does, and a pipe can be read only once.
    static std::optional<std::pair<std::string, Exercise>> last_read;
    if (last_read && last_read->first == *named) return last_read->second;
    Input file(*named, "an exercise", console);
    Exercise exercise = file.read([&](const ByteSource&, Warnings&) {
        return read_exercise(file.read_bytes(most_exercise_file_bytes + 1));
    });
    if (exercise.own_base != nullptr) exercise.folder = os::Path(*named).parent_path();
    last_read = {*named, exercise};
    return exercise;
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

std::optional<sandbox::Isolation> isolation_of(const Arguments& arguments) {
    arguments.allow_one_of({"sandbox", "no-sandbox"});
    if (arguments.has("no-sandbox")) return sandbox::Isolation::none;
    if (!arguments.has("sandbox")) return std::nullopt;
    return arguments.text("sandbox") == "fallback" ? sandbox::Isolation::fallback
                                                   : sandbox::Isolation::bubblewrap;
}

}  // namespace mazewalk::cli
