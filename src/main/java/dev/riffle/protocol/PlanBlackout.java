package dev.riffle.protocol;

import dev.riffle.model.PageId;
import dev.riffle.model.PageSize;
import dev.riffle.model.Quad;
import dev.riffle.model.Words;
import dev.riffle.model.redact.Blackout;
import dev.riffle.model.text.PageText;
import java.io.IOException;
import java.util.List;

/**
 * Asks how a page is to be rebuilt.
 *
 * @param size that of the page as its file shows it
 * @param recognised words that its text lacks
 */
public record PlanBlackout(PageId page, PageSize size, List<Quad> marks, Words recognised)
        implements Request<Blackout> {
    static final int MOST_QUADS = 1 << 20;

    public static PlanBlackout readFrom(WireReader in) throws IOException {
        return new PlanBlackout(in.page(0), in.size(), in.list(MOST_QUADS, in::quad), EditsFormat.readWords(in));
    }

    public static void writeAnswer(WireWriter out, Blackout blackout) throws IOException {
        out.list(blackout.black(), out::quad);
        out.list(blackout.white(), out::quad);
        EditsFormat.write(out, blackout.left());
        out.list(blackout.covered(), phrase -> out.text(phrase, PageText.MOST_CHARS));
        out.flag(blackout.wasRecognised());
    }

    static Blackout readBlackout(WireReader in) throws IOException {
        return new Blackout(
                in.list(MOST_QUADS, in::quad),
                in.list(MOST_QUADS, in::quad),
                EditsFormat.readWords(in),
                in.list(MOST_QUADS, () -> in.line(PageText.MOST_CHARS)),
                in.flag());
    }

    @Override
    public Command command() {
        return Command.PLAN_BLACKOUT;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.number(page.index());
        out.size(size);
        out.list(marks, out::quad);
        EditsFormat.write(out, recognised);
    }

    @Override
    public Blackout readAnswer(WireReader in) throws IOException {
        return readBlackout(in);
    }
}
