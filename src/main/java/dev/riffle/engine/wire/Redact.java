package dev.riffle.engine.wire;

import dev.riffle.model.Area;
import dev.riffle.model.Words;
import dev.riffle.model.text.Secrets;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Sends as output a copy of a file in which some pages are pictures of themselves, with black areas, and in which no secret
 * is left in any string.
 */
public record Redact(Assemble.Input input, List<Sheet> sheets, Secrets secrets, boolean keepsAttachments)
        implements Request<Boolean> {
    /** A page that is replaced. It gets the words as its invisible text. */
    public record Sheet(Render picture, List<Area> areas, Words words) {}

    public static Redact readFrom(WireReader in, UnaryOperator<Open> locate) throws IOException {
        return new Redact(
                Assemble.Input.readFrom(in, locate),
                in.list(
                        MOST_PAGES,
                        () -> new Sheet(
                                Render.readFrom(in),
                                in.list(Integer.MAX_VALUE, () -> EditsFormat.readArea(in)),
                                EditsFormat.readWords(in))),
                FindSecrets.readFrom(in).secrets(),
                in.flag());
    }

    @Override
    public Command command() {
        return Command.REDACT;
    }

    @Override
    public long newBytes() {
        return sheets.stream()
                .mapToLong(sheet -> 3 * sheet.picture().raster().bounds().area())
                .sum();
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        input.writeTo(out);
        out.list(sheets, sheet -> {
            sheet.picture().writeTo(out);
            out.list(sheet.areas(), area -> EditsFormat.write(out, area));
            EditsFormat.write(out, sheet.words());
        });
        new FindSecrets(secrets).writeTo(out);
        out.flag(keepsAttachments);
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
