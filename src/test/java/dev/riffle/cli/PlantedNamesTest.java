package dev.riffle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Judge;
import dev.riffle.testing.Planter;
import dev.riffle.testing.Scans;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dplanted.seeds=50} tries more files, and {@code -Dplanted.first} other ones. */
@EnabledIf(Scans.CAN_BE_READ)
class PlantedNamesTest extends CommandFixture {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("planted.seeds", 1))
                .map(seed -> seed + Long.getLong("planted.first", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @Timeout(300)
    void noOtherProgramFindsANameHoweverItWasPlanted(long seed) throws Exception {
        Random random = new Random(seed);
        List<Planter.Way> ways = new ArrayList<>(List.of(Planter.Way.values()));
        random.ints(3, 0, ways.size()).forEach(again -> ways.add(ways.get(again)));
        Collections.shuffle(ways, random);
        Path file = Planter.write(folder.resolve("planted.pdf"), ways, random);
        Path out = folder.resolve("out.pdf");

        Result result = riffle("redact", file, "--text", Planter.NAME, "--out", out);

        assertThat(result.status()).as("%s in %s", result, ways).isZero();
        assertThat(Judge.tracesIn(out, Planter.TRACE)).as("%s", ways).isEmpty();
        assertThat(riffle("find", out, Planter.PLAIN).out().lines())
                .as("%s", ways)
                .hasSameSizeAs(riffle("find", file, Planter.PLAIN).out().lines().toList());
    }

    @Test
    void theJudgeSeesANameThatIsOnlyInk() throws Exception {
        assertThat(Judge.tracesIn(
                        Planter.write(folder.resolve("ink.pdf"), List.of(Planter.Way.OUTLINES), new Random(1)),
                        Planter.TRACE))
                .isNotEmpty();
    }
}
