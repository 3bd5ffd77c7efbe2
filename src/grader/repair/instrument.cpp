#include "grader/repair/instrument.hpp"

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

/// Each choice is in a file of its own, as far as the compiler's messages tell. What follows a site is its
/// choice 0.
constexpr std::string_view choice_file = "=choice_";

bool is_condition(const Node& node) {
    const Node* parent = node.parent;
    return parent != nullptr && node.is_computed &&
           (parent->is(Syntax::conditional)
                ? &node == parent->children[0]
                : &node == parent->condition && !parent->is(Syntax::switch_cases));
}

bool sets_a_cell(const Node& node) {
    return node.is(Syntax::binary, "=") && node.is_computed && node.sort() == Sort::letter &&
           !node[0].is(Syntax::reference);
}

class Instrumenter {
public:
    Instrumenter(const Edits& edits, const Points& points, const std::set<Switch>& left_out)
        : edits_(edits), points_(points), left_out_(left_out) {
        for (std::size_t i = 0; i < edits.sites().size(); ++i)
            sites_[{edits.sites()[i].node, edits.sites()[i].way}] = i;
    }

    Changes insertions() {
        for (const Node* root : edits_.tree.roots) wrap(*root);
        return std::move(insertions_);
    }

private:
    /// Each choice at that site, in `pattern` with the test that switches it on.
    std::string choices(const Node& node, Site::Way way, fmt::string_view pattern) const {
        const auto site = sites_.find({&node, way});
        std::string text;
        if (site == sites_.end()) return text;
        for (std::size_t choice = 0; const std::string& code : edits_.sites()[site->second].choices) {
            if (left_out_.contains({site->second, ++choice}) || left_out_.contains({site->second, 0}))
                continue;
            const std::string test = formatted("mazewalk_on[{}]=={}", site->second, choice);
            text += formatted("\n#line 1 \"{}{}_{}\"\n", choice_file, site->second, choice) +
                    format_erased(pattern, fmt::make_format_args(test, code));
        }
        return text.empty() ? text : text + formatted("\n#line 1 \"{}{}_0\"\n", choice_file, site->second);
    }

    /// Most sites are off, and this one test tells.
    std::string is_on(const Node& node, Site::Way way) const {
        return formatted("mazewalk_on[{}]", sites_.at({&node, way}));
    }

    std::string statement_choices(const Node& node, Site::Way way) const {
        const std::string all = choices(node, way, "if({}){{{}\n}}");
        return all.empty() ? all : formatted("if({}){{{}}}", is_on(node, way), all);
    }

    std::pair<std::string, std::string> around_statement(const Node& node) const {
        const std::optional<std::size_t> point = points_.number_of(node);
        if (!point) return {};
        const std::string report = formatted("mazewalk_reach({});", *point);
        const std::string after = statement_choices(node, Site::Way::after);
        if (!node.stands_alone()) return {report, after};
        const std::string instead = statement_choices(node, Site::Way::instead);
        return {formatted("{{{}{}{}{}{{", report, statement_choices(node, Site::Way::before), instead,
                          instead.empty() ? "" : "else"),
                formatted("}}{}}}", after)};
    }

    std::pair<std::string, std::string> around_expression(const Node& node) const {
        std::string opening;
        std::string closing;
        const auto surround = [&](const std::string& before, std::string_view after) {
            opening.insert(0, before);
            closing += after;
        };
        if (const std::string all = choices(node, Site::Way::instead, "{}?({}\n):"); !all.empty())
            surround(formatted("(!{}?(", is_on(node, Site::Way::instead)),
                     formatted("):{}({}\n))", all, edits_.tree.text(node)));
        if (sets_a_cell(node)) surround("mazewalk_store(", ")");
        if (sets_a_cell(*node.parent) && &node == node.parent->children[0])
            surround("(*mazewalk_aim((char*)&", "))");
        if (const std::optional<std::size_t> point = points_.number_of(node))
            surround(formatted("mazewalk_decide({},(", *point), ")?1:0)");
        return {opening, closing};
    }

    void wrap(const Node& node) {
        auto [opening, closing] = node.is_statement()    ? around_statement(node)
                                  : node.is_expression() ? around_expression(node)
                                                         : std::pair<std::string, std::string>();
        if (node.is_unset_number())
            closing = formatted("={}mazewalk_unset", choices(node, Site::Way::first_value, "{}?({}):"));
        if (!opening.empty()) insertions_.push_back({node.span.start(), std::move(opening)});
        for (const Node* child : node.children) wrap(*child);
        if (!closing.empty()) insertions_.push_back({node.span.finish(), std::move(closing)});
    }

    const Edits& edits_;
    const Points& points_;
    const std::set<Switch>& left_out_;
    std::map<std::pair<const Node*, Site::Way>, std::size_t> sites_;
    Changes insertions_;
};

}  // namespace

Points::Points(const SyntaxTree& tree) {
    tree.visit([&](const Node& node) {
        if (!is_condition(node) && !node.stands_alone() &&
            !(node.is(Syntax::declaration) && node.parent->is(Syntax::block)))
            return;
        numbers_[&node] = nodes_.size();
        nodes_.push_back(&node);
    });
}

std::optional<std::size_t> Points::number_of(const Node& node) const {
    const auto found = numbers_.find(&node);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Points::before(const Node& node) const {
    const Node* point =
        node.enclosing([&](const Node& one) { return one.is_statement() && numbers_.contains(&one); });
    return point == nullptr ? std::nullopt : number_of(*point);
}

SourceFiles instrumented(const Edits& edits, const Points& points, const Changes& resizing,
                         const std::set<Switch>& left_out) {
    Changes changes = Instrumenter(edits, points, left_out).insertions();
    changes.insert(changes.end(), resizing.begin(), resizing.end());
    return changed_files(edits.tree.files, changes);
}

std::set<Switch> blamed_by(std::string_view messages) {
    std::set<Switch> blamed;
    for (const std::string_view line : split_lines(messages)) {
        if (!line.starts_with(choice_file) || !contains(line, "error: ")) continue;
        const std::vector<std::string_view> numbers = split_words(line.substr(choice_file.size()), "_:");
        blamed.insert({static_cast<std::size_t>(parse_integer(numbers.at(0)).value_or(0)),
                       static_cast<std::size_t>(parse_integer(numbers.at(1)).value_or(0))});
    }
    return blamed;
}

}  // namespace mazewalk
