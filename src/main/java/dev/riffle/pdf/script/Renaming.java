package dev.riffle.pdf.script;

import dev.riffle.model.form.Format;
import dev.riffle.model.form.StandardCall;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.StringLiteral;

/**
 * Rewrites one form's scripts for a file that has other forms too, so that in any viewer they reach only their own fields and
 * functions. A name that is a literal is changed in place. For the others, the scripts call those of {@link #functions}.
 */
public final class Renaming {
    private static final Set<String> LISTING = Set.of("numFields", "getNthFieldName");
    private static final Pattern QUOTED_CALL = Pattern.compile("\\bgetField(?=\\s*\\()");

    private final String prefix;
    private final String suffix;
    private final List<String> names;
    private final Set<String> clashing;
    private boolean needsFunctions;

    /**
     * @param tag a word that no other form of the file has
     * @param isBeneathTag whether the form's fields have been put beneath a field of that name
     * @param names those of its fields, as its scripts know them
     * @param clashing its functions and variables that another form declares too
     */
    public Renaming(String tag, boolean isBeneathTag, List<String> names, Set<String> clashing) {
        prefix = isBeneathTag ? tag + "." : "";
        suffix = "_" + tag;
        this.names = names;
        this.clashing = clashing;
    }

    /** Empty for a script that cannot be read. */
    public Optional<String> rewritten(String script) {
        if (Format.of(script).isPresent()) {
            return Optional.of(script);
        }
        return ScriptText.of(script)
                .map(text -> {
                    text.forEach(node -> rewrite(node, text));
                    return text.result();
                })
                .filter(result -> result.equals(script) || ScriptText.of(result).isPresent());
    }

    /** The document's script that the rewritten ones need, if they need one. */
    public Optional<String> functions() {
        return Optional.of("""
                var doc%1$s = this;
                var fields%1$s = [%3$s];
                var numFields%1$s = fields%1$s.length;
                function getNthFieldName%1$s(index) { return fields%1$s[index]; }
                function getField%1$s(name) { return doc%1$s.getField(%2$s + name); }
                function ownName%1$s(name) {
                  return typeof name == "string" && name.indexOf(%2$s) == 0 ? name.substring(%2$s.length) : name;
                }
                function fullNames%1$s(list) {
                  var names = !list ? fields%1$s : typeof list == "string" ? list.split(/, */) : list, full = [];
                  for (var at = 0; at < names.length; at++) full.push(%2$s + names[at]);
                  return full;
                }
                """.formatted(
                                suffix,
                                StandardCall.quoted(prefix),
                                names.stream().map(StandardCall::quoted).collect(Collectors.joining(", "))))
                .filter(any -> needsFunctions);
    }

    private void rewrite(AstNode node, ScriptText text) {
        if (node instanceof Name name
                && isGlobal(name)
                && (clashing.contains(name.getIdentifier()) || LISTING.contains(name.getIdentifier()))) {
            needsFunctions |= LISTING.contains(name.getIdentifier());
            text.surround(name, "", suffix);
        } else if (node instanceof FunctionCall call) {
            rewriteCall(call, text);
        } else if (node instanceof PropertyGet property && !prefix.isEmpty() && isNameOfField(property)) {
            callWith("ownName", property, text);
        } else if (node instanceof StringLiteral code && !prefix.isEmpty()) {
            // Scripts pass code to eval and to timers.
            QUOTED_CALL.matcher(text.textOf(code)).results().forEach(call -> {
                needsFunctions = true;
                text.insert(code, call.end(), suffix);
            });
        }
    }

    private void rewriteCall(FunctionCall call, ScriptText text) {
        String function = (call.getTarget() instanceof PropertyGet method ? method.getProperty() : call.getTarget())
                        instanceof Name name
                ? name.getIdentifier()
                : "";
        List<AstNode> arguments = call.getArguments();
        if (function.equals("resetForm") && arguments.isEmpty()) {
            needsFunctions = true;
            text.insert(call, call.getLength() - 1, "fullNames" + suffix + "()");
        } else if (prefix.isEmpty() || arguments.isEmpty()) {
            return;
        } else if (function.equals("getField") && arguments.get(0) instanceof StringLiteral name) {
            text.insert(name, 1, prefix);
        } else if (function.equals("getField")) {
            text.surround(arguments.get(0), StandardCall.quoted(prefix) + " + (", ")");
        } else if (function.equals("resetForm") || (function.equals("AFSimple_Calculate") && arguments.size() > 1)) {
            rewriteList(arguments.get(function.equals("resetForm") ? 0 : 1), text);
        }
    }

    private void rewriteList(AstNode list, ScriptText text) {
        List<AstNode> items = list instanceof ArrayLiteral array
                ? array.getElements()
                : list instanceof NewExpression array ? array.getArguments() : List.of(list);
        if (items.stream()
                .allMatch(item ->
                        item instanceof StringLiteral name && !name.getValue().contains(","))) {
            items.forEach(name -> text.insert(name, 1, prefix));
        } else {
            callWith("fullNames", list, text);
        }
    }

    private void callWith(String function, AstNode argument, ScriptText text) {
        needsFunctions = true;
        text.surround(argument, function + suffix + "(", ")");
    }

    /** A property counts if it is the document's. */
    @SuppressWarnings("ReferenceEquality") // Nodes are equal only to themselves.
    private static boolean isGlobal(Name name) {
        if (name.getParent() instanceof PropertyGet property && property.getProperty() == name) {
            return property.getTarget().getType() == Token.THIS || LISTING.contains(name.getIdentifier());
        }
        return !(name.getParent() instanceof ObjectProperty entry && entry.getKey() == name);
    }

    @SuppressWarnings("ReferenceEquality") // Nodes are equal only to themselves.
    private static boolean isNameOfField(PropertyGet property) {
        return Set.of("name", "targetName").contains(property.getProperty().getIdentifier())
                && !(property.getParent() instanceof Assignment assignment && assignment.getLeft() == property);
    }
}
