package dev.riffle.worker.ocr;

import dev.riffle.model.GreyPixels;
import dev.riffle.model.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The marks in a picture that may be writing: those of about a letter's size that stand together. They are found by their
 * edges, so their colour and that of the paper do not matter.
 */
final class Blots {
    /** Edges are looked for at every other pixel. */
    private static final int STEP = 2;

    private static final int FAINTEST = 24;

    // In pixels.
    private static final int SMALLEST = 8;
    private static final int LARGEST = 700;

    private static final int MOST_POINTS = 12_000;

    /** A word or a line, or several that are close. Its letters are about {@code size} pixels high. */
    record Cluster(Rect box, int size, List<Rect> blots) {}

    /** The edge pixels of one row, from one column up to another, in steps. */
    private record Stretch(int row, int from, int to) {}

    private final GreyPixels picture;
    private final List<Stretch> stretches = new ArrayList<>();
    private final List<Cluster> clusters;

    Blots(GreyPixels picture) {
        this.picture = picture;
        findStretches();
        clusters = clustersOf(letterLike());
    }

    List<Cluster> clusters() {
        return clusters;
    }

    /** The angle of the lines, clockwise in radians, up to a quarter turn either way. Level lines are preferred. */
    double tilt() {
        BitSet inCluster = new BitSet();
        clusters.forEach(cluster -> cluster.blots().forEach(blot -> {
            for (int row = blot.y() / STEP; row < blot.bottom() / STEP; row++) {
                inCluster.set(row * picture.width() + blot.x() / STEP, row * picture.width() + blot.right() / STEP);
            }
        }));
        List<Stretch> own = stretches.stream()
                .filter(each -> inCluster.get(each.row() * picture.width() + each.from()))
                .toList();
        double share = MOST_POINTS
                / (double)
                        own.stream().mapToInt(each -> each.to() - each.from()).sum();
        // The points are scattered within their pixels, or the grid itself would look like lines.
        SplittableRandom random = new SplittableRandom(1);
        double[] points = own.stream()
                .flatMapToDouble(each -> IntStream.range(each.from(), each.to())
                        .filter(column -> random.nextDouble() < share)
                        .boxed()
                        .flatMapToDouble(column ->
                                DoubleStream.of(column + random.nextDouble(), each.row() + random.nextDouble())))
                .toArray();
        double coarse = sharpest(points, IntStream.range(-180, 180).mapToDouble(half -> half / 2.0));
        double fine = sharpest(points, IntStream.rangeClosed(-5, 5).mapToDouble(tenth -> coarse + tenth / 10.0));
        double aside = fine - Math.copySign(90, fine);
        double best = Math.abs(fine) > 45 && sharpness(points, fine) < 2 * sharpness(points, aside) ? aside : fine;
        return Math.abs(best) < 0.25 || sharpness(points, best) < 1.2 * sharpness(points, 0) ? 0 : Math.toRadians(best);
    }

    /** The usual height of the letters, in pixels. */
    int size() {
        int[] sizes = clusters.stream()
                .flatMap(cluster -> cluster.blots().stream())
                .mapToInt(Blots::sizeOf)
                .sorted()
                .toArray();
        return sizes[sizes.length / 2];
    }

    private double sharpest(double[] points, DoubleStream degrees) {
        double[] tried = degrees.toArray();
        double[] sharpness =
                Arrays.stream(tried).map(angle -> sharpness(points, angle)).toArray();
        return tried[
                IntStream.range(0, tried.length)
                        .boxed()
                        .max(Comparator.comparingDouble(at -> sharpness[at]))
                        .orElseThrow()];
    }

    /** Seen along the lines, ink and paper alternate sharply. */
    private double sharpness(double[] points, double degrees) {
        double band = Math.max(2, clusters.get(0).size() / (8.0 * STEP));
        int reach = (picture.width() + picture.height()) / STEP + 2;
        int[] bands = new int[(int) (2 * reach / band) + 2];
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        for (int at = 0; at < points.length; at += 2) {
            bands[(int) ((reach + points[at + 1] * cos - points[at] * sin) / band)]++;
        }
        double sum = 0;
        for (int at = 1; at < bands.length; at++) {
            double change = bands[at] - bands[at - 1];
            sum += change * change;
        }
        return sum;
    }

    private void findStretches() {
        byte[] bytes = picture.bytes();
        int below = STEP * picture.width();
        int columns = (picture.width() - 1) / STEP;
        for (int row = 0; row < (picture.height() - 1) / STEP; row++) {
            int from = -1;
            for (int column = 0, at = row * below; column < columns; column++, at += STEP) {
                int across = (bytes[at] & 255) - (bytes[at + STEP] & 255);
                int down = (bytes[at] & 255) - (bytes[at + below] & 255);
                boolean isEdge = across * across + down * down >= FAINTEST * FAINTEST;
                if (isEdge != from >= 0) {
                    if (!isEdge) {
                        stretches.add(new Stretch(row, from, column));
                    }
                    from = isEdge ? column : -1;
                }
            }
            if (from >= 0) {
                stretches.add(new Stretch(row, from, columns));
            }
        }
    }

    /** The boxes of the connected edges, without specks, rules and plain frames. */
    private List<Rect> letterLike() {
        Groups groups = new Groups(stretches.size());
        for (int at = 0, above = 0; at < stretches.size(); at++) {
            Stretch own = stretches.get(at);
            while (stretches.get(above).row() < own.row() - 1
                    || (stretches.get(above).row() < own.row()
                            && stretches.get(above).to() < own.from())) {
                above++;
            }
            for (int other = above;
                    stretches.get(other).row() < own.row()
                            && stretches.get(other).from() <= own.to();
                    other++) {
                groups.join(at, other);
            }
        }
        List<Rect> found = new ArrayList<>();
        for (List<Stretch> blot : groups.of(stretches)) {
            Rect box = Rect.around(blot.stream().map(Blots::boxOf).toList());
            if (sizeOf(box) >= SMALLEST && sizeOf(box) <= LARGEST && !isFrame(blot, box)) {
                found.add(box);
            }
        }
        return found;
    }

    /** Rules are made of long level and short upright edges alone, where letters have curves. */
    private static boolean isFrame(List<Stretch> blot, Rect box) {
        Set<Integer> uprights = new HashSet<>();
        blot.forEach(each -> uprights.add(each.from()));
        return Math.max(box.width(), box.height()) > 40 && uprights.size() < Math.max(4, box.width() / 50);
    }

    /** A letter by itself is no writing, but several may have run together. */
    private static List<Cluster> clustersOf(List<Rect> blots) {
        Groups groups = new Groups(blots.size());
        for (int at = 0; at < blots.size(); at++) {
            Rect own = blots.get(at);
            int reach = Math.max(sizeOf(own), Math.min(own.height(), 3 * own.width()));
            // They are in the order of their tops.
            for (int next = at + 1; next < blots.size() && blots.get(next).y() < own.bottom() + reach; next++) {
                Rect other = blots.get(next);
                boolean near = other.x() < own.right() + reach && own.x() < other.right() + reach;
                if (near && sizeOf(other) < 5 * sizeOf(own) && sizeOf(own) < 5 * sizeOf(other)) {
                    groups.join(at, next);
                }
            }
        }
        return groups.of(blots).stream()
                .map(own -> new Cluster(
                        Rect.around(own),
                        own.stream().mapToInt(Blots::sizeOf).sorted().toArray()[own.size() / 2],
                        own))
                .filter(cluster -> cluster.blots().size() > 1
                        || Math.max(cluster.box().width(), cluster.box().height()) > 1.7 * cluster.size())
                .sorted(Comparator.comparingInt(cluster -> -cluster.blots().size()))
                .toList();
    }

    private static int sizeOf(Rect blot) {
        return Math.min(blot.width(), blot.height());
    }

    private static Rect boxOf(Stretch stretch) {
        return new Rect(STEP * stretch.from(), STEP * stretch.row(), STEP * (stretch.to() - stretch.from()), STEP);
    }

    /** Which items of a list belong together. */
    private static final class Groups {
        private final int[] leaders;

        Groups(int count) {
            leaders = IntStream.range(0, count).toArray();
        }

        void join(int one, int other) {
            leaders[leaderOf(one)] = leaderOf(other);
        }

        /** In the order of their first items. */
        <T> Collection<List<T>> of(List<T> items) {
            Map<Integer, List<T>> groups = new LinkedHashMap<>();
            for (int at = 0; at < items.size(); at++) {
                groups.computeIfAbsent(leaderOf(at), first -> new ArrayList<>()).add(items.get(at));
            }
            return groups.values();
        }

        private int leaderOf(int item) {
            int leader = item;
            while (leaders[leader] != leader) {
                leaders[leader] = leaders[leaders[leader]];
                leader = leaders[leader];
            }
            return leader;
        }
    }
}
