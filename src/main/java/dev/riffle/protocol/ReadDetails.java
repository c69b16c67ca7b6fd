package dev.riffle.protocol;

import dev.riffle.model.Page;
import dev.riffle.model.PageSpace;
import dev.riffle.model.Quad;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.Optional;

/** Asks for a page's text with its boxes, its links and its notes. */
public record ReadDetails(Page.Content page) implements Request<PageDetails> {
    private static final int LONGEST_AUTHOR = 200;
    private static final int LONGEST_NOTE = 4000;

    public static ReadDetails readFrom(WireReader in) throws IOException {
        return new ReadDetails(EditsFormat.readPage(in));
    }

    public static void writeAnswer(WireWriter out, PageDetails details) throws IOException {
        PageSpace space = details.space();
        for (double value : new double[] {
            space.cornerX(), space.cornerY(), space.acrossX(), space.acrossY(), space.downX(), space.downY()
        }) {
            out.real(value);
        }
        out.text(details.text().chars(), PageText.MOST_CHARS);
        for (int at = 0; at < details.text().chars().length(); at++) {
            out.quad(details.text().quad(at));
        }
        out.list(details.links(), link -> {
            out.area(link.area());
            TargetFormat.write(out, Optional.of(link.target()));
        });
        out.list(details.notes(), note -> {
            out.area(note.area());
            out.text(note.author(), LONGEST_AUTHOR);
            out.text(note.text(), LONGEST_NOTE);
        });
        out.flag(details.hasMarks());
        out.flag(details.isScan());
    }

    @Override
    public Command command() {
        return Command.READ_DETAILS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        EditsFormat.write(out, page);
    }

    @Override
    public PageDetails readAnswer(WireReader in) throws IOException {
        PageSpace space = new PageSpace(in.real(), in.real(), in.real(), in.real(), in.real(), in.real());
        String chars = in.text(PageText.MOST_CHARS);
        float[] boxes = new float[Quad.NUMBERS * chars.length()];
        for (int at = 0; at < boxes.length; at++) {
            boxes[at] = in.fraction();
        }
        return new PageDetails(
                space,
                new PageText(chars, boxes),
                in.list(
                        PageDetails.MOST_LINKS,
                        () -> new PageDetails.Link(
                                in.area(),
                                TargetFormat.read(in, page.id().version())
                                        .orElseThrow(() -> new ProtocolException("a link leads nowhere")))),
                in.list(
                        PageDetails.MOST_LINKS,
                        () -> new PageDetails.Note(
                                in.area(),
                                in.line(LONGEST_AUTHOR),
                                in.text(LONGEST_NOTE).replaceAll("\\R", "\n").strip())),
                in.flag(),
                in.flag());
    }
}
