package dev.riffle.model.form;

import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All of a form's fields that have one name, and so one value.
 *
 * @param hint what the form tells its user about it, which may be empty
 * @param longest how many characters it takes, or 0 for any number
 * @param usual the default value, which a reset gives it
 * @param inFile its properties, unless its value has others
 */
public record Field(
        String name,
        String hint,
        Kind kind,
        Set<Trait> traits,
        int longest,
        FieldValue value,
        List<String> usual,
        FieldProperties inFile,
        Scripts scripts,
        List<Widget> widgets) {
    public static final int MOST = 50_000;

    public Field {
        if (widgets.isEmpty()) {
            throw new IllegalArgumentException("a field has no widget");
        }
    }

    public enum Kind {
        TEXT,
        CHECK_BOX,
        RADIO,
        COMBO,
        LIST,
        BUTTON,
        /** A place for a signature, which has none yet. */
        SIGNATURE,
        SIGNED
    }

    public enum Trait {
        /** By a signer. Not even a script changes it. */
        LOCKED,
        MULTI_LINE,
        PASSWORD,
        /** Each character has a cell. */
        COMB,
        /** A combo box that also takes any text. */
        EDITABLE,
        /** A list of which several options can be chosen. */
        SEVERAL
    }

    /** The JavaScript that checks, calculates and shows its value. Each is empty if there is none. */
    public record Scripts(String keystroke, String validate, String calculate, String format) {
        public static final Scripts NONE = new Scripts("", "", "", "");
        public static final int LONGEST = 1 << 20;
    }

    /**
     * What one widget does.
     *
     * @param down the JavaScript for the mouse button going down, as {@code up} is for its release
     * @param blur the JavaScript for losing the keyboard
     * @param resets the names of the fields that a press resets
     */
    public record Actions(String down, String up, String blur, List<String> resets) {
        public static final Actions NONE = new Actions("", "", "", List.of());
    }

    /**
     * One place where the field is shown.
     *
     * @param page the page's index in its file
     * @param order its place in that page's order for Tab, or -1 if it is off the page
     * @param turn how the page must be turned for its text to be upright
     * @param state the name of the state in which this box is ticked
     * @param export what scripts see as the value of that state
     * @param fontSize in points, or 0 for whatever fits
     * @param alignment 0 for left, 1 for centred and 2 for right
     * @param topIndex the first option that a list shows
     */
    public record Widget(
            int page,
            int order,
            Area area,
            Rotation turn,
            String state,
            String export,
            double fontSize,
            int alignment,
            int topIndex,
            Actions actions) {}

    /** The field as an edit leaves it. */
    public Field with(FieldValue edited) {
        return new Field(name, hint, kind, traits, longest, edited, usual, inFile, scripts, widgets);
    }

    public FieldProperties properties() {
        return value.properties().orElse(inFile);
    }

    public List<FieldProperties.Option> options() {
        return properties().options();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    public boolean isBox() {
        return kind == Kind.CHECK_BOX || kind == Kind.RADIO;
    }

    public boolean isChoice() {
        return kind == Kind.COMBO || kind == Kind.LIST;
    }

    public boolean holdsAValue() {
        return kind != Kind.BUTTON && kind != Kind.SIGNATURE && kind != Kind.SIGNED;
    }

    public boolean isCalculated() {
        return holdsAValue() && !has(Trait.LOCKED) && !scripts.calculate().isEmpty();
    }

    public boolean isUncalculated() {
        return value.status() == FieldValue.Status.UNCALCULATED;
    }

    /** Whether the user may fill it in. A total that could not be worked out can be typed, even if it is read-only. */
    public boolean isOpenToUser() {
        return !has(Trait.LOCKED) && (isUncalculated() || !properties().readOnly());
    }

    public boolean isShown(int widget) {
        List<FieldProperties.Display> displays = properties().displays();
        return widgets.get(widget).order() >= 0
                && widget < displays.size()
                && displays.get(widget).isOnScreen();
    }

    public Format format() {
        return Format.of(scripts.format(), scripts.keystroke());
    }

    /** The indexes of the options that are chosen. */
    public List<Integer> chosen() {
        return Choices.indexesOf(options(), value.items(), value.chosen());
    }

    /** Its items as the user knows them: an option by its label. */
    public List<String> labels() {
        return Choices.labelsOf(options(), value.items(), value.chosen());
    }

    /** Its items as scripts and other programs know them: a box's state by its export value. */
    public List<String> exports() {
        return value.items().stream()
                .map(item -> widgets.stream()
                        .filter(widget -> isBox() && widget.state().equals(item))
                        .map(Widget::export)
                        .findFirst()
                        .orElse(item))
                .toList();
    }

    /** The text that its appearance has. */
    public String shown() {
        String text = value.shown()
                .orElseGet(() -> labels().stream().map(format()::show).collect(Collectors.joining("\n")));
        return has(Trait.PASSWORD) ? "*".repeat(text.length()) : text;
    }

    /** What the form calls it for its user. Many forms only repeat its name there. */
    public Optional<String> label() {
        return Optional.of(hint.strip()).filter(text -> !text.isEmpty() && !text.equals(name));
    }

    /** Its value with other items, each of which is the first option that has it. */
    public FieldValue holding(List<String> items) {
        return value.holding(items, Choices.indexesOf(options(), items, List.of()));
    }

    public FieldValue holding(String text) {
        return holding(text.isEmpty() ? List.of() : List.of(text));
    }

    public FieldValue choosing(Collection<Integer> indexes) {
        List<Integer> kept = indexes.stream()
                .filter(at -> !options().get(at).value().isEmpty())
                .distinct()
                .sorted()
                .toList();
        return value.holding(kept.stream().map(at -> options().get(at).value()).toList(), kept);
    }

    /** The value for what was typed. Throws {@link IllegalArgumentException}, with a sentence for the user, if it has none. */
    public FieldValue reading(String typed) {
        int option =
                options().stream().map(FieldProperties.Option::label).toList().indexOf(typed);
        return option >= 0
                ? choosing(List.of(option))
                : holding(typed.isBlank() && !format().equals(Format.Plain.TEXT) ? "" : format().read(typed));
    }
}
