#pragma once

#include <map>
#include <set>

#include "grader/model/tracing.hpp"

namespace mazewalk {

/// How far-fetched an edit is. Of two that both mend a program, the likelier undoes the student's slip.
/// The surest is a language's best-known trap.
enum class EditCost : std::uint8_t { surest = 1, least = 2, little = 3, some = 4, much = 6, most = 8 };

/// One slip, undone: as it changes the source, and as a traced build switches it on.
struct Edit {
    EditCost cost;
    Changes changes;
    std::vector<Switch> switches;  ///< None if it needs a build of its own.
};

/// A part of an edit.
struct Step {
    const Node* node;
    Site::Way way;
    Changes changes;
    /// What the traced build runs there. If nothing, it is the text around `node` with the changes.
    std::optional<std::string> code;
};

/// Every edit that the search may try. An edit keeps its index.
class Edits {
public:
    /// No edit touches what `fixed` changes, which is the size that the program is built for.
    Edits(const SyntaxTree& syntax, Changes fixed) : tree(syntax), fixed_(std::move(fixed)) {}

    const SyntaxTree& tree;

    const std::vector<Edit>& all() const { return edits_; }
    const std::vector<Site>& sites() const { return sites_; }
    /// Whether one run can have both.
    bool agree(const Edit& one, const Edit& other) const;

    /// Passes over an edit that changes nothing, is known, or cannot be switched.
    void add(EditCost cost, const std::vector<Step>& steps);
    /// For a change that no switch can make, such as one of a type.
    void add_unswitched(EditCost cost, Changes changes);
    void replace(EditCost cost, const Node& node, std::string text) {
        add(cost, {replacing(node, std::move(text))});
    }
    /// Changes that leave `node` a whole of the same kind.
    void change(EditCost cost, const Node& node, Changes changes) {
        add(cost, {{&node, Site::Way::instead, std::move(changes)}});
    }
    void exchange(EditCost cost, const Node& one, const Node& other) {
        add(cost, {replacing(one, tree.text(other)), replacing(other, tree.text(one))});
    }

    static Step replacing(const Node& node, std::string text) {
        return {&node, Site::Way::instead, {{node.span, std::move(text)}}};
    }
    /// These keep the layout of the source. `code` is as it would stand at the left margin.
    Step removing(const Node& statement) const;
    Step inserting(const Node& statement, Site::Way way, const std::string& code) const;
    /// Changes that make one statement of those from `first` to `last`.
    void join(EditCost cost, const Node& first, const Node& last, const Changes& changes);

private:
    using Choice = std::tuple<const Node*, Site::Way, std::string>;

    bool add_choices(const Step& step, std::map<const Node*, Changes>& by_host,
                     std::vector<Choice>& choices) const;
    bool add_uses(const Node& constant, const Changes& changes, std::vector<Choice>& choices) const;
    Switch switch_for(const Choice& choice);
    bool starts_its_line(const Node& node) const;

    Changes fixed_;
    std::vector<Edit> edits_;
    std::vector<Site> sites_;
    std::map<std::pair<const Node*, Site::Way>, std::size_t> site_numbers_;
    std::map<std::vector<Switch>, std::size_t> known_;
};

}  // namespace mazewalk
