#include "grader/languages/size.hpp"

#include <algorithm>
#include <map>

#include "grader/languages/scanner.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Definition = SizeDefinition;
using Names = std::set<std::string>;
using Tokens = std::span<const std::string_view>;

/// Every subset of them is a guess, and each guess may need a build.
constexpr std::size_t most_names = 4;
/// A smaller number is a flag or an index, and no size.
constexpr int least_size = 2;

/// Adds the clues of one file.
class DefinitionReader {
public:
    DefinitionReader(std::string_view source, std::size_t file, SizeClues& clues)
        : code_(code_only(source)), tokens_(tokens_of(code_)), file_(file), clues_(clues) {}

    void read() {
        bool in_enum = false;
        bool is_constant = false;
        for (std::size_t i = 0; i < tokens_.size(); ++i) {
            const std::string_view token = tokens_[i];
            ++clues_.mentions[std::string(token)];
            in_enum = token == "enum" || (in_enum && token != "}" && token != ";");
            is_constant =
                is_word_of(token, "const constexpr final") || (is_constant && !contains(";{}", token));
            if (token == "#" && at(i + 1) == "define") read_macro(i + 2);
            if (is_identifier(token) && at(i + 1) == "=" && at(i + 2) != "=")
                define(i, until(i + 2, "; , }"), in_enum || is_constant);
            if (is_identifier(token) && at(i + 1) == "{" && at(i + 3) == "}")
                define(i, until(i + 2, "}"), is_constant);
            if (token == "[") read_sides(i);
        }
    }

private:
    std::string_view at(std::size_t index) const { return index < tokens_.size() ? tokens_[index] : ""; }

    Tokens until(std::size_t first, std::string_view ends) const {
        constexpr std::size_t longest = 40;
        first = std::min(first, tokens_.size());
        std::size_t last = first;
        while (last < std::min(tokens_.size(), first + longest) && !contains(ends, tokens_[last])) ++last;
        return Tokens(tokens_).subspan(first, last - first);
    }

    void read_macro(std::size_t name) {
        const bool takes_arguments = at(name + 1) == "(" && at(name + 1).data() == at(name).end();
        if (!takes_arguments) define(name, until(name + 1, "\n"), true);
    }

    void define(std::size_t name, Tokens value, bool is_constant) {
        std::vector<std::string_view> words;
        std::ranges::copy_if(value, std::back_inserter(words), [](std::string_view token) {
            return token != "\n" && !is_word_of(token, "( ) int unsigned long short size_t");
        });
        if (words.empty()) return;
        const std::string_view digits = words[0].substr(0, words[0].find_first_of("uUlL"));
        const std::optional<std::int64_t> number = words.size() == 1 ? parse_integer(digits) : std::nullopt;
        const auto offset = [&](const char* place) { return static_cast<std::size_t>(place - code_.data()); };
        clues_.definitions.push_back({std::string(at(name)),
                                      {file_, offset(number ? digits.data() : value[0].data()),
                                       offset(number ? digits.end() : value.back().end())},
                                      number,
                                      Names(words.begin(), words.end()),
                                      is_constant});
    }

    /// Finds the sides in map[N][N] or map[][N + 2], but not in steps[WAYS][2].
    void read_sides(std::size_t bracket) {
        const Tokens rows = until(bracket + 1, "]");
        if (at(bracket + rows.size() + 2) != "[") return;
        const Tokens columns = until(bracket + rows.size() + 3, "]");
        if ((!rows.empty() && std::ranges::none_of(rows, is_identifier)) ||
            std::ranges::none_of(columns, is_identifier))
            return;
        for (const Tokens side : {rows, columns})
            for (const std::string_view token : side) clues_.sides.emplace(token);
    }

    std::string code_;
    std::vector<std::string_view> tokens_;
    std::size_t file_;
    SizeClues& clues_;
};

void add_what_they_stand_for(Names& sides, const std::vector<Definition>& definitions) {
    constexpr int longest_chain = 8;
    for (int link = 0; link < longest_chain; ++link)
        for (const Definition& definition : definitions)
            if (definition.is_constant && sides.contains(definition.name))
                sides.insert(definition.uses.begin(), definition.uses.end());
}

enum class Likelihood : std::uint8_t { evident, constant, variable, none };

Likelihood likelihood_of(const Definition& one, bool is_named_so, bool is_side, int size) {
    if (!one.is_constant) return one.number == size ? Likelihood::variable : Likelihood::none;
    if ((one.number && one.number < least_size) || one.uses.contains("'") || one.uses.contains("\""))
        return Likelihood::none;
    const int signs = (one.number == size ? 1 : 0) + (is_named_so ? 1 : 0) + (is_side ? 1 : 0);
    if (signs == 0 || (!one.number && !is_named_so)) return Likelihood::none;
    return signs > 1 ? Likelihood::evident : Likelihood::constant;
}

}  // namespace

SizeClues size_clues_in(const SourceFiles& files) {
    SizeClues clues;
    for (std::size_t file = 0; file < files.size(); ++file)
        DefinitionReader(files[file].content, file, clues).read();
    return clues;
}

SizeClues size_clues_in(const SyntaxTree& tree) {
    SizeClues clues;
    const std::function<void(const Node&, const Node&)> define = [&](const Node& name, const Node& value) {
        if (value.is(Syntax::binary, "=")) return define(name, value[1]);
        if (name.is(Syntax::list) && value.is(Syntax::list) && name.children.size() == value.children.size())
            for (std::size_t i = 0; i < name.children.size(); ++i) define(name[i], value[i]);
        const Node* named = name.is_expression() ? name.declaration : &name;
        if (named != nullptr && value.is(Syntax::number))
            clues.definitions.push_back({named->name, value.span, value.value, {}, named->is_const});
    };
    tree.visit([&](const Node& node) {
        const bool is_given_a_value = !node.is_expression() && node.children.size() == 1;
        if (node.is(Syntax::number) || node.is(Syntax::reference) || node.is(Syntax::member) ||
            is_given_a_value)
            ++clues.mentions[node.value && node.is(Syntax::number) ? std::to_string(*node.value) : node.name];
        if (node.is(Syntax::binary, "=")) define(node[0], node[1]);
        if (is_given_a_value) define(node, node[0]);
        // As in `Grid(5)`, where the parameter is the name.
        for (std::size_t i = 1; node.is(Syntax::call) && i < node.children.size(); ++i) {
            if (node[0].declaration == nullptr || !node[i].is(Syntax::number)) continue;
            define(node[0], node[i]);
            ++clues.mentions[node[0].name];
        }
    });
    return clues;
}

SizeNames::SizeNames(SizeClues clues, std::string_view macro, int size, std::string_view definition)
    : definition_(definition) {
    if (size == 0) return;
    std::vector<Definition>& definitions = clues.definitions;
    Names& sides = clues.sides;
    std::map<std::string, int>& uses = clues.mentions;
    for (const Definition& one : definitions) --uses[one.name];
    // A `#define N 5` that nothing uses names no size.
    std::erase_if(definitions, [&](const Definition& one) { return uses[one.name] == 0; });
    repeats_the_number_ = uses[std::to_string(size)] > 1;
    add_what_they_stand_for(sides, definitions);
    const auto likelihood = [&](const Definition& one) {
        return likelihood_of(one, one.name == macro, sides.contains(one.name), size);
    };
    std::ranges::copy_if(definitions, std::back_inserter(candidates_),
                         [&](const Definition& one) { return likelihood(one) != Likelihood::none; });

    std::vector<Definition> ranked = candidates_;
    std::ranges::stable_sort(ranked, {}, likelihood);
    std::vector<std::string> names;
    Names evident;
    for (const Definition& one : ranked) {
        if (likelihood(one) == Likelihood::evident) evident.insert(one.name);
        if (names.size() < most_names && std::ranges::count(names, one.name) == 0) names.push_back(one.name);
    }
    for (unsigned subset = 1; subset < 1U << names.size(); ++subset) {
        Names& guess = guesses_.emplace_back();
        for (std::size_t i = 0; i < names.size(); ++i)
            if ((subset >> i & 1) != 0) guess.insert(names[i]);
    }
    std::erase(guesses_, evident);
    std::ranges::stable_sort(guesses_, {}, &Names::size);
    first_is_evident_ = !evident.empty();
    if (first_is_evident_) guesses_.insert(guesses_.begin(), evident);
}

Changes SizeNames::changes(const SourceFiles& files, std::size_t guess, int size) const {
    Changes all;
    for (const Definition& one : candidates_) {
        if (!guesses_.at(guess).contains(one.name)) continue;
        const Span span = one.span;
        all.push_back(
            {span, std::to_string(size) + std::string(std::ranges::count(text_in(files, span), '\n'), '\n')});
    }
    return all;
}

}  // namespace mazewalk
