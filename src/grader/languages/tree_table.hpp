#pragma once

#include "grader/model/syntax_tree.hpp"

namespace mazewalk {

/// Fills an empty tree from what the parser of Python or Java has printed. False if that is no sound tree.
///
/// A line has one node, which comes after its parent. Tabs part its kind, its file, its first byte and the
/// one after its last, the numbers of its parent and its declaration, its flags, its value, its name and its
/// type. The flags are `c` computed, `s` static, `p` parameter, `k` const, and `?`, `b` or `e` for its
/// parent's condition, body or else. A line of the kind `loosening` is no node, but puts its name in place of
/// its span.
bool read_tree_table(SyntaxTree& tree, std::string_view table);

}  // namespace mazewalk
