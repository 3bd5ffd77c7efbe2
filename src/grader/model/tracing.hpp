#pragma once

#include <map>
#include <set>

#include "grader/model/syntax_tree.hpp"

namespace mazewalk {

// A traced build reports what it does, and holds many edits at once, each behind a switch. Every language
// makes one from a Tracing, and repair/mutant_runner.cpp gives it its orders.

/// A place where a traced build can choose among texts while it runs.
struct Site {
    enum class Way : std::uint8_t { instead, before, after, first_value };

    const Node* node;
    Way way;
    std::vector<std::string> choices;  ///< Choice 0 is the source as it is, and is not listed.
};

struct Switch {
    std::size_t site;
    std::size_t choice;

    /// In a set of them, choice 0 stands for the whole site.
    bool is_among(const std::set<Switch>& some) const {
        return some.contains(*this) || some.contains({site, 0});
    }
    auto operator<=>(const Switch&) const = default;
};

/// The statements and conditions that a traced build reports, by their numbers.
class Points {
public:
    explicit Points(const SyntaxTree& tree);

    std::size_t size() const { return nodes_.size(); }
    const Node& operator[](std::size_t point) const { return *nodes_[point]; }
    std::optional<std::size_t> number_of(const Node& node) const;
    /// The point that a run reports last before it comes to this node.
    std::optional<std::size_t> before(const Node& node) const;

private:
    std::vector<const Node*> nodes_;
    std::map<const Node*, std::size_t> numbers_;
};

struct Tracing {
    const SyntaxTree& tree;
    const Points& points;
    const std::vector<Site>& sites;
    Changes resizing;
    std::set<Switch> left_out;

    bool has(Switch one) const { return !one.is_among(left_out); }
};

/// Whether it puts a character into an array, as a step on a map does.
bool sets_a_cell(const Node& node);

}  // namespace mazewalk
