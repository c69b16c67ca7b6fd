package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.compare.Alignment;
import dev.riffle.model.compare.Fingerprint;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class AlignmentTest {
    @Test
    void anInsertedPageShiftsTheRestWithoutUnpairingThem() {
        assertThat(align("a b c d", "a x b c d")).isEqualTo("0=0 +1 1=2 2=3 3=4");
        assertThat(align("a b c d", "a c d")).isEqualTo("0=0 -1 2=1 3=2");
    }

    @Test
    void identicalPagesArePairedInOrder() {
        assertThat(align("a a b a", "a a a")).isEqualTo("0=0 1=1 -2 3=2");
    }

    @Test
    void pagesThatAllDifferALittleArePairedByLikeness() {
        assertThat(align("a b c", "x A B C")).isEqualTo("+0 0=1 1=2 2=3");
    }

    @Test
    void aRewrittenPageIsPairedWithTheOneInItsPlace() {
        assertThat(align("a b c", "a x c")).isEqualTo("0=0 1=1 2=2");
        assertThat(align("a b c", "a x y c").split(" ", -1)).containsExactlyInAnyOrder("0=0", "-1", "+1", "+2", "2=3");
    }

    /** A capital is the small letter's page with a small change. */
    private static String align(String before, String after) {
        return Alignment.of(prints(before), prints(after)).stream()
                .map(pair -> pair.before() < 0
                        ? "+" + pair.after()
                        : pair.after() < 0 ? "-" + pair.before() : pair.before() + "=" + pair.after())
                .collect(Collectors.joining(" "));
    }

    private static List<Fingerprint> prints(String pages) {
        return pages.chars()
                .filter(Character::isLetter)
                .mapToObj(page -> new Fingerprint(page, new SplittableRandom(Character.toLowerCase(page)).nextLong()))
                .toList();
    }
}
