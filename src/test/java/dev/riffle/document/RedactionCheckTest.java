package dev.riffle.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.save.Redaction;
import dev.riffle.model.Languages;
import dev.riffle.model.Recognised;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.text.Secrets;
import dev.riffle.testing.Planter;
import dev.riffle.testing.Reader;
import dev.riffle.testing.Scans;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The marks miss on purpose, and the copy must not get its name. */
@EnabledIf(Reader.ARE_PRESENT)
class RedactionCheckTest extends MarkingFixture {
    @ParameterizedTest
    @EnumSource(names = {"NUMBERED_LINES", "SLANTED"})
    void aNameThatIsLeftInTheTextIsRefused(Planter.Way way) throws Exception {
        assertThat(redactBesideTheName(way)).isEqualTo("page 1: redacted text was still in it");
    }

    @ParameterizedTest
    @EnabledIf(Scans.CAN_BE_READ)
    @EnumSource(names = {"PICTURE", "OUTLINES", "WRONG_MAPPING"})
    void aNameThatIsLeftOnlyAsInkIsRefused(Planter.Way way) throws Exception {
        assertThat(redactBesideTheName(way)).containsIgnoringCase("Quillfeather” could still be read");
    }

    /** The search is said to have recognised nothing. */
    private String redactBesideTheName(Planter.Way way) throws Exception {
        open(Planter.write(folder.resolve("planted.pdf"), List.of(way), new Random(3)), "");
        put(mark(MarkKinds.REDACTION, Figure.along(List.of(new Area(0, 0, 0.03, 0.03).corners()), 0), ""));

        Path out = folder.resolve("out.pdf");
        CompletableFuture<String> result = new CompletableFuture<>();

        document.saver()
                .redact(
                        new Redaction(
                                Map.of(Secrets.queryFor(Planter.NAME), Positions.of()),
                                List.of(),
                                Map.of(0, Recognised.nothing(Recognised.Finding.TEXT)),
                                Positions.of(),
                                Positions.of(),
                                Languages.USUAL,
                                false),
                        out,
                        listener(result, risks -> false),
                        report -> {});

        String answer = await(result);
        assertThat(out).doesNotExist();
        return answer;
    }
}
