package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CompressedPixelsTest {
    private static final int WHITE = 0xFFFFFFFF;

    @Property(tries = 300)
    void unpackingGivesEveryPixelBack(
            @ForAll @IntRange(min = 1, max = 90) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[] argb = new int[width * height];
        for (int at = 0; at < argb.length; ) {
            int end = Math.min(argb.length, at + 1 + random.nextInt(70));
            int flat = random.nextBoolean() ? grey(random) : random.nextInt();
            int kind = random.nextInt(3);
            for (; at < end; at++) {
                argb[at] = kind == 0 ? flat : kind == 1 ? grey(random) : random.nextInt();
            }
        }

        assertThat(CompressedPixels.of(width, height, argb).expand().argb()).isEqualTo(argb);
    }

    @Test
    void blackInkOnPaperTakesAFractionOfItsPixelsEvenBesideAColouredWord() {
        int[] argb = new int[512 * 256];
        Arrays.fill(argb, WHITE);
        Random random = new Random(1);
        for (int at = 0; at < argb.length / 2; at++) {
            argb[at] = grey(random);
        }
        argb[7] = 0xFF0000FF;

        assertThat(CompressedPixels.of(512, 256, argb).bytes()).isLessThan(argb.length * Integer.BYTES / 6);
    }

    private static int grey(Random random) {
        return 0xFF000000 | random.nextInt(256) * 0x010101;
    }
}
