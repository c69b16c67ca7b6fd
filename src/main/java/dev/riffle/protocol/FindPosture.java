package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.Languages;
import dev.riffle.model.scan.Posture;
import java.io.IOException;
import java.util.Optional;

/** Asks what would set a page upright. Tesseract reads a few of its lines. */
public record FindPosture(ScannedPage page, Languages languages) implements Request<FindPosture.Found> {
    /**
     * The answer.
     *
     * @param posture empty unless some words could be read. Only a scan gets a tilt.
     * @param hasAnnotations of any kind, also links and fields
     */
    public record Found(Optional<Posture> posture, boolean isBlank, boolean hasAnnotations) {}

    private static final Codec<Posture> POSTURE =
            record(f -> new Posture(f.get(PageCodecs.TURN, Posture::turn), f.get(Codec.REAL, Posture::tilt)));

    public static final Codec<FindPosture> CODEC = record(f -> new FindPosture(
            f.get(ScannedPage.CODEC, FindPosture::page), f.get(Recognise.LANGUAGES, FindPosture::languages)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<FindPosture.Found> answer() {
        return record(f -> new Found(
                f.get(POSTURE.optional(), Found::posture),
                f.get(Codec.FLAG, Found::isBlank),
                f.get(Codec.FLAG, Found::hasAnnotations)));
    }
}
