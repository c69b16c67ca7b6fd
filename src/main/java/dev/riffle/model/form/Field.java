package dev.riffle.model.form;

import dev.riffle.model.Sentences;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.util.List;
import java.util.Set;

/**
 * All of a form's fields that have one name, and so one value.
 *
 * @param hint what the form tells its user about it, which may be empty
 * @param longest how many characters it takes, or 0 for any number
 * @param value as the file has it
 * @param usual the default value, which a reset gives it
 * @param resets for a reset button, the names of the fields that it resets
 */
public record Field(
        String name,
        String hint,
        Kind kind,
        Set<Trait> traits,
        int longest,
        List<Option> options,
        List<String> value,
        List<String> usual,
        Scripts scripts,
        List<String> resets,
        List<Widget> widgets) {
    public static final int MOST = 50_000;

    public enum Kind {
        TEXT,
        CHECK_BOX,
        RADIO,
        COMBO,
        LIST,
        RESET,
        /** One that would submit the form, or run a script. */
        BUTTON,
        /** A place for a signature, which has none yet. */
        SIGNATURE
    }

    public enum Trait {
        READ_ONLY,
        MULTI_LINE,
        PASSWORD,
        /** Each character has a cell. */
        COMB,
        /** A combo box that also takes any text. */
        EDITABLE,
        /** A list of which several options can be chosen. */
        SEVERAL
    }

    public enum Computed {
        NEVER,
        /** By a standard helper, whose work Riffle does. */
        BY_HELPER,
        BY_SCRIPT
    }

    public record Option(String value, String label) {}

    /** The JavaScript that would show, check and compute its value. Each is empty if there is none, and none is ever run. */
    public record Scripts(String format, String validate, String calculate, Computed computed) {
        public static final int LONGEST = 16_000;

        public Scripts(String format, String validate, String calculate) {
            this(
                    format,
                    validate,
                    calculate,
                    StandardCall.isBlank(calculate)
                            ? Computed.NEVER
                            : Calculation.of(calculate).isPresent() ? Computed.BY_HELPER : Computed.BY_SCRIPT);
        }
    }

    /**
     * One place where the field is shown.
     *
     * @param page the page's index in its file
     * @param order its place in that page's order for Tab, or -1 if it is hidden
     * @param turn how the page must be turned for its text to be upright
     * @param state the value that ticks this box
     * @param fontSize in points, or 0 for whatever fits
     * @param alignment 0 for left, 1 for centred and 2 for right
     */
    public record Widget(int page, int order, Area area, Rotation turn, String state, double fontSize, int alignment) {}

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isBox() {
        return kind == Kind.CHECK_BOX || kind == Kind.RADIO;
    }

    public boolean holdsAValue() {
        return kind != Kind.RESET && kind != Kind.BUTTON && kind != Kind.SIGNATURE;
    }

    /** Whether its value is computed by a script that Riffle cannot carry out. */
    public boolean needsScript() {
        return holdsAValue() && scripts.computed() == Computed.BY_SCRIPT;
    }

    /**
     * Whether the user may fill it in. A field that needs a script can always be typed into, even if it is read-only.
     */
    public boolean isOpenToUser() {
        return needsScript() || (!has(Trait.READ_ONLY) && scripts.computed() != Computed.BY_HELPER);
    }

    public Format format() {
        return Format.of(scripts.format());
    }

    public String labelOf(String item) {
        return labelAmong(options, item);
    }

    /** An item that is not among the options is its own label. */
    public static String labelAmong(List<Option> options, String item) {
        return options.stream()
                .filter(option -> option.value().equals(item))
                .map(Option::label)
                .findFirst()
                .orElse(item);
    }

    /** Its hint or its name in quotation marks, for use in a message. */
    public String title() {
        return "“" + Sentences.start(hint.isBlank() ? name : hint, 60) + "”";
    }

    /** The value for what was typed. Throws {@link IllegalArgumentException}, with a reason for people, if the form would refuse it. */
    public List<String> read(String typed) {
        if (typed.isEmpty() || (typed.isBlank() && !(format() instanceof Format.Plain))) {
            return List.of();
        }
        String value = options.stream()
                .filter(option -> option.label().equals(typed))
                .map(Option::value)
                .findFirst()
                .orElseGet(() -> format().read(typed));
        Range.of(scripts.validate()).ifPresent(range -> range.require(value));
        return List.of(value);
    }
}
