#include "grader/repair/edit.hpp"

#include <algorithm>

#include "support/format.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

using Way = Site::Way;

bool is_constants_name(const Node& node) {
    return node.is_static || node.is(Syntax::enumerator) || node.is(Syntax::definition);
}

bool is_written(const Node& use) {
    return !use.is_computed && !use.parent->is(Syntax::member) && !use.parent->is(Syntax::other_expression);
}

/// Two insertions at one place clash too, since their order would be open.
bool clash(const Change& one, const Change& other) {
    return one.span.overlaps(other.span) || one.span == other.span;
}

bool any_clash(const Changes& some, const Changes& others) {
    return std::ranges::find_first_of(some, others, clash) != some.end();
}

}  // namespace

bool Edits::agree(const Edit& one, const Edit& other) const {
    const auto hides = [](const Site& outer, const Site& inner) {
        return &outer == &inner || (outer.way == Way::instead && outer.node->span.holds(inner.node->span) &&
                                    (outer.node != inner.node || inner.way == Way::instead));
    };
    const auto conflict = [&](Switch first, Switch second) {
        return hides(sites_[first.site], sites_[second.site]) ||
               hides(sites_[second.site], sites_[first.site]);
    };
    return !any_clash(one.changes, other.changes) &&
           std::ranges::find_first_of(one.switches, other.switches, conflict) == one.switches.end();
}

void Edits::add(EditCost cost, const std::vector<Step>& steps) {
    constexpr std::size_t most_sites = 30'000;
    Edit edit{cost};
    std::map<const Node*, Changes> by_host;
    std::vector<Choice> choices;
    for (const Step& step : steps) {
        if (any_clash(step.changes, edit.changes) || !add_choices(step, by_host, choices)) return;
        edit.changes.insert(edit.changes.end(), step.changes.begin(), step.changes.end());
    }
    const auto is_idle = [&](const Change& change) {
        return text_in(tree.files, change.span) == change.text;
    };
    if (std::ranges::all_of(edit.changes, is_idle) || any_clash(edit.changes, fixed_)) return;

    // The map is keyed by address, and the sites must be numbered alike in every run.
    std::vector<std::pair<const Node*, Changes>> hosts(by_host.begin(), by_host.end());
    std::ranges::sort(hosts, {}, [](const auto& host) { return host.first->span; });
    for (const auto& [host, changes] : hosts) {
        if (!is_constants_name(*host))
            choices.emplace_back(host, Way::instead, changed_text(tree.files, host->span, changes));
        else if (!add_uses(*host, changes, choices))
            return cost <= EditCost::little ? add_unswitched(cost, edit.changes) : void();
    }
    if (choices.empty() || sites_.size() + choices.size() > most_sites) return;
    for (const Choice& choice : choices) edit.switches.push_back(switch_for(choice));
    std::ranges::sort(edit.switches);
    const auto [known, is_new] = known_.emplace(edit.switches, edits_.size());
    if (is_new)
        edits_.push_back(std::move(edit));
    else
        edits_[known->second].cost = std::min(cost, edits_[known->second].cost);
}

void Edits::add_unswitched(EditCost cost, Changes changes) {
    if (!any_clash(changes, fixed_)) edits_.push_back({cost, std::move(changes)});
}

void Edits::join(EditCost cost, const Node& first, const Node& last, const Changes& changes) {
    std::vector<Step> steps = {
        {&first, Way::instead, changes, changed_text(tree.files, first.span.through(last.span), changes)}};
    while (steps.back().node != &last)
        steps.push_back(
            {steps.back().node->sibling(1), Way::instead, {}, std::string(tree.dialect.empty_statement())});
    add(cost, steps);
}

bool Edits::add_choices(const Step& step, std::map<const Node*, Changes>& by_host,
                        std::vector<Choice>& choices) const {
    if (step.code) {
        choices.emplace_back(step.node, step.way, *step.code);
        return step.way == Way::first_value || step.node->stands_alone() ||
               (step.way == Way::after && step.node->is(Syntax::declaration));
    }
    const Node* host = step.node->enclosing(
        [](const Node& node) { return node.is_computed || node.stands_alone() || is_constants_name(node); });
    if (host != nullptr) by_host[host].insert(by_host[host].end(), step.changes.begin(), step.changes.end());
    return host != nullptr;
}

/// A constant cannot change while the program runs, but each use of it can.
bool Edits::add_uses(const Node& constant, const Changes& changes, std::vector<Choice>& choices) const {
    const auto is_a_case = [](const Node* use) {
        return use->parent != nullptr && use->parent->is(Syntax::label);
    };
    if (constant.children.empty() || std::ranges::any_of(constant.uses, is_a_case)) return false;
    const Node& first_value = *constant.children.back();
    std::string value = changed_text(tree.files, first_value.span, changes);
    if (first_value.is(Syntax::list)) value = formatted("(__typeof__({})){}", constant.name, value);
    if (constant.is(Syntax::variable) && !constant.is_const &&
        std::ranges::any_of(constant.uses, [](const Node* use) { return is_written(*use); })) {
        const auto main = std::ranges::find_if(tree.roots, [](const Node* root) {
            return root->is(Syntax::function, "main") && !root->children.empty() &&
                   root->children.back()->is(Syntax::block);
        });
        if (main == tree.roots.end() || constant.parent != nullptr || contains(constant.type, '['))
            return false;
        choices.emplace_back((*main)->children.back(), Way::before,
                             formatted("{} = {};", constant.name, value));
        return true;
    }
    for (const Node* use : constant.uses)
        if (use->is_computed) choices.emplace_back(use, Way::instead, value);
    return true;
}

Switch Edits::switch_for(const Choice& choice) {
    const auto& [node, way, code] = choice;
    const std::size_t site = site_numbers_.emplace(std::pair(node, way), sites_.size()).first->second;
    if (site == sites_.size()) sites_.push_back({node, way});
    std::vector<std::string>& choices = sites_[site].choices;
    const std::size_t index = std::ranges::find(choices, code) - choices.begin();
    if (index == choices.size()) choices.push_back(code);
    return {site, index + 1};
}

bool Edits::starts_its_line(const Node& node) const {
    const std::string_view before = text_in(tree.files, {node.span.file, 0, node.span.begin});
    return trim(before.substr(before.rfind('\n') + 1)).empty();
}

Step Edits::removing(const Node& statement) const {
    Span span = statement.span;
    const std::string nothing(tree.dialect.empty_statement());
    if (!statement.parent->is(Syntax::block)) return {&statement, Way::instead, {{span, "{}"}}, nothing};
    if (tree.dialect.is_indented() && (statement.parent->children.size() == 1 || !starts_its_line(statement)))
        return {&statement, Way::instead, {{span, nothing}}, nothing};
    const std::string& source = tree.files[span.file].content;
    span.end = std::min(source.find_first_not_of(" \t", span.end), source.size());
    if (starts_its_line(statement) && source[span.end] == '\n') {
        span.begin -= tree.indentation_of(statement).size();
        ++span.end;
    }
    return {&statement, Way::instead, {{span, ""}}, nothing};
}

Step Edits::inserting(const Node& statement, Way way, const std::string& code) const {
    const std::string text = tree.placed(code, statement);
    Span span = statement.span;
    const bool needs_braces = !statement.parent->is(Syntax::block) && !statement.parent->is(Syntax::label);
    const bool has_own_line = starts_its_line(statement) && !needs_braces;
    const std::string gap = has_own_line                 ? "\n" + tree.indentation_of(statement)
                            : tree.dialect.is_indented() ? "; "
                                                         : " ";
    // A comment stays with the statement that it follows.
    const std::string_view rest = std::string_view(tree.files[span.file].content).substr(span.end);
    if (const std::string_view line = rest.substr(0, rest.find('\n'));
        has_own_line && trim(line).starts_with(tree.dialect.is_indented() ? "#" : "//"))
        span.end += line.size();
    const std::string opening = (needs_braces ? "{ " : "") + (way == Way::before ? text + gap : "");
    const std::string closing = (way == Way::after ? gap + text : "") + (needs_braces ? " }" : "");
    Step step{&statement, way, {}, text};
    if (!opening.empty()) step.changes.push_back({span.start(), opening});
    if (!closing.empty()) step.changes.push_back({span.finish(), closing});
    return step;
}

}  // namespace mazewalk
