package dev.riffle.pdf.script;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Gives a JavaScript object its properties and functions. They are lambdas, so no script ever holds a Java object. */
record Members(Scriptable scope, ScriptableObject object) {
    interface Answering {
        @Nullable
        Object call(Arguments given);
    }

    /** A new, plain object. */
    static Members in(Scriptable scope) {
        return new Members(scope, (ScriptableObject) Context.getCurrentContext().newObject(scope));
    }

    /** A new object that is a property of this one. */
    Members child(String name) {
        Members child = in(scope);
        put(name, child.object());
        return child;
    }

    Scriptable array(List<?> items) {
        return Context.getCurrentContext().newArray(scope, items.toArray(new Object[0]));
    }

    void put(String name, @Nullable Object value) {
        ScriptableObject.putProperty(object, name, value);
    }

    Object get(String name) {
        return Objects.requireNonNullElse(ScriptableObject.getProperty(object, name), Undefined.instance);
    }

    void property(String name, Supplier<Object> getter, Consumer<Object> setter) {
        object.defineProperty(
                name,
                getter,
                value -> setter.accept(Objects.requireNonNullElse(value, Undefined.instance)),
                ScriptableObject.EMPTY);
    }

    /** Setting it does nothing. */
    void property(String name, Supplier<Object> getter) {
        property(name, getter, ignored -> {});
    }

    void function(String name, Answering body) {
        put(name, new LambdaFunction(scope, name, 0, (context, where, self, given) -> body.call(new Arguments(given))));
    }

    void procedure(String name, Consumer<Arguments> body) {
        function(name, given -> {
            body.accept(given);
            return Undefined.instance;
        });
    }

    /** For functions that have nothing to do here. The names have spaces between them. */
    void idle(String names) {
        Stream.of(names.split(" ", -1)).forEach(name -> procedure(name, given -> {}));
    }
}
