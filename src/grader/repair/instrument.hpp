#pragma once

#include "grader/repair/edit.hpp"

namespace mazewalk {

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

/// The source of a traced build (assets/traced.h): it reports each point, and has each edit behind a switch.
/// It only adds text, so with no edit switched on it does what the student's does.
SourceFiles instrumented(const Edits& edits, const Points& points, const Changes& resizing,
                         const std::set<Switch>& left_out);

/// The choices that the compiler's messages about that source blame.
std::set<Switch> blamed_by(std::string_view messages);

}  // namespace mazewalk
