package dev.riffle.model.text;

import dev.riffle.model.Gap;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Puts lines that have right-to-left writing into the order that they are read in. A PDF says only where each glyph
 * lies. PDFium reverses the letters of each word, wrongly including those inside a ligature, but not the order of the
 * words.
 */
public final class BidiOrder {
    /** Where a character starts and ends along its line, from left to right as the line is read upright. */
    private record Extent(double from, double to) {
        double middle() {
            return (from + to) / 2;
        }
    }

    private enum Kind {
        LEFT_TO_RIGHT,
        RIGHT_TO_LEFT,
        NUMBER,
        NEUTRAL
    }

    /** Characters that stay together: a ligature's letters, or a letter and its marks. */
    private record Cluster(List<Integer> offsets, Extent extent) {}

    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";
    private static final String WITHIN_NUMBERS = ".,:/-\u066B\u066C";

    /** PDFium spells these ligatures out itself, and rightly: lam with an alef, and the name of God. */
    private static final Pattern SPELT_RIGHTLY =
            Pattern.compile("\u0644[\u0622\u0623\u0625\u0627].?|\u0627\u0644\u0644\u0647");

    /** The offsets of the characters that are read from right to left. */
    private final BitSet backwards = new BitSet();

    private final String chars;
    private final IntFunction<Extent> extents;

    private BidiOrder(String chars, IntFunction<Extent> extents) {
        this.chars = chars;
        this.extents = extents;
    }

    /** Most text has nothing to put in order, and this tells so quickly. */
    public static boolean isNeededIn(CharSequence text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= '\u0590' && kindOf(text.charAt(at)) == Kind.RIGHT_TO_LEFT) {
                return true;
            }
        }
        return false;
    }

    /** The same characters with their quads. Those of each line are given with its words from left to right. The tags, one for each character, are moved with them. */
    public static PageText of(PageText text, int[] tags) {
        String chars = text.chars();
        int[] offsets = IntStream.range(0, chars.length()).toArray();
        char[] ordered = chars.toCharArray();
        for (MatchResult line : Pattern.compile("[^\r\n\t\f" + Gap.HYPHEN + RawText.LAYER + "]+")
                .matcher(chars)
                .results()
                .filter(found -> isNeededIn(found.group()))
                .toList()) {
            Quad whole = text.quads(new Span(line.start(), line.end())).stream()
                    .findFirst()
                    .orElse(Quad.of(Area.WHOLE));
            BidiOrder order = new BidiOrder(chars, offset -> {
                Area place = whole.placeOf(text.quad(offset));
                return new Extent(place.left(), place.right());
            });
            int at = line.start();
            for (int offset : order.ofLine(line.start(), line.end())) {
                ordered[at] = chars.charAt(offset);
                offsets[at++] = offset;
            }
            faceBrackets(ordered, line.start(), line.end(), place -> order.backwards.get(offsets[place]));
        }
        int[] before = tags.clone();
        IntStream.range(0, offsets.length).forEach(at -> tags[at] = before[offsets[at]]);
        return PageText.of(new String(ordered), at -> text.quad(offsets[at]));
    }

    private List<Integer> ofLine(int start, int end) {
        List<Cluster> seen = asSeen(start, end);
        Cluster[] read = seen.toArray(Cluster[]::new);
        byte[] levels = levelsOf(kindsOf(seen));
        IntStream.range(0, read.length)
                .filter(at -> levels[at] % 2 == 1)
                .forEach(at -> read[at].offsets().forEach(backwards::set));
        Bidi.reorderVisually(levels, 0, read, 0, read.length);
        return Arrays.stream(read)
                .flatMap(cluster -> cluster.offsets().stream())
                .toList();
    }

    /** From left to right. */
    private List<Cluster> asSeen(int start, int end) {
        List<Cluster> seen = new ArrayList<>();
        for (int at = start, wordStart = start; at <= end; at++) {
            if (at == end || chars.charAt(at) == ' ') {
                if (at > wordStart) {
                    seen.addAll(clustersOf(wordStart, at));
                }
                if (at < end) {
                    seen.add(new Cluster(List.of(at), new Extent(0, 0)));
                }
                wordStart = at + 1;
            }
        }
        return seen;
    }

    private List<Cluster> clustersOf(int start, int end) {
        List<Cluster> clusters = new ArrayList<>();
        List<Integer> marks = new ArrayList<>();
        for (int at = start; at < end; at++) {
            Cluster last = clusters.isEmpty() ? null : clusters.get(clusters.size() - 1);
            Extent extent = extents.apply(at);
            if (Character.getType(chars.charAt(at)) == Character.NON_SPACING_MARK) {
                marks.add(at);
            } else if (last != null && last.extent().equals(extent)) {
                last.offsets().add(at);
            } else {
                clusters.add(new Cluster(new ArrayList<>(List.of(at)), extent));
            }
        }
        if (clusters.isEmpty()) {
            return List.of(new Cluster(marks, extents.apply(start)));
        }
        clusters.stream().filter(this::isTurnedRound).forEach(ligature -> Collections.reverse(ligature.offsets()));
        for (int mark : marks) {
            double place = extents.apply(mark).middle();
            Collections.min(
                            clusters,
                            Comparator.comparingDouble(
                                    base -> Math.abs(base.extent().middle() - place)))
                    .offsets()
                    .add(mark);
        }
        clusters.sort(Comparator.comparingDouble(cluster -> cluster.extent().middle()));
        return clusters;
    }

    private boolean isTurnedRound(Cluster ligature) {
        String letters = ligature.offsets().stream()
                .map(offset -> String.valueOf(chars.charAt(offset)))
                .collect(Collectors.joining());
        return kindOf(letters.charAt(0)) == Kind.RIGHT_TO_LEFT
                && !SPELT_RIGHTLY.matcher(letters).matches();
    }

    private Kind[] kindsOf(List<Cluster> seen) {
        Kind[] kinds = seen.stream()
                .map(cluster -> kindOf(chars.charAt(cluster.offsets().get(0))))
                .toArray(Kind[]::new);
        for (int at = 1; at < kinds.length; at++) {
            char sign = chars.charAt(seen.get(at).offsets().get(0));
            boolean between =
                    WITHIN_NUMBERS.indexOf(sign) >= 0 && at + 1 < kinds.length && kinds[at + 1] == Kind.NUMBER;
            if (kinds[at - 1] == Kind.NUMBER && (between || sign == '%')) {
                kinds[at] = Kind.NUMBER;
            }
        }
        return kinds;
    }

    /** As the Unicode bidirectional algorithm would have given them. A number goes with the word that is read before it. */
    private static byte[] levelsOf(Kind[] kinds) {
        Kind line = directionOf(kinds);
        Kind[] resolved = kinds.clone();
        for (int at = 0; at < kinds.length; at++) {
            if (kinds[at] == Kind.NUMBER) {
                resolved[at] = nearestWriting(kinds, at, line == Kind.LEFT_TO_RIGHT ? 1 : -1, line);
            }
        }
        byte[] levels = new byte[kinds.length];
        for (int at = 0; at < kinds.length; at++) {
            Kind left = nearestWriting(resolved, at, -1, line);
            boolean backwards = (left == nearestWriting(resolved, at, 1, line) ? left : line) == Kind.RIGHT_TO_LEFT;
            levels[at] = (byte) (backwards ? (kinds[at] == Kind.NUMBER ? 2 : 1) : (line == Kind.RIGHT_TO_LEFT ? 2 : 0));
        }
        return levels;
    }

    /** A line's direction: that of its two ends if they agree, or else that of most of it. */
    private static Kind directionOf(Kind[] kinds) {
        Kind left = nearestWriting(kinds, 0, 1, Kind.RIGHT_TO_LEFT);
        List<Kind> all = List.of(kinds);
        if (left == nearestWriting(kinds, kinds.length - 1, -1, Kind.RIGHT_TO_LEFT)) {
            return left;
        }
        return Collections.frequency(all, Kind.LEFT_TO_RIGHT) > Collections.frequency(all, Kind.RIGHT_TO_LEFT)
                ? Kind.LEFT_TO_RIGHT
                : Kind.RIGHT_TO_LEFT;
    }

    private static Kind nearestWriting(Kind[] kinds, int from, int step, Kind atTheEdge) {
        for (int at = from; at >= 0 && at < kinds.length; at += step) {
            if (kinds[at] == Kind.LEFT_TO_RIGHT || kinds[at] == Kind.RIGHT_TO_LEFT) {
                return kinds[at];
            }
        }
        return atTheEdge;
    }

    /**
     * Some programs write a bracket's shape and others its meaning. So whether it opens or closes is decided by which
     * side its word is on.
     */
    private static void faceBrackets(char[] line, int start, int end, IntPredicate mirrored) {
        for (int at = start; at < end; at++) {
            int pair = Math.max(OPENING.indexOf(line[at]), CLOSING.indexOf(line[at]));
            boolean before = at > start && Character.isLetterOrDigit(line[at - 1]);
            boolean after = at + 1 < end && Character.isLetterOrDigit(line[at + 1]);
            if (pair >= 0 && before != after && mirrored.test(at)) {
                line[at] = (after ? OPENING : CLOSING).charAt(pair);
            }
        }
    }

    private static Kind kindOf(char each) {
        return switch (Character.getDirectionality(each)) {
            case Character.DIRECTIONALITY_LEFT_TO_RIGHT -> Kind.LEFT_TO_RIGHT;
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT, Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC ->
                Kind.RIGHT_TO_LEFT;
            case Character.DIRECTIONALITY_EUROPEAN_NUMBER, Character.DIRECTIONALITY_ARABIC_NUMBER -> Kind.NUMBER;
            default -> Kind.NEUTRAL;
        };
    }
}
