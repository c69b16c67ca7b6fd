package dev.riffle.model.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrimTest {
    private static final Area LEFT_PAGE = new Area(0.3, 0.1, 0.9, 0.9);
    private static final Area RIGHT_PAGE = new Area(0.1, 0.1, 0.7, 0.9);

    private final Trim trim = Trim.of(
            PageSize.LETTER,
            IntStream.range(0, 12)
                    .boxed()
                    .collect(Collectors.toMap(
                            index -> index,
                            index -> index == 0 ? Area.WHOLE : index % 2 == 0 ? RIGHT_PAGE : LEFT_PAGE)));

    @Test
    void facingPagesAndShortOnesAreEquallyWideWhateverTheCoverIs() {
        List<Area> crops = List.of(
                cropOf(2, RIGHT_PAGE),
                cropOf(3, LEFT_PAGE),
                cropOf(4, new Area(0.4, 0.4, 0.5, 0.45)),
                cropOf(4, new Area(0.35, 0.1, 0.9, 0.5)));

        assertThat(crops).allSatisfy(crop -> assertThat(crop.width()).isCloseTo(0.6 + 20 / 612.0, within(1e-9)));
    }

    @Test
    void noContentIsEverCutOff() {
        Random random = new Random(1);
        for (int index = 0; index < 500; index++) {
            Area content = Area.at(random.nextDouble(), random.nextDouble())
                    .union(Area.at(random.nextDouble(), random.nextDouble()));

            assertThat(cropOf(index, content)).matches(crop -> crop.contains(content) && Area.WHOLE.contains(crop));
        }
    }

    private Area cropOf(int index, Area content) {
        return trim.applyTo(new Page(new PageId(1, index), PageSize.LETTER, ""), Optional.of(content))
                .crop();
    }
}
