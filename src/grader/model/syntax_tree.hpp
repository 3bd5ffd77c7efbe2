#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "grader/model/dialect.hpp"
#include "grader/model/source_files.hpp"

namespace mazewalk {

enum class Syntax : std::uint8_t {
    // What gives a name.
    function,
    variable,
    field,
    enumerator,
    definition,  ///< The definition of a macro that stands for one literal.
    other,
    // Statements.
    block,
    declaration,
    simple,  ///< An expression and its semicolon.
    empty,
    if_else,
    loop,
    switch_cases,
    label,
    jump,  ///< return, break, continue or goto.
    other_statement,
    // Expressions.
    number,
    character,
    string,
    macro,  ///< Whatever a macro stands for, and `true` and `false` in any language. It has no children.
    reference,
    member,
    subscript,
    call,
    unary,
    binary,
    conditional,
    parentheses,
    list,
    other_expression,
};

/// Types whose values a beginner could take for one another.
enum class Sort : std::uint8_t { whole, letter, truth, other };

/// A piece of a student's own source, as its language's parser read it.
struct Node {
    Syntax kind = Syntax::other;
    Span span;
    std::string name;                   ///< It holds an operator or a keyword too.
    std::string type;                   ///< `const` is left out.
    std::optional<std::int64_t> value;  ///< Set for a number, a character, or a name that stands for one.

    Node* parent = nullptr;
    std::vector<Node*> children;  ///< They are in the order of the source.
    // Of an `if`, a loop or a switch, as far as it has them.
    const Node* condition = nullptr;
    const Node* body = nullptr;
    const Node* otherwise = nullptr;

    const Node* declaration = nullptr;  ///< What a name refers to, if that is the student's.
    std::vector<const Node*> uses;

    bool is_computed = false;  ///< It is a value that a run works out, so another may stand in its place.
    bool is_static = false;    ///< A variable that is set before the run.
    bool is_parameter = false;
    bool is_const = false;  ///< It is, or what it points to.

    bool is(Syntax wanted) const { return kind == wanted; }
    bool is(Syntax wanted, std::string_view names) const;  ///< `names` is a list of words.
    bool is_statement() const { return kind >= Syntax::block && kind <= Syntax::other_statement; }
    bool is_expression() const { return kind >= Syntax::number; }
    bool is_assignment() const { return is(Syntax::binary, "= += -= *= /="); }
    bool is_comparison() const { return is(Syntax::binary, "< <= > >= == !="); }
    bool is_call_of_scanf() const { return is(Syntax::call) && (*this)[0].name.ends_with("scanf"); }
    bool returns_nothing() const { return type.starts_with("void ("); }
    /// Whether it may be put between braces with other statements.
    bool stands_alone() const;
    /// A local variable for a number that is declared without a value.
    bool is_unset_number() const;
    /// A macro, an enumerator or an unchanging variable outside any function that names one literal.
    bool is_constant() const;
    Sort sort() const;

    const Node& operator[](std::size_t child) const { return *children.at(child); }
    const Node& without_parentheses() const;
    /// The nearest node that passes, going outwards from this one. Null if there is none.
    const Node* enclosing(const std::function<bool(const Node&)>& test) const;
    const Node* enclosing(Syntax wanted) const;
    /// The child of its parent that is so many places on. Null if there is none.
    const Node* sibling(int offset) const;
    /// Visits this node, and then all below it.
    void visit(const std::function<void(const Node&)>& visitor) const;
};

/// All of a program's own files.
struct SyntaxTree {
    SyntaxTree(const SourceFiles& sources, const Dialect& language) : files(sources), dialect(language) {}
    SyntaxTree(const SyntaxTree&) = delete;
    SyntaxTree& operator=(const SyntaxTree&) = delete;

    const SourceFiles& files;
    const Dialect& dialect;
    std::deque<Node> nodes;
    std::vector<const Node*> roots;
    /// A traced build needs these, such as the removal of a `final`. They change nothing that a run does.
    Changes loosenings;

    std::string text(const Node& node) const { return std::string(text_in(files, node.span)); }
    /// The blanks at the start of its first line.
    std::string indentation_of(const Node& node) const;
    /// Its text as it would stand at the left margin.
    std::string code(const Node& node) const;
    /// Code from the left margin, with its further lines indented for that place.
    std::string placed(std::string_view code, const Node& place) const;
    /// One level of indentation, as the program writes it.
    std::string indent() const;
    void visit(const std::function<void(const Node&)>& visitor) const;
};

/// The fewest children with which a node of its kind can be taken apart.
std::size_t least_children(Syntax kind);

}  // namespace mazewalk
