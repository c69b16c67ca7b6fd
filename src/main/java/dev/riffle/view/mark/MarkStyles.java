package dev.riffle.view.mark;

import dev.riffle.model.Sentences;
import dev.riffle.model.mark.Colour;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKind;
import dev.riffle.model.mark.Ruler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The author's name, and the colour and size last chosen for each kind of mark. All tabs share them, and they are remembered. */
public final class MarkStyles {

    private final Function<String, Optional<String>> read;
    private final BiConsumer<String, String> write;
    private final List<Runnable> onChange = new ArrayList<>();

    /** {@code read} and {@code write} reach an option of the settings by its name. */
    public MarkStyles(Function<String, Optional<String>> read, BiConsumer<String, String> write) {
        this.read = read;
        this.write = write;
    }

    public void addOnChange(Runnable listener) {
        onChange.add(listener);
    }

    public String author() {
        return read.apply("author").orElse(System.getProperty("user.name", ""));
    }

    public void setAuthor(String name) {
        set("author", Sentences.start(Sentences.oneLine(name), Comment.LONGEST_AUTHOR / 2));
    }

    public int colourOf(MarkKind kind) {
        Optional<String> name = read.apply(option(kind, "Colour"));
        if (name.filter(text -> text.matches("#\\p{XDigit}{6}")).isPresent()) {
            return Integer.decode(name.get());
        }
        return Arrays.stream(Colour.values())
                .filter(colour -> name.filter(colour.name()::equalsIgnoreCase).isPresent())
                .findAny()
                .orElse(kind.usualColour())
                .of(kind);
    }

    public void setColour(MarkKind kind, int rgb) {
        set(
                option(kind, "Colour"),
                Colour.giving(rgb, kind)
                        .map(colour -> colour.name().toLowerCase(Locale.ROOT))
                        .orElse(String.format(Locale.ROOT, "#%06x", rgb)));
    }

    /** For a new mark on a page: the chosen size, and more on a large sheet. */
    double sizeOn(Ruler page, MarkKind kind) {
        return page.timesLarger() * sizeOf(kind);
    }

    /** As on a usual sheet. */
    public double sizeOf(MarkKind kind) {
        Optional<String> chosen = read.apply(option(kind, "Size"));
        return kind.sizes().stream()
                .filter(size -> chosen.equals(Optional.of(size.toString())))
                .findAny()
                .orElse(kind.usualSize());
    }

    public void setSize(MarkKind kind, double size) {
        set(option(kind, "Size"), Double.toString(size));
    }

    /** A function that makes marks of a kind, in the colour and name that are set now. It may run on any thread. */
    Function<Figure, Mark> maker(MarkKind kind) {
        int colour = colourOf(kind);
        Comment comment = Comment.by(author());
        return figure -> Mark.create(kind, figure, colour, comment);
    }

    Mark create(MarkKind kind, Figure figure) {
        return maker(kind).apply(figure);
    }

    private void set(String option, String value) {
        write.accept(option, value);
        onChange.forEach(Runnable::run);
    }

    private static String option(MarkKind kind, String what) {
        return kind.name().replace("_", "") + what;
    }
}
