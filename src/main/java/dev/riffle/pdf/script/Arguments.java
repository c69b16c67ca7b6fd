package dev.riffle.pdf.script;

import dev.riffle.model.FieldValue;
import dev.riffle.model.form.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** What a script passes to one of Acrobat's functions. */
final class Arguments {
    private static final int MOST_ITEMS = 50_000;

    /** Acrobat stores this many digits, so that 0.1 and 0.2 make 0.3. */
    private static final MathContext DIGITS = new MathContext(15);

    private final List<@Nullable Object> given;

    Arguments(@Nullable Object[] given) {
        this.given = Arrays.asList(given);
    }

    /** Acrobat's functions also take one object, with the arguments under their names. */
    Arguments named(String... names) {
        return given.size() == 1 && given.get(0) instanceof NativeObject object
                ? new Arguments(Stream.of(names)
                        .map(name -> ScriptableObject.getProperty(object, name))
                        .toArray())
                : this;
    }

    int count() {
        return given.size();
    }

    @Nullable
    Object get(int at) {
        return at < given.size() && !isMissing(given.get(at)) ? given.get(at) : null;
    }

    String text(int at) {
        return textOf(get(at));
    }

    double number(int at) {
        return get(at) == null ? 0 : Context.toNumber(get(at));
    }

    int whole(int at) {
        return (int) number(at);
    }

    boolean flag(int at, boolean otherwise) {
        return get(at) == null ? otherwise : Context.toBoolean(get(at));
    }

    List<String> texts() {
        return IntStream.range(0, count()).mapToObj(this::text).toList();
    }

    /** The items of an array, or a lone value as if it were in one. */
    static List<Object> itemsOf(@Nullable Object value) {
        if (value instanceof NativeArray array) {
            return IntStream.range(0, (int) Math.min(array.getLength(), MOST_ITEMS))
                    .mapToObj(at -> Objects.requireNonNullElse(array.get(at, array), Undefined.instance))
                    .toList();
        }
        return value == null || isMissing(value) ? List.of() : List.of(value);
    }

    /** As a field would hold it. What is no value, such as the result of a division by zero, leaves it empty. */
    static String textOf(@Nullable Object value) {
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue())
                    ? Numbers.stored(new BigDecimal(number.doubleValue(), DIGITS))
                    : "";
        }
        String text = isMissing(value) ? "" : Context.toString(value);
        if (text.length() > FieldValue.LONGEST) {
            throw new IllegalArgumentException("its script made a text that is too long");
        }
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    private static boolean isMissing(@Nullable Object value) {
        return value == null || Undefined.isUndefined(value) || Scriptable.NOT_FOUND.equals(value);
    }
}
