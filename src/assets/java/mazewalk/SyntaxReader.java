package mazewalk;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Prints javac's syntax tree in the shape of model/syntax_tree.hpp, as languages/tree_table.cpp reads it. */
public final class SyntaxReader {
    /** Its span counts chars until it is printed. */
    private final class Node {
        final int number = nodes.size();
        final int file = files;
        final Node parent;
        String kind;
        int begin;
        int end;
        String flags = "";
        String value = "";
        String name = "";
        String type = "";
        Element meant;

        Node(String kind, int begin, int end, Node parent) {
            this.kind = kind;
            this.begin = begin;
            this.end = end;
            this.parent = parent;
            nodes.add(this);
        }

        String row() {
            Node declaration = declarations.get(meant);
            return String.join("\t", kind, "" + file, "" + offsets.get(file)[begin],
                "" + offsets.get(file)[end], parent == null ? "" : "" + parent.number,
                declaration == null ? "" : "" + declaration.number, flags, value, name, type);
        }
    }

    /** javac's kind, ours, and the name. */
    private static final String KINDS =
        "BLOCK block,EMPTY_STATEMENT empty,EXPRESSION_STATEMENT simple,IF if_else if,"
        + "WHILE_LOOP loop while,DO_WHILE_LOOP loop do,FOR_LOOP loop for,ENHANCED_FOR_LOOP loop each,"
        + "SWITCH switch_cases,RETURN jump return,BREAK jump break,CONTINUE jump continue,INT_LITERAL number,"
        + "CHAR_LITERAL character,STRING_LITERAL string,BOOLEAN_LITERAL macro,IDENTIFIER reference,"
        + "MEMBER_SELECT member,ARRAY_ACCESS subscript,METHOD_INVOCATION call,CONDITIONAL_EXPRESSION conditional,"
        + "PARENTHESIZED parentheses,NEW_ARRAY list,NEW_CLASS list,POSTFIX_INCREMENT unary ++,"
        + "PREFIX_INCREMENT unary ++,POSTFIX_DECREMENT unary --,PREFIX_DECREMENT unary --,UNARY_MINUS unary -,"
        + "UNARY_PLUS unary +,LOGICAL_COMPLEMENT unary !,MULTIPLY binary *,DIVIDE binary /,REMAINDER binary %,"
        + "PLUS binary +,MINUS binary -,LESS_THAN binary <,GREATER_THAN binary >,LESS_THAN_EQUAL binary <=,"
        + "GREATER_THAN_EQUAL binary >=,EQUAL_TO binary ==,NOT_EQUAL_TO binary !=,AND binary &,OR binary |,"
        + "CONDITIONAL_AND binary &&,CONDITIONAL_OR binary ||,ASSIGNMENT binary =,PLUS_ASSIGNMENT binary +=,"
        + "MINUS_ASSIGNMENT binary -=,MULTIPLY_ASSIGNMENT binary *=,DIVIDE_ASSIGNMENT binary /=";

    private final Map<String, String[]> kinds = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<int[]> offsets = new ArrayList<>();
    private final Map<Element, Node> declarations = new HashMap<>();
    private final Trees trees;
    private CompilationUnitTree unit;
    private String source;
    private int files;

    private SyntaxReader(Trees trees) {
        this.trees = trees;
        for (String kind : KINDS.split(",")) {
            kinds.put(kind.split(" ")[0], (kind + " ").split(" ", -1));
        }
    }

    /** The words are the folder of the course's sources, and then the student's files. */
    public static void main(String[] words) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        JavacTask task =
            (JavacTask) javac.getTask(null, null, null, List.of("-proc:none", "-sourcepath", words[0]), null,
                javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)
                    .getJavaFileObjects(Arrays.copyOfRange(words, 1, words.length)));
        Iterable<? extends CompilationUnitTree> units = task.parse();
        task.analyze();
        SyntaxReader reader = new SyntaxReader(Trees.instance(task));
        for (CompilationUnitTree unit : units) {
            reader.readUnit(unit);
        }
        StringBuilder table = new StringBuilder();
        for (Node node : reader.nodes) {
            table.append(node.row()).append('\n');
        }
        System.out.write(table.toString().getBytes(StandardCharsets.UTF_8));
        System.out.flush();
    }

    private void readUnit(CompilationUnitTree next) throws IOException {
        unit = next;
        source = unit.getSourceFile().getCharContent(true).toString();
        int[] bytes = new int[source.length() + 1];
        for (int i = 0; i < source.length(); i++) {
            char one = source.charAt(i);
            bytes[i + 1] = bytes[i] + (one < 0x80 ? 1 : one < 0x800 || Character.isSurrogate(one) ? 2 : 3);
        }
        offsets.add(bytes);
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree) {
                readClass(new TreePath(new TreePath(unit), type), null);
            }
        }
        files++;
    }

    private int begin(Tree tree) { return (int) trees.getSourcePositions().getStartPosition(unit, tree); }

    /** Negative for what javac has made up. */
    private int end(Tree tree) { return (int) trees.getSourcePositions().getEndPosition(unit, tree); }

    private Node add(String kind, Tree tree, Node parent) {
        return new Node(kind, begin(tree), end(tree), parent);
    }

    private List<TreePath> partsOf(TreePath path) {
        List<TreePath> parts = new ArrayList<>();
        path.getLeaf().accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree part, Void nothing) {
                if (part != null && end(part) >= 0) {
                    parts.add(new TreePath(path, part));
                }
                return null;
            }
        }, null);
        return parts;
    }

    private static String nameOf(TypeMirror type) {
        return type == null ? "" : type.toString().replace("boolean", "bool").replace("<nulltype>", "null");
    }

    private static String signatureOf(ExecutableElement method) {
        List<String> types = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            types.add(nameOf(parameter.asType()));
        }
        return nameOf(method.getReturnType()) + " (" + String.join(",", types) + ")";
    }

    private Node declare(Node node, Element element) {
        node.name = element.getSimpleName().toString();
        node.type = element instanceof ExecutableElement ? signatureOf((ExecutableElement) element)
                                                         : nameOf(element.asType());
        declarations.put(element, node);
        return node;
    }

    private void readClass(TreePath path, Node parent) {
        Node node = add("other", path.getLeaf(), parent);
        int last = node.begin;
        for (TreePath part : partsOf(path)) {
            Tree member = part.getLeaf();
            if (member instanceof ClassTree) {
                readClass(part, node);
            } else if (member instanceof MethodTree) {
                readMethod(part, node);
            } else if (member instanceof VariableTree) {
                last = readVariable(part, last, node).end;
            }
        }
        addInherited(((TypeElement) trees.getElement(path)).getSuperclass(), node);
    }

    /** A fix may call what the course's classes offer. */
    private void addInherited(TypeMirror base, Node heir) {
        TypeElement type =
            base instanceof DeclaredType ? (TypeElement) ((DeclaredType) base).asElement() : null;
        TreePath path = type == null ? null : trees.getPath(type);
        if (path == null || !path.getCompilationUnit().getSourceFile().getName().startsWith("../")) {
            return;
        }
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind() == ElementKind.METHOD && member.getModifiers().contains(Modifier.PUBLIC)
                && ((ExecutableElement) member).getParameters().isEmpty()) {
                declare(new Node("function", 0, 0, heir), member).flags = "s";
            }
        }
        addInherited(type.getSuperclass(), heir);
    }

    private void readMethod(TreePath path, Node parent) {
        MethodTree method = (MethodTree) path.getLeaf();
        Node node = declare(add("function", method, parent), trees.getElement(path));
        node.name = node.name.replace("<init>", "");
        for (VariableTree parameter : method.getParameters()) {
            if (begin(parameter) > node.begin && end(parameter) >= 0) {
                readVariable(new TreePath(path, parameter), 0, node).flags += "p";
            }
        }
        BlockTree body = method.getBody();
        if (body != null && end(body) >= 0 && canBeWrapped(new TreePath(path, body))) {
            read(new TreePath(path, body), node, true);
        }
    }

    /**
     * A call of another constructor must come first, and a pattern's variable cannot be seen through a
     * switch.
     */
    private boolean canBeWrapped(TreePath body) {
        return !Boolean.TRUE.equals(new TreePathScanner<Boolean, Void>() {
            @Override
            public Boolean scan(Tree tree, Void nothing) {
                boolean isInTheWay = tree != null && end(tree) >= 0
                    && (tree.getKind().name().endsWith("PATTERN")
                        || tree instanceof ExpressionStatementTree
                            && tree.toString().matches("(?s)(this|super)\\(.*"));
                return isInTheWay ? Boolean.TRUE : super.scan(tree, nothing);
            }

            @Override
            public Boolean reduce(Boolean one, Boolean other) {
                return one == null ? other : one;
            }
        }.scan(body, null));
    }

    /** Its span starts at its name, which lies beyond `after`. */
    private Node readVariable(TreePath path, int after, Node parent) {
        VariableTree variable = (VariableTree) path.getLeaf();
        VariableElement element = (VariableElement) trees.getElement(path);
        Matcher name = Pattern
                           .compile("(?<![\\w.$])" + Pattern.quote(variable.getName().toString())
                               + "(?![\\w$])(\\s*\\[\\s*])*(?=\\s*([=,;:(){}]|//|/\\*))")
                           .matcher(source);
        boolean isFound = name.find(Math.max(after, begin(variable)));
        boolean isConstant = element.getConstantValue() != null;
        Node node = declare(
            new Node(element.getKind().isField() && !isConstant ? "field" : "variable",
                isFound ? name.start() : begin(variable), isFound ? name.end() : begin(variable), parent),
            element);
        ExpressionTree value = variable.getInitializer();
        node.flags = isConstant ? "sk" : element.getKind() == ElementKind.ENUM_CONSTANT ? "k" : "";
        if (element.getKind() == ElementKind.ENUM_CONSTANT) {
            for (Tree argument : ((NewClassTree) value).getArguments()) {
                read(new TreePath(new TreePath(path, value), argument), node, true);
            }
        } else if (value != null) {
            node.end = read(new TreePath(path, value), node, !isConstant).end;
        }
        // With a switch around each statement, javac cannot tell that a variable is set just once before it
        // is read.
        int modifier = source.indexOf("final", begin(variable));
        if (value == null && after <= begin(variable) && element.getModifiers().contains(Modifier.FINAL)
            && modifier >= 0 && modifier < node.begin) {
            new Node("loosening", modifier, modifier + "final".length(), null);
        }
        if (value == null && parent.kind.equals("declaration")) {
            new Node("loosening", node.end, node.end, null).name = node.type.equals("bool") ? "=false"
                : element.asType().getKind().isPrimitive()                                  ? "=0"
                                                                                            : "=null";
        }
        return node;
    }

    private void readAll(List<TreePath> parts, Node parent, String declarationKind) {
        Node declaration = null;
        int last = 0;
        for (TreePath part : parts) {
            Tree tree = part.getLeaf();
            if (tree instanceof VariableTree) {
                if (declaration == null || declaration.begin != begin(tree)) {
                    declaration = add(declarationKind, tree, parent);
                }
                declaration.end = end(tree);
                last = readVariable(part, last, declaration).end;
            } else if (tree instanceof CaseTree) {
                readCase(part, parent);
            } else if (tree instanceof StatementTree && !(tree instanceof ClassTree)) {
                readPart(part, parent);
            } else if (tree.getKind() == Tree.Kind.CATCH) {
                readAll(partsOf(part), parent, "other");
            } else if (tree instanceof ExpressionTree && isAValue(part, parent)) {
                readPart(part, parent);
            }
        }
    }

    /** The name of a class is none, unless a member needs it as its object. */
    private boolean isAValue(TreePath path, Node parent) {
        Tree tree = path.getLeaf();
        return parent.kind.equals("member")
            || !(tree instanceof IdentifierTree || tree instanceof MemberSelectTree) || !namesAType(path);
    }

    private boolean namesAType(TreePath path) {
        Element named = trees.getElement(path);
        return named != null && !(named instanceof VariableElement) && !(named instanceof ExecutableElement);
    }

    /** As in C, the statements of a case follow its label. One with an arrow has its body within it. */
    private void readCase(TreePath path, Node parent) {
        List<TreePath> parts = partsOf(path);
        boolean hasArrow = ((CaseTree) path.getLeaf()).getStatements() == null;
        Node label = add("label", path.getLeaf(), parent);
        label.name = hasArrow ? "arrow" : "case";
        for (TreePath part : parts) {
            Tree tree = part.getLeaf();
            if (hasArrow && part == parts.get(parts.size() - 1)) {
                read(part, label, true);
            } else if (tree instanceof StatementTree) {
                label.end = Math.min(label.end, begin(tree));
            }
        }
        parts.removeIf(part -> hasArrow || !(part.getLeaf() instanceof StatementTree));
        readAll(parts, parent, "declaration");
    }

    private void readPart(TreePath path, Node parent) {
        Tree tree = path.getLeaf();
        Tree owner = path.getParentPath().getLeaf();
        boolean isFirst = begin(tree) == parent.begin || parent.kind.equals("unary");
        boolean isWritten =
            isFirst && parent.kind.matches("unary|binary") && parent.name.matches("\\+\\+|--|[-+*/]?=")
            || isFirst && owner.getKind().name().endsWith("_ASSIGNMENT");
        if (owner instanceof ForLoopTree && tree instanceof ExpressionStatementTree
            && tree != ((ForLoopTree) owner).getStatement()) {
            read(partsOf(path).get(0), parent, false);
        } else if (parent.kind.matches("if_else|loop|switch_cases") && tree == conditionOf(owner)) {
            read(tree.getKind() == Tree.Kind.PARENTHESIZED ? partsOf(path).get(0) : path, parent, true)
                .flags += "?";
        } else {
            boolean isValue =
                !isWritten && !parent.kind.equals("simple") && !(isFirst && parent.kind.equals("call"));
            Node node = read(path, parent, isValue || parent.flags.contains("c") && !isFirst);
            if (parent.kind.matches("if_else|loop") && tree instanceof StatementTree) {
                node.flags +=
                    owner instanceof IfTree && tree == ((IfTree) owner).getElseStatement() ? "e" : "b";
            }
        }
    }

    private static Tree conditionOf(Tree owner) {
        return owner instanceof IfTree         ? ((IfTree) owner).getCondition()
            : owner instanceof WhileLoopTree   ? ((WhileLoopTree) owner).getCondition()
            : owner instanceof DoWhileLoopTree ? ((DoWhileLoopTree) owner).getCondition()
            : owner instanceof ForLoopTree     ? ((ForLoopTree) owner).getCondition()
                                               : null;
    }

    private Node read(TreePath path, Node parent, boolean isValue) {
        Tree tree = path.getLeaf();
        String[] kind = kinds.get(tree.getKind().name());
        boolean isExpression = tree instanceof ExpressionTree;
        Node node = add(kind != null ? kind[1]
                : isExpression       ? "other_expression"
                                     : "other_statement",
            tree, parent);
        node.name = kind == null ? "" : kind[2];
        if (isExpression) {
            describe(path, node, isValue);
        }
        List<TreePath> parts = partsOf(path);
        if (tree.getKind() == Tree.Kind.LABELED_STATEMENT) {
            // `continue outer` needs the label right before its loop.
            return readLabelled(parts.get(0), node);
        } else if (tree instanceof LambdaExpressionTree || tree.getKind() == Tree.Kind.MEMBER_REFERENCE) {
            node.flags = "";
            keepCaptured(path);
        } else if (node.kind.equals("switch_cases") && parts.size() > 1) {
            read(partsOf(parts.get(0)).get(0), node, true).flags += "?";
            Node body = new Node("block", begin(parts.get(1).getLeaf()), node.end - 1, node);
            body.flags = "b";
            readAll(parts.subList(1, parts.size()), body, "declaration");
        } else {
            // Statements within a value cannot be wrapped without losing sight of where it is yielded.
            parts.removeIf(part -> isExpression && part.getLeaf() instanceof CaseTree && !yieldsAtOnce(part));
            readAll(parts, node, node.kind.equals("block") ? "declaration" : "other");
        }
        if (isWithinAConstant(parent)) {
            node.flags = "";
        }
        return node;
    }

    private boolean yieldsAtOnce(TreePath label) {
        List<TreePath> parts = partsOf(label);
        return !parts.isEmpty() && ((CaseTree) label.getLeaf()).getStatements() == null
            && parts.get(parts.size() - 1).getLeaf() instanceof ExpressionTree;
    }

    private Node readLabelled(TreePath loop, Node node) {
        for (TreePath part : partsOf(loop)) {
            if (part.getLeaf() instanceof BlockTree) {
                read(part, node, true);
            } else if (part.getLeaf() instanceof VariableTree) {
                readAll(List.of(part), node, "other");
            } else if (part.getLeaf() instanceof ExpressionTree) {
                read(part, node, true);
            }
        }
        return node;
    }

    /** The parts of a constant are constants too. */
    private static boolean isWithinAConstant(Node parent) {
        Node outer = parent;
        while (outer != null && !outer.flags.contains("s")) {
            outer = outer.parent;
        }
        return outer != null;
    }

    private void describe(TreePath path, Node node, boolean isValue) {
        Tree tree = path.getLeaf();
        boolean isAName = tree instanceof IdentifierTree || tree instanceof MemberSelectTree;
        node.type = nameOf(trees.getTypeMirror(path));
        // `{1, 2}` and `super` are no values by themselves.
        boolean standsAlone = source.charAt(node.begin) != '{' && !(isAName && namesAType(path))
            && !(tree instanceof IdentifierTree && tree.toString().equals("super"));
        node.flags = isValue && standsAlone && !node.type.equals("void") ? "c" : "";
        if (isAName) {
            node.name = tree instanceof IdentifierTree ? tree.toString()
                                                       : ((MemberSelectTree) tree).getIdentifier().toString();
            node.meant = trees.getElement(path);
        } else if (tree instanceof LiteralTree) {
            Object value = ((LiteralTree) tree).getValue();
            node.name = value instanceof Boolean ? value.toString() : "";
            node.value = value instanceof Integer ? value.toString()
                : value instanceof Character      ? "" + (int) (Character) value
                                                  : "";
        }
    }

    /** No edit may set a variable that a lambda uses. */
    private void keepCaptured(TreePath lambda) {
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree name, Void nothing) {
                Node variable = declarations.get(trees.getElement(getCurrentPath()));
                if (variable != null && variable.kind.equals("variable")) {
                    variable.flags += "k";
                }
                return null;
            }
        }.scan(lambda, null);
    }
}
