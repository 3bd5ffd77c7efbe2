#include "grader/languages/instrument.hpp"

#include <algorithm>

#include "grader/languages/scanner.hpp"
#include "support/format.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Starts a line of its own before each choice. What follows a site is its choice 0.
constexpr std::string_view choice_mark = "//=choice ";

/// An edit reports nothing, but the turns of a loop in it still have to be counted.
std::string with_turns_counted(const std::string& choice, std::string_view count) {
    if (!contains(choice, "while") && !contains(choice, "for")) return choice;
    const std::string code = code_only(choice);
    std::vector<std::string_view> tokens = tokens_of(code);
    std::erase(tokens, "\n");
    Changes changes;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (!is_word_of(tokens[i], "while for")) continue;
        std::size_t before_test = i + 1;
        for (int depth = 1; tokens[i] == "for" && depth > 0 && before_test + 2 < tokens.size() &&
                            tokens[before_test] != ";";) {
            ++before_test;
            depth += tokens[before_test] == "(" ? 1 : tokens[before_test] == ")" ? -1 : 0;
        }
        if (!contains("(;", tokens[before_test])) continue;
        const auto at = static_cast<std::size_t>(tokens[before_test].end() - code.data());
        changes.push_back({{0, at, at}, std::string(count) + (tokens[before_test + 1] == ";" ? "1>0" : "")});
    }
    return changed_files({{"", choice}}, changes)[0].content;
}

/// Writes calls of assets/c/traced.h, or of assets/java/mazewalk/Trace.java.
class Instrumenter {
public:
    explicit Instrumenter(const Tracing& tracing)
        : tracing_(tracing),
          is_java_(tracing.tree.dialect.is(Language::java)),
          prefix_(is_java_ ? "mazewalk.Trace." : "mazewalk_") {
        for (std::size_t i = 0; i < tracing.sites.size(); ++i)
            sites_[{tracing.sites[i].node, tracing.sites[i].way}] = i;
    }

    Changes insertions() {
        for (const Node* root : tracing_.tree.roots) wrap(*root);
        return std::move(insertions_);
    }

private:
    /// Each choice at that site, in `pattern` with the test that switches it on.
    std::string choices(const Node& node, Site::Way way, fmt::string_view pattern) const {
        const auto site = sites_.find({&node, way});
        std::string text;
        if (site == sites_.end()) return text;
        for (std::size_t choice = 0; const std::string& written : tracing_.sites[site->second].choices) {
            if (!tracing_.has({site->second, ++choice})) continue;
            const std::string test = formatted("{}=={}", switch_at(node, way), choice);
            const std::string code =
                with_turns_counted(written, prefix_ + (is_java_ ? "turn()||" : "turn(),"));
            text += formatted("\n{}{} {}\n", choice_mark, site->second, choice) +
                    format_erased(pattern, fmt::make_format_args(test, code));
        }
        return text.empty() ? text : text + formatted("\n{}{} 0\n", choice_mark, site->second);
    }

    std::string switch_at(const Node& node, Site::Way way) const {
        return formatted("{}{}[{}]", prefix_, is_java_ ? "ON" : "on", sites_.at({&node, way}));
    }

    /// Most sites are off, and the first test tells.
    std::string statement_choices(const Node& node, Site::Way way) const {
        const std::string all = choices(node, way, "if({}){{{}\n}}");
        return all.empty() ? all : formatted("if({}!=0){{{}}}", switch_at(node, way), all);
    }

    std::pair<std::string, std::string> around_statement(const Node& node) const {
        const std::optional<std::size_t> point = tracing_.points.number_of(node);
        if (!point) return {};
        const std::string report = formatted("{}reach({});", prefix_, *point);
        const std::string after = statement_choices(node, Site::Way::after);
        if (!node.stands_alone()) return {report, after};
        const std::string instead = statement_choices(node, Site::Way::instead);
        // javac refuses code that cannot be reached, and a method whose end can be. It sees through no `if`.
        const std::string_view otherwise = !instead.empty() ? "else" : is_java_ ? "if(true)" : "";
        const bool has_to_end =
            is_java_ && node.parent->is(Syntax::function) && !node.parent->returns_nothing();
        return {
            formatted("{{{}{}{}{}{{", report, statement_choices(node, Site::Way::before), instead, otherwise),
            formatted("}}{}{}}}", after, has_to_end ? "throw new java.lang.Error();" : "")};
    }

    std::pair<std::string, std::string> around_expression(const Node& node) const {
        std::string opening;
        std::string closing;
        const auto surround = [&](const std::string& before, std::string_view after) {
            opening.insert(0, before);
            closing += after;
        };
        if (const std::string all = choices(node, Site::Way::instead, "{}?({}\n):"); !all.empty()) {
            surround(formatted("({}==0?(", switch_at(node, Site::Way::instead)),
                     formatted("):{}({}\n))", all, tracing_.tree.text(node)));
            // One choice that is a number would make a number of every other.
            if (!tracing_.tree.dialect.is(Language::c) && is_word_of(node.type, "char int"))
                surround(formatted("(({})", node.type), ")");
        }
        if (const std::string_view report = report_of_a_cell(node); !report.empty())
            surround(formatted("{}{}(", prefix_, report), ")");
        if (!is_java_ && sets_a_cell(*node.parent) && &node == node.parent->children[0])
            surround("(*mazewalk_aim((char*)&", "))");
        if (const std::optional<std::size_t> point = tracing_.points.number_of(node))
            surround(formatted("{}decide({},(", prefix_, *point), is_java_ ? "))" : ")?1:0)");
        return {opening, closing};
    }

    /// C knows a cell by its address, and Java by its row and its column.
    std::string_view report_of_a_cell(const Node& node) const {
        if (!is_java_) return sets_a_cell(node) && !node.parent->is(Syntax::binary, "=") ? "store" : "";
        const Node& parent = *node.parent;
        if (sets_a_cell(parent) && parent[0].is(Syntax::subscript) && &node == parent.children[1])
            return node.type == "char" ? "store" : "";
        if (!parent.is(Syntax::subscript) || !sets_a_cell(*parent.parent) ||
            &parent != parent.parent->children[0])
            return "";
        return &node == parent.children[0] ? "row" : "column";
    }

    void wrap(const Node& node) {
        auto [opening, closing] = node.is_statement()    ? around_statement(node)
                                  : node.is_expression() ? around_expression(node)
                                                         : std::pair<std::string, std::string>();
        if (node.is_unset_number() && !is_java_)
            closing = formatted("={}mazewalk_unset", choices(node, Site::Way::first_value, "{}?({}):"));
        if (!opening.empty()) insertions_.push_back({node.span.start(), std::move(opening)});
        for (const Node* child : node.children) wrap(*child);
        if (!closing.empty()) insertions_.push_back({node.span.finish(), std::move(closing)});
    }

    const Tracing& tracing_;
    bool is_java_;
    std::string prefix_;
    std::map<std::pair<const Node*, Site::Way>, std::size_t> sites_;
    Changes insertions_;
};

}  // namespace

SourceFiles instrumented(const Tracing& tracing) {
    Changes changes = Instrumenter(tracing).insertions();
    for (const Changes* more : {&tracing.resizing, &tracing.tree.loosenings})
        changes.insert(changes.end(), more->begin(), more->end());
    return changed_files(tracing.tree.files, changes);
}

std::set<Switch> blamed_by(std::string_view complaints, const SourceFiles& instrumented) {
    const auto number = [](std::string_view word) {
        return static_cast<std::size_t>(parse_integer(word).value_or(0));
    };
    std::map<std::string_view, std::map<std::size_t, Switch>> by_first_line;
    for (const SourceFile& file : instrumented) {
        for (std::size_t line_number = 0; const std::string_view line : split_lines(file.content)) {
            ++line_number;
            if (!line.starts_with(choice_mark)) continue;
            const std::vector<std::string_view> words = split_words(line);
            by_first_line[file.name][line_number] = {number(words.at(1)), number(words.at(2))};
        }
    }
    std::set<Switch> blamed;
    for (const std::string_view line : split_lines(complaints)) {
        const std::vector<std::string_view> words = split_words(line, ":");
        // An error within a template is blamed on its use.
        if (words.size() < 3 || (!contains(line, "error: ") && !contains(line, "compiler.err.") &&
                                 !line.ends_with("requested here")))
            continue;
        const std::map<std::size_t, Switch>& starts = by_first_line[file_name(words[0])];
        if (const auto next = starts.upper_bound(number(words[1])); next != starts.begin())
            blamed.insert(std::prev(next)->second);
    }
    return blamed;
}

}  // namespace mazewalk
