#include <algorithm>
#include <map>

#include "grader/languages/c/c.hpp"
#include "grader/languages/scanner.hpp"
#include "support/json.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace mazewalk {
namespace {

struct ClangKind {
    std::string_view name;
    Syntax kind;
    std::string_view keyword;
};

constexpr std::array clang_kinds = std::to_array<ClangKind>({
    {"FunctionDecl", Syntax::function},
    {"CXXMethodDecl", Syntax::function},
    {"CXXConstructorDecl", Syntax::function},
    {"VarDecl", Syntax::variable},
    {"ParmVarDecl", Syntax::variable},
    {"BindingDecl", Syntax::variable},
    {"FieldDecl", Syntax::field},
    {"EnumConstantDecl", Syntax::enumerator},
    {"CompoundStmt", Syntax::block},
    {"DeclStmt", Syntax::declaration},
    {"NullStmt", Syntax::empty},
    {"IfStmt", Syntax::if_else, "if"},
    {"WhileStmt", Syntax::loop, "while"},
    {"DoStmt", Syntax::loop, "do"},
    {"ForStmt", Syntax::loop, "for"},
    {"CXXForRangeStmt", Syntax::loop, "each"},
    {"SwitchStmt", Syntax::switch_cases},
    {"CaseStmt", Syntax::label, "case"},
    {"DefaultStmt", Syntax::label, "default"},
    {"LabelStmt", Syntax::label},
    {"ReturnStmt", Syntax::jump, "return"},
    {"BreakStmt", Syntax::jump, "break"},
    {"ContinueStmt", Syntax::jump, "continue"},
    {"GotoStmt", Syntax::jump, "goto"},
    {"IntegerLiteral", Syntax::number},
    {"CharacterLiteral", Syntax::character},
    {"StringLiteral", Syntax::string},
    {"CXXBoolLiteralExpr", Syntax::macro},
    {"DeclRefExpr", Syntax::reference},
    {"MemberExpr", Syntax::member},
    {"ArraySubscriptExpr", Syntax::subscript},
    {"CallExpr", Syntax::call},
    {"CXXMemberCallExpr", Syntax::call},
    {"UnaryOperator", Syntax::unary},
    {"BinaryOperator", Syntax::binary},
    {"CompoundAssignOperator", Syntax::binary},
    {"ConditionalOperator", Syntax::conditional},
    {"ParenExpr", Syntax::parentheses},
    {"InitListExpr", Syntax::list},
});

/// The sign of an overloaded operator that is called; empty for any other node.
std::string_view overloaded_sign_in(const JsonNode& json) {
    if (json["kind"].text != "CXXOperatorCallExpr") return "";
    const JsonNode* callee = &json;
    while (!(*callee)["inner"].children.empty()) callee = (*callee)["inner"].children.data();
    const std::string_view name = (*callee)["referencedDecl"]["name"].text;
    return name.substr(std::min(name.size(), std::string_view("operator").size()));
}

/// Whether clang has only wrapped what was written in a conversion, a copy or a temporary.
bool is_a_wrapper(const JsonNode& json) {
    const std::vector<JsonNode>& inner = json["inner"].children;
    if (inner.empty()) return false;
    const auto has_same = [&](std::string_view end) {
        return json["range"][end]["offset"].text == inner[0]["range"][end]["offset"].text;
    };
    return is_word_of(json["kind"].text,
                      "ImplicitCastExpr ConstantExpr ExprWithCleanups MaterializeTemporaryExpr "
                      "CXXBindTemporaryExpr CXXStdInitializerListExpr") ||
           (json["kind"].text == "CXXConstructExpr" && has_same("begin") && has_same("end"));
}

ClangKind kind_in(const JsonNode& json) {
    const std::string& name = json["kind"].text;
    if (const std::string_view sign = overloaded_sign_in(json); !sign.empty()) {
        if (sign == "[]" || sign == "()") return {"", sign == "[]" ? Syntax::subscript : Syntax::call};
        const bool is_binary = json["inner"].children.size() == 3 && !is_word_of(sign, "++ --");
        return {"", is_binary ? Syntax::binary : Syntax::other_expression, sign};
    }
    if (name == "MemberExpr" && !json["inner"].children.empty()) {
        const JsonNode* object = json["inner"].children.data();
        while (is_a_wrapper(*object)) object = (*object)["inner"].children.data();
        if (!(*object)["implicit"].is_empty()) return {"", Syntax::reference};
    }
    // As in `queue.push({row, column})`.
    if (name == "CXXConstructExpr" && !json["list"].is_empty()) return {"", Syntax::list};
    const auto* known = std::ranges::find(clang_kinds, name, &ClangKind::name);
    if (known != clang_kinds.end()) return *known;
    return {"", !json["valueCategory"].is_empty() ? Syntax::other_expression
                : name.ends_with("Stmt")          ? Syntax::other_statement
                                                  : Syntax::other};
}

/// The dump names a file only where it differs from the one before. This gives every location its own.
void name_each_file(JsonNode& json, std::string& current) {
    if (json.children.empty()) return;
    if (json.children[0].key != "offset") {
        for (JsonNode& child : json.children) name_each_file(child, current);
    } else if (const JsonNode& file = json["file"]; !file.is_empty()) {
        current = file.text;
    } else {
        json.children.push_back({"file", current});
    }
}

class DumpReader {
public:
    explicit DumpReader(SyntaxTree& tree) : tree_(tree) {
        for (const SourceFile& file : tree.files) codes_.push_back(code_only(file.content));
    }

    void read_unit(const JsonNode& unit) {
        for (const JsonNode& json : unit["inner"].children)
            if (const Node* root = node_for(json)) tree_.roots.push_back(root);
    }

private:
    std::optional<Span> token_at(const JsonNode& location) const {
        const std::string& path = location["file"].text;
        const auto file = std::ranges::find(tree_.files, file_name(path), &SourceFile::name);
        const auto begin = static_cast<std::size_t>(parse_integer(location["offset"].text).value_or(0));
        const auto length = static_cast<std::size_t>(parse_integer(location["tokLen"].text).value_or(0));
        if (path.starts_with('/') || file == tree_.files.end() || begin + length > file->content.size())
            return std::nullopt;
        return Span{static_cast<std::size_t>(file - tree_.files.begin()), begin, begin + length};
    }

    std::size_t next_sign(std::size_t file, std::size_t from) const {
        return std::min(codes_[file].find_first_not_of(" \t\n\f\v", from), codes_[file].size());
    }

    /// The token there, or the use of the macro that it comes from.
    std::optional<Span> written_at(const JsonNode& location) const {
        if (location["expansionLoc"].is_empty()) return token_at(location);
        std::optional<Span> use = token_at(location["expansionLoc"]);
        if (!use) return use;
        const std::string& code = codes_[use->file];
        int depth = 0;
        for (std::size_t at = next_sign(use->file, use->end);
             at < code.size() && (depth > 0 || code[at] == '('); ++at) {
            depth += code[at] == '(' ? 1 : code[at] == ')' ? -1 : 0;
            use->end = at + 1;
            if (depth == 0) break;
        }
        return use;
    }

    Node* node_for(const JsonNode& json) {
        const std::string& kind = json["kind"].text;
        const std::vector<JsonNode>& inner = json["inner"].children;
        if (is_a_wrapper(json)) {
            Node* node = node_for(inner[0]);
            const std::string& cast = json["castKind"].text;
            const bool is_only_read = cast == "NoOp" && json["type"]["qualType"].text.starts_with("const ") &&
                                      node != nullptr && node->sort() != Sort::other;
            if (node != nullptr && (cast == "LValueToRValue" || cast.ends_with("Decay") || is_only_read))
                node->is_computed = true;
            return node;
        }
        const ClangKind known = kind_in(json);
        const JsonNode& begin = known.kind <= Syntax::other ? json["loc"] : json["range"]["begin"];
        const std::optional<Span> first = written_at(begin);
        const std::optional<Span> last = written_at(json["range"]["end"]);
        // A traced step is no constant expression.
        if (!first || !last || first->file != last->file || !json["isImplicit"].is_empty() ||
            (!json["constexpr"].is_empty() && known.kind != Syntax::variable))
            return nullptr;
        const Span span = first->through(std::max(*first, *last));
        // Each unit has its headers, and each use of a template has its text.
        if (known.kind <= Syntax::other && !is_new(json, known.kind, span)) return nullptr;

        Node& node = tree_.nodes.emplace_back(Node{known.kind, span, std::string(known.keyword)});
        describe(node, json);
        if (!json["constexpr"].is_empty()) loosen(node);
        if (first == last && !begin["expansionLoc"].is_empty() && known.kind > Syntax::other)
            take_as_macro(node, json);
        else if (kind == "LambdaExpr")
            add_lambda(node, json);
        else if (!node.is(Syntax::reference))
            add_children(node, json);
        return &node;
    }

    /// A table's values can be switched only if they are worked out while the program runs.
    void loosen(Node& variable) {
        constexpr std::string_view keyword = "constexpr";
        const std::size_t at = codes_[variable.span.file].rfind(keyword, variable.span.begin);
        variable.is_static = variable.sort() != Sort::other || at == std::string::npos;
        if (!variable.is_static && (tree_.loosenings.empty() || tree_.loosenings.back().span.begin != at))
            tree_.loosenings.push_back({{variable.span.file, at, at + keyword.size()},
                                        open_functions_ == 0 ? "inline const" : "const"});
    }

    /// Its parameters and its body are in the class that clang makes for it.
    void add_lambda(Node& lambda, const JsonNode& json) {
        lambda.is_computed = false;
        for (const JsonNode& member : json["inner"].children.at(0)["inner"].children) {
            if (member["kind"].text != "CXXMethodDecl" || member["name"].text != "operator()") continue;
            Node& function = tree_.nodes.emplace_back(
                Node{Syntax::function, lambda.span, "", member["type"]["qualType"].text, {}, &lambda});
            if (function.type.ends_with("-> void")) function.type = "void ()";
            add_children(function, member);
            lambda.children = {&function};
        }
    }

    bool is_new(const JsonNode& json, Syntax kind, const Span& span) {
        const auto known = std::ranges::find_if(tree_.nodes, [&](const Node& node) {
            return node.span.start() == span.start() && node.kind == kind;
        });
        if (known != tree_.nodes.end()) declarations_[json["id"].text] = &*known;
        return known == tree_.nodes.end();
    }

    void describe(Node& node, const JsonNode& json) {
        const JsonNode& type = json["type"];
        node.type = replace_all(
            type[type["desugaredQualType"].is_empty() ? "qualType" : "desugaredQualType"].text, "const ", "");
        node.name += json["name"].text + json["opcode"].text + json["referencedDecl"]["name"].text;
        node.value = parse_integer(json["value"].text);
        if (node.is(Syntax::macro)) node.name = json["value"].text;
        node.is_computed = json["valueCategory"].text.ends_with("rvalue") && !node.is(Syntax::list) &&
                           json["kind"].text != "CXXConstructExpr" && !node.type.starts_with("<bound");
        node.is_const = type["qualType"].text.starts_with("const ");
        node.is_parameter = json["kind"].text == "ParmVarDecl";
        // C++ works out a table's first value as the program starts.
        node.is_static = node.is(Syntax::variable) && !node.is_parameter &&
                         (open_functions_ == 0 || !json["storageClass"].is_empty()) &&
                         (tree_.dialect.is(Language::c) || node.sort() != Sort::other);
        // It is set by its declaration, as a parameter is by a call.
        if (json["kind"].text == "BindingDecl") node.is_parameter = true;
        if (node.kind <= Syntax::other) declarations_[json["id"].text] = &node;
        const auto declared =
            declarations_.find(json["referencedDecl"]["id"].text + json["referencedMemberDecl"].text);
        if (declared != declarations_.end()) refer(node, *declared->second);
    }

    static void refer(Node& use, Node& declaration) {
        use.declaration = &declaration;
        declaration.uses.push_back(&use);
    }

    void take_as_macro(Node& node, const JsonNode& json) {
        node.kind = node.is_expression()           ? Syntax::macro
                    : node.is(Syntax::declaration) ? node.kind
                                                   : Syntax::other_statement;
        node.name = tree_.text(node);
        // It may stand for a variable or a field, as in `#define m w.m`, but it refers only to its
        // definition.
        node.declaration = nullptr;
        const JsonNode* literal = &json;
        while (kind_in(*literal).kind == Syntax::parentheses) literal = &(*literal)["inner"].children.at(0);
        const Syntax kind = kind_in(*literal).kind;
        if (kind != Syntax::number && kind != Syntax::character && kind != Syntax::string) return;
        node.value = parse_integer((*literal)["value"].text);
        const std::optional<Span> spelling = token_at((*literal)["range"]["begin"]["spellingLoc"]);
        if (!spelling || spelling != token_at((*literal)["range"]["end"]["spellingLoc"]) ||
            node.span.holds(*spelling))
            return;
        auto definition = std::ranges::find_if(tree_.nodes, [&](const Node& one) {
            return one.is(Syntax::definition) && one.span == *spelling;
        });
        if (definition != tree_.nodes.end()) return refer(node, *definition);
        Node& added =
            tree_.nodes.emplace_back(Node{Syntax::definition, *spelling, node.name, node.type, node.value});
        added.children = {
            &tree_.nodes.emplace_back(Node{kind, *spelling, "", node.type, node.value, &added})};
        tree_.roots.push_back(&added);
        refer(node, added);
    }

    /// A statement takes in its semicolon, which clang leaves out.
    Node* as_statement(Node* node) {
        if (node == nullptr) return node;
        if (node->is_expression()) {
            node->parent = &tree_.nodes.emplace_back(
                Node{.kind = Syntax::simple, .span = node->span, .children = {node}});
            node = node->parent;
        }
        const bool lacks_it = node->is(Syntax::simple) || node->is(Syntax::jump) ||
                              node->is(Syntax::loop, "do") || node->is(Syntax::other_statement);
        const std::size_t next = next_sign(node->span.file, node->span.end);
        if (lacks_it && codes_[node->span.file][next] == ';') node->span.end = next + 1;
        return node;
    }

    void add_children(Node& node, const JsonNode& json) {
        const std::vector<JsonNode>& inner = json["inner"].children;
        const std::ptrdiff_t last = std::ssize(inner) - 1;
        const bool has_body = node.is(Syntax::if_else) || node.is(Syntax::loop) ||
                              node.is(Syntax::switch_cases) || node.is(Syntax::label);
        const std::ptrdiff_t body = !has_body                    ? -1
                                    : node.name == "do"          ? 0
                                    : json["hasElse"].is_empty() ? last
                                                                 : last - 1;
        const std::ptrdiff_t condition = !has_body || node.is(Syntax::label) || node.name == "each" ? -1
                                         : node.name == "do"                                        ? 1
                                         : node.name == "for"                                       ? 2
                                                              : body - 1;
        open_functions_ += node.is(Syntax::function) ? 1 : 0;
        // An overloaded operator comes before its operands here, but not in the source.
        const std::ptrdiff_t first = node.name == "each" && has_body    ? last - 1
                                     : overloaded_sign_in(json).empty() ? 0
                                                                        : 1;
        for (std::ptrdiff_t i = first; i <= last; ++i) {
            const bool is_statement = node.is(Syntax::block) || (has_body && i != condition && i >= body);
            Node* child = is_statement ? as_statement(node_for(inner[i])) : node_for(inner[i]);
            if (child == nullptr) continue;
            // The names in `auto [row, column] = ...` are variables, and what they stand for is not written.
            if (json["kind"].text == "BindingDecl") break;
            child->parent = &node;
            node.children.push_back(child);
            node.span.end = std::max(node.span.end, child->span.end);
            if (i == body) node.body = child;
            if (i == condition && json["hasVar"].is_empty() && json["isConstexpr"].is_empty())
                node.condition = child;
            if (i > body && node.is(Syntax::if_else)) node.otherwise = child;
            // The first part of a `for` is no statement that others could stand beside.
            if (!is_statement && child->is(Syntax::declaration)) child->kind = Syntax::other;
            if (node.name == "each" && !is_statement) {
                take_as_loop_variables(*child);
                add_range(node, inner[1]);
            }
            const bool is_constant = node.is_static || node.is(Syntax::enumerator) ||
                                     (node.is(Syntax::label) && i != body) ||
                                     json["kind"].text == "UnaryExprOrTypeTraitExpr" ||
                                     (node.is(Syntax::field) && tree_.dialect.is(Language::c)) ||
                                     (node.is(Syntax::variable) && node.is_const &&
                                      !tree_.dialect.is(Language::c) && child->value);
            if (is_constant) take_as_constant(*child);
        }
        open_functions_ -= node.is(Syntax::function) ? 1 : 0;
        if (!is_in_order(node) || (has_body && node.body == nullptr)) close(node);
    }

    /// clang gives each a first value, which is not written there.
    static void take_as_loop_variables(Node& node) {
        std::erase_if(node.children, [](const Node* child) { return child->is_expression(); });
        node.is_parameter = true;
        for (Node* child : node.children) take_as_loop_variables(*child);
        node.span.end = node.span.begin;
    }

    /// What follows the colon of a `for` is the first value of a variable that clang makes up.
    void add_range(Node& loop, const JsonNode& declaration) {
        for (const JsonNode& variable : declaration["inner"].children)
            for (const JsonNode& value : variable["inner"].children)
                if (Node* range = node_for(value)) {
                    range->parent = &loop;
                    loop.children.push_back(range);
                }
    }

    static void take_as_constant(Node& node) {
        node.is_computed = false;
        for (Node* child : node.children) take_as_constant(*child);
    }

    /// The children are out of order where a macro gives parts of several nodes.
    static bool is_in_order(const Node& node) {
        if (node.kind <= Syntax::other && !node.is(Syntax::variable)) return true;
        Span rest = node.span;
        for (const Node* child : node.children) {
            if (!rest.holds(child->span) || (child->span == node.span && !node.is(Syntax::other_expression)))
                return false;
            rest.begin = child->span.end;
        }
        return node.children.size() >= least_children(node.kind);
    }

    static void close(Node& node) {
        for (Node* child : node.children) take_as_constant(*child);
        node.children.clear();
        node.condition = node.body = node.otherwise = nullptr;
        if (node.is_expression()) node.kind = Syntax::other_expression;
        if (node.is_statement() && !node.is(Syntax::declaration) && !node.is(Syntax::label))
            node.kind = Syntax::other_statement;
    }

    SyntaxTree& tree_;
    std::vector<std::string> codes_;
    std::map<std::string, Node*> declarations_;  ///< The key is clang's id.
    int open_functions_ = 0;
};

}  // namespace

bool add_clang_dump(SyntaxTree& tree, std::string_view dump) {
    std::optional<JsonNode> unit = read_json(dump);
    if (!unit) return false;
    std::string file;
    name_each_file(*unit, file);
    DumpReader(tree).read_unit(*unit);
    return true;
}

}  // namespace mazewalk
