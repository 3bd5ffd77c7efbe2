#include <algorithm>
#include <array>

#include "grader/languages/c/c.hpp"
#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct Habit {
    std::string_view words;  ///< The habit shows if an error names any one of them.
    std::string_view instead;
};

constexpr std::array windows_habits = std::to_array<Habit>({
    {"scanf_s sscanf_s fscanf_s printf_s sprintf_s fprintf_s strcpy_s strncpy_s strcat_s",
     "Write the same name without _s, and leave out any argument that only gives the size of an array."},
    {"fopen_s freopen_s", "Read standard input with scanf, which needs no file to be opened."},
    {"conio.h windows.h Windows.h",
     "Remove that #include, and any calls such as getch(), clrscr() and Sleep()."},
    {"getch _getch clrscr Sleep", "Remove the call, since nobody watches the program while it is tested."},
});

}  // namespace

std::vector<std::string> advice_on(std::string_view compiler_messages) {
    std::vector<std::string> advice;
    const auto add = [&](std::string sentence) {
        if (std::ranges::count(advice, sentence) == 0) advice.push_back(std::move(sentence));
    };
    for (const std::string_view line : split_lines(compiler_messages)) {
        if (!contains(line, "error: ") && !contains(line, "undefined reference")) continue;
        if (contains(line, "main' must return") || contains(line, "return type of 'main'"))
            add("In standard C and C++, main returns a number. Write int main, and end it with return 0;");
        for (const std::string_view word : split_words(line, " `':;"))
            for (const auto& [words, instead] : windows_habits)
                if (is_word_of(word, words))
                    add(formatted("{} comes with compilers for Windows, and is not here. {}", word, instead));
    }
    return advice;
}

}  // namespace mazewalk
