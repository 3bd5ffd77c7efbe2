// Fuzzes the way from a C or C++ program to its syntax tree, its edits and its traced source. Random bytes
// never get past clang, so each round hides random pieces of a real program behind macros, which leaves it
// valid. Usage: fuzz_sources ROUNDS FILE...

#include <iostream>

#include "exercises/built_in.hpp"
#include "exercises/marking.hpp"
#include "grader/languages/instrument.hpp"
#include "grader/languages/scanner.hpp"
#include "grader/repair/hunks.hpp"
#include "grader/repair/slips/slips.hpp"
#include "support/format.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

std::string behind_macros(const std::string& source, Random& random) {
    const std::string code = code_only(source);
    const SourceFiles files = {{"", source}};
    std::string definitions = "#define SAME(...) __VA_ARGS__\n#define NOTHING\n";
    Changes changes;
    for (const std::string_view line : split_lines(code)) {
        // Signs such as <= and the quotes of a literal are several tokens here, so pieces end at words.
        std::vector<std::string_view> words = tokens_of(line);
        std::erase_if(
            words, [](std::string_view word) { return !is_identifier(word) && !contains("(){}[];,", word); });
        if (words.empty() || contains(line, '#') || !random.percent(30)) continue;
        const int first = random.below(std::ssize(words));
        const int last =
            random.percent(40) ? first : random.between(first, static_cast<int>(words.size()) - 1);
        const Span span = {0, static_cast<std::size_t>(words[first].data() - code.data()),
                           static_cast<std::size_t>(words[last].end() - code.data())};
        const std::string piece(text_in(files, span));
        const std::string name = formatted("PIECE{}", changes.size());
        const bool has_brackets = piece.find_first_of("()") != std::string::npos;
        if (is_identifier(piece) && first == last && random.percent(30))
            definitions += formatted("#define {0} {0}\n", piece);
        else if (!has_brackets && random.percent(30))
            changes.push_back({span, formatted(" SAME({}) NOTHING ", piece)});
        else {
            definitions += formatted("#define {} {}\n", name, piece);
            changes.push_back({span, formatted(" {} ", name)});
        }
    }
    return definitions + changed_files(files, changes)[0].content;
}

/// False if clang refuses it.
bool read_and_edit(const sandbox::Host& host, const std::string& name, const std::string& source) {
    const std::unique_ptr<Toolchain> toolchain = take_c(
        {{name, [&](std::size_t most) { return source.substr(0, most); }}}, recipe_for({default_exercise()}));
    const SourceFiles& files = toolchain->files().files;
    SyntaxTree tree(files, *toolchain->dialect());
    if (toolchain->parse(sandbox::Workspace(host, sandbox::Author::student), tree, {}) != Parsing::done)
        return false;
    const Vocabulary words(tree, "+*SEX ");
    const std::set<Misprint> misprints = misprints_in("took 1 steps.\n", "take 1 step\n");
    Edits edits(tree, {});
    undo_slips(edits, words, misprints);
    const Points points(tree);
    tree.visit([&](const Node& node) {
        if (points.before(node) && edits.all().size() < 5000) undo_omissions(edits, words, node);
    });
    instrumented({tree, points, edits.sites()});
    for (std::size_t i = 0; i < edits.all().size(); i += 7)
        unified_diff(files, hunks_of(files, edits.all()[i].changes));
    return true;
}

}  // namespace
}  // namespace mazewalk

int main(int count, char** words) try {
    using namespace mazewalk;
    if (count == 2 && words[1] == sandbox::supervisor_flag) sandbox::supervise();
    const sandbox::Host host(std::nullopt);
    int tried = 0;
    int read = 0;
    for (const char* path : std::span(words, count).subspan(2)) {
        const std::string source = normalised_source(os::read_file(path, most_source_bytes));
        for (int round = 0; round < std::stoi(words[1]); ++round, ++tried) {
            std::clog << path << ", round " << round << '\n';
            Random random(round);
            read += read_and_edit(host, std::string(file_name(path)),
                                  round == 0 ? source : behind_macros(source, random))
                        ? 1
                        : 0;
        }
    }
    std::cout << "stat::sources_read: " << read << " of " << tried << '\n';
    return 2 * read > tried ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
