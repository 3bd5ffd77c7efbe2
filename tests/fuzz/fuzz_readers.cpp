#include <cstdlib>

#include "exercises/buggles/java_files.hpp"
#include "exercises/built_in.hpp"
#include "exercises/file/exercise_file.hpp"
#include "exercises/marking.hpp"
#include "exercises/own/answers.hpp"
#include "exercises/walks/answer/answer.hpp"
#include "exercises/walks/diagnose/output_mistakes.hpp"
#include "grader/languages/java/source.hpp"
#include "grader/languages/program_files.hpp"
#include "grader/languages/scanner.hpp"
#include "grader/report/gradebook/adjustments.hpp"
#include "grader/report/gradebook/gradebook_file.hpp"
#include "maze/read/read_world.hpp"
#include "support/text.hpp"
#include "wumpus/net/net.hpp"
#include "wumpus/rules/game_files.hpp"
#include "wumpus/view/view.hpp"

namespace mazewalk {
namespace {

/// Bad input may only ever end in an InputError.
template <typename Action>
void allow_refusal(Action action) {
    try {
        action();
    } catch (const InputError&) {
        return;
    }
}

void read_and_walk(std::string_view bytes, const ReadOptions& options) {
    Warnings warnings;
    const ParsedWorld parsed = read_world(source_of(bytes), options, warnings);
    const World& world = parsed.world;
    if (world.start && world.is_blocked(*world.start)) std::abort();
    if (world.size().cells() > 10'000) return;
    Sink out;
    const Exercise& spaces = default_exercise();
    write_shown(out, tasks_of(spaces)[0], parsed);
    if (!world.start || world.goal_count() == 0) return;
    for (const Walker& walker : walkers()) {
        const Walk walk = walker.walk(world, {});
        write_map(out, {world, &walk, walker.symbols}, usual_look(world, walker.symbols));
    }
}

void read_as_exercise(std::string_view bytes) {
    const Exercise exercise = read_exercise(bytes);
    if (read_exercise(exercise_text(exercise)) != exercise) std::abort();
}

void read_as_output(std::string_view bytes) {
    // Enough for a whole report on this world. Longer inputs would take most of the time.
    if (bytes.size() > 300) return;
    static const std::array exercises = {*built_in("spaces"), *built_in("maze")};
    World world({2, 2});
    world.start = {0, 0};
    world.add_goal({1, 1});
    const std::vector<Task> tasks = tasks_of(exercises[bytes.size() % 2]);
    const Sample sample(question_for(tasks[bytes.size() / 2 % tasks.size()], world), std::string(bytes));
    if (sample.wrong_parts().empty() && layout_faults(sample).empty() != sample.is_exact()) std::abort();
}

void read_as_own_maze_and_answer(std::string_view bytes) {
    static own::Answers answers(
        {read_exercise("base = 'route'\n[level.1]\nfound = \"{steps} steps: {moves}\\n{route}\\n{map}\\n\"")},
        {});
    static const own::Test test = answers.test_on_input(0, "2 2\nA.\n#B\n");
    const own::Verdict verdict = answers.verdict_on(test, bytes);
    if (verdict.mistakes().empty() != (bytes == test.expected)) std::abort();
    own::maze_in(bytes, *answers.exercise().mazes);
}

void read_as_teachers_file(std::string_view bytes) {
    static const ClassList students{.submissions = {{.label = "Ada", .student = {"Ada", "1"}}}};
    // Few inputs would get past the headings otherwise, and long ones would take most of the time.
    constexpr std::array headings = {"",
                                     "student,item,marks\n",
                                     "student,total,Level 1,note\nAda,",
                                     "Student;ID;Lab (1)\nAda;1;",
                                     "Identifier,Grade\n",
                                     "Username,Lab [Total Pts: ",
                                     "Username\tLab Points Grade"};
    if (bytes.size() > 100) return;
    const std::string text = headings[bytes.size() % headings.size()] + std::string(bytes);
    static const Rubric rubric = rubric_of(default_exercise());
    Warnings warnings;
    allow_refusal([&] {
        Result result;
        adjust(result, read_adjustments(text, rubric, students.submissions, warnings)[0]);
    });
    typed_work_in(text, Output::other, rubric, students.submissions, {});
    GradebookFile gradebook(text, {.scale = Scale::column}, students, {15 * one_mark, 14 * one_mark});
    gradebook.fill(0, {});
    if (gradebook.bytes().empty()) std::abort();
}

/// All that reads a student's source without a compiler.
void read_as_source(std::string_view bytes) {
    const std::string text = normalised_source(bytes);
    const auto named = [&](const char* name) {
        return HandedIn{name, [&](std::size_t most) { return text.substr(0, most); }};
    };
    const char* name = std::array{"a1.c", "a1.py", "FollowWorld.java"}[bytes.size() % 3];
    const SourceFiles files = {{name, text}};
    if (code_only(text).size() != text.size()) std::abort();
    written_answers_in(text, "Reflection");
    file_opening_in(files);
    with_neighbours(named(name), [](const std::string&) { return std::nullopt; });
    if (has_extension(name, ".java")) {
        line_that_closes(JavaSource(text).in_default_package(), 1);
        java_exercises_among({named(name)});
    } else if (const auto toolchain = take_c({named(name)}, recipe_for({default_exercise()}))) {
        toolchain->style_advice();
        const SourceFiles& sources = toolchain->files().files;
        const SizeNames size(size_clues_in(sources), "N", 5, "");
        for (std::size_t guess = 0; guess < size.guesses().count; ++guess)
            toolchain->shell_commands({}, size.changes(sources, guess, 12));
    }
}

void read_and_replay(std::string_view bytes) {
    Warnings warnings;
    Sink out;
    for (const wumpus::Dialogue& game : wumpus::read_games(source_of(bytes), warnings))
        wumpus::write_replay_report(out, wumpus::replay(game));
}

}  // namespace
}  // namespace mazewalk

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const std::vector<std::string_view> formats = mazewalk::split_words(mazewalk::format_choices(), "|");
    const std::array<mazewalk::Legend, 3> legends = {mazewalk::Legend(), mazewalk::Legend("block=0 ,start=2"),
                                                     mazewalk::Legend("floor=#,goal=x")};
    const mazewalk::ReadOptions stated = {
        .format = std::string(size % 2 == 0 ? formats[size / 2 % formats.size()] : ""),
        .legend = legends[size % legends.size()]};
    for (const mazewalk::ReadOptions& options : {mazewalk::ReadOptions(), stated})
        mazewalk::allow_refusal([&] { mazewalk::read_and_walk(bytes, options); });
    mazewalk::allow_refusal([&] {
        mazewalk::Warnings warnings;
        mazewalk::read_scenario(mazewalk::source_of(bytes), mazewalk::World({3, 4}), warnings);
    });
    mazewalk::allow_refusal([&] { mazewalk::read_and_replay(bytes); });
    mazewalk::allow_refusal([&] { mazewalk::wumpus::parse_request(bytes); });
    mazewalk::allow_refusal([&] { mazewalk::wumpus::parse_reply(bytes); });
    mazewalk::allow_refusal([&] { mazewalk::read_as_exercise(bytes); });
    mazewalk::allow_refusal([&] { mazewalk::read_as_teachers_file(bytes); });
    mazewalk::allow_refusal([&] { mazewalk::read_as_own_maze_and_answer(bytes); });
    mazewalk::read_as_output(bytes);
    mazewalk::read_as_source(bytes);
    return 0;
}
