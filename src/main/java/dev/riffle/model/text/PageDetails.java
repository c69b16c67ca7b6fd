package dev.riffle.model.text;

import dev.riffle.model.PageSpace;
import dev.riffle.model.Target;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.mark.Mark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be pointed at on a page. Areas are those of the page as its file shows it. A scan is a page that is mostly pictures, with hardly any visible text. */
public record PageDetails(
        PageSpace space, PageText text, List<Link> links, List<Note> notes, boolean hasMarks, boolean isScan) {
    /** For a page that could not be read. */
    public static final PageDetails NONE =
            new PageDetails(PageSpace.plain(PageSize.LETTER), PageText.NONE, List.of(), List.of(), false, false);

    /** The limit on a page's links, and also on its notes. Any more are left out. */
    public static final int MOST_LINKS = 5000;

    public record Link(Area area, Target target) {}

    /** What an annotation says. The author may be empty. */
    public record Note(Area area, String author, String text) {}

    public Optional<Link> linkAt(double x, double y) {
        return links.stream().filter(link -> link.area().contains(x, y)).findFirst();
    }

    public Optional<Note> noteAt(double x, double y) {
        return notes.stream()
                .filter(note -> note.area().contains(x, y))
                .min(Comparator.comparingDouble(
                        note -> note.area().width() * note.area().height()));
    }

    /** With the comments of marks that were added or changed in the window, which the engine has not seen. */
    public PageDetails with(List<Mark> commented) {
        return new PageDetails(
                space,
                text.with(RawText.asidesOf(commented)),
                links,
                Stream.concat(
                                notes.stream(),
                                commented.stream()
                                        .filter(mark ->
                                                !mark.isReply() && !mark.kind().isText())
                                        .map(mark -> new Note(
                                                mark.figure().box(),
                                                mark.comment().author(),
                                                mark.comment().text())))
                        .toList(),
                hasMarks,
                isScan);
    }

    public PageDetails withLinks(List<Link> more) {
        return new PageDetails(
                space, text, Stream.concat(links.stream(), more.stream()).toList(), notes, hasMarks, isScan);
    }

    /** With the words that were recognised on the page. */
    public PageDetails with(Words words) {
        return new PageDetails(space, text.with(words), links, notes, hasMarks, isScan);
    }

    /** Roughly what it takes in memory. */
    public long bytes() {
        return 1000L
                + 30L * text.chars().length()
                + 200L * links.size()
                + notes.stream()
                        .mapToLong(note -> 200L + 2L * note.text().length())
                        .sum();
    }
}
