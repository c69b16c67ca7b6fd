package dev.riffle.pdf.objects;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Dictionaries;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;

class TreesTest {
    @Test
    void aTreeWithALoopGivesEachEntryOnce() throws Exception {
        COSDictionary tree = Dictionaries.of("/Kids[<</Names[(b)2]>><</Names[(a)1(odd)]>>]");
        tree.getCOSArray(COSName.KIDS).add(tree);

        assertThat(Trees.names(tree).keySet()).containsExactly("a", "b");
        assertThat(Trees.namedValues(tree)).containsExactly(COSInteger.TWO, COSInteger.ONE);
    }

    @Test
    void aLongTreeIsSplitIntoKidsThatNameTheirLimits() {
        NavigableMap<Integer, COSBase> entries = new TreeMap<>();
        IntStream.rangeClosed(1, 9000).forEach(key -> entries.put(key, COSInteger.get(-key)));

        COSDictionary tree = Trees.numberTreeOf(entries);

        assertThat(Cos.dictionaries(tree, COSName.KIDS))
                .extracting(kid -> kid.getCOSArray(COSName.LIMITS).toCOSNumberIntegerList())
                .containsExactly(List.of(1, 4000), List.of(4001, 8000), List.of(8001, 9000));
        assertThat(Trees.numberTree(tree)).isEqualTo(entries);
    }
}
