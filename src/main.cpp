#include <algorithm>

#include "cli/run.hpp"

int main(int argc, char** argv) {
    std::vector<std::string> words(argv + 1, argv + argc);
    // Without namespaces or Landlock, a student's program can read our command line.
    for (std::size_t i = 1; i < words.size(); ++i)
        if (words[i - 1] == "--seed" || words[i].starts_with("--seed="))
            std::fill_n(argv[i + 1], words[i].size(), '*');
    return mazewalk::cli::run(std::move(words));
}
