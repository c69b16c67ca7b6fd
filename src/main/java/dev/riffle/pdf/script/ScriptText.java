package dev.riffle.pdf.script;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Symbol;

/** A script that has been parsed, and is never run. Text can be put around its parts. */
public final class ScriptText {
    /** Of several at one offset, those that end a part come first, from the inside out. */
    private record Insertion(int offset, int order, String text) {}

    private final String source;
    private final AstRoot root;
    private final List<Insertion> insertions = new ArrayList<>();

    private ScriptText(String source, AstRoot root) {
        this.source = source;
        this.root = root;
    }

    /** Empty if it is no JavaScript that Rhino knows. */
    public static Optional<ScriptText> of(String source) {
        CompilerEnvirons language = new CompilerEnvirons();
        language.setLanguageVersion(Context.VERSION_ES6);

        try {
            return Optional.of(new ScriptText(source, new Parser(language).parse(source, "script", 1)));
        } catch (RhinoException | StackOverflowError unreadable) {
            return Optional.empty();
        }
    }

    /** The functions and variables that it gives to other scripts, with those that it only assigns. */
    public Set<String> declared() {
        Set<String> names =
                root.getSymbols().stream().map(Symbol::getName).collect(Collectors.toCollection(HashSet::new));
        forEach(node -> {
            if (node instanceof Assignment assignment && assignment.getEnclosingFunction() == null) {
                if (assignment.getLeft() instanceof Name name) {
                    names.add(name.getIdentifier());
                } else if (assignment.getLeft() instanceof PropertyGet own
                        && own.getTarget().getType() == Token.THIS
                        && assignment.getRight() instanceof FunctionNode) {
                    names.add(own.getProperty().getIdentifier());
                }
            }
        });
        return names;
    }

    /** Visits each part before those within it. */
    void forEach(Consumer<AstNode> visit) {
        root.visit(node -> {
            visit.accept(node);
            return true;
        });
    }

    String textOf(AstNode part) {
        return source.substring(part.getAbsolutePosition(), part.getAbsolutePosition() + part.getLength());
    }

    void surround(AstNode part, String before, String after) {
        insert(part, 0, before);
        insertions.add(new Insertion(part.getAbsolutePosition() + part.getLength(), -insertions.size(), after));
    }

    void insert(AstNode part, int offset, String text) {
        insertions.add(new Insertion(part.getAbsolutePosition() + offset, insertions.size(), text));
    }

    /** With all that has been put in. */
    String result() {
        StringBuilder result = new StringBuilder();
        int from = 0;
        for (Insertion next : insertions.stream()
                .sorted(Comparator.comparingInt(Insertion::offset).thenComparingInt(Insertion::order))
                .toList()) {
            result.append(source, from, next.offset()).append(next.text());
            from = next.offset();
        }
        return result.append(source, from, source.length()).toString();
    }
}
