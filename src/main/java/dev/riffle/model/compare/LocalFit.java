package dev.riffle.model.compare;

import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import java.util.stream.IntStream;

/** Lays one scan on another square by square, since paper stretches and a feeder does not pull evenly. */
final class LocalFit {
    /** In pixels. It holds a few letters, so that one that has changed does not draw it aside. */
    private static final int SIDE = 72;

    private static final double FINEST_STEP = 0.25;

    private final InkPicture earlier;
    private final Quad toEarlier;
    private final InkPicture later;
    private final double play;

    private LocalFit(InkPicture earlier, Quad toEarlier, InkPicture later, double play) {
        this.earlier = earlier;
        this.toEarlier = toEarlier;
        this.later = later;
        this.play = play;
    }

    /** The earlier picture on the pixels of the later. Each square moves by at most the play, in pixels. */
    static InkPicture of(InkPicture earlier, Quad toEarlier, InkPicture later, double play) {
        LocalFit fit = new LocalFit(earlier, toEarlier, later, play);
        byte[] amounts = new byte[later.width * later.height];
        for (int top = 0; top < later.height; top += SIDE) {
            for (int left = 0; left < later.width; left += SIDE) {
                Rect square =
                        Rect.between(left, top, Math.min(later.width, left + SIDE), Math.min(later.height, top + SIDE));
                Point move = fit.bestMove(square);
                for (int y = top; y < square.bottom(); y++) {
                    for (int x = left; x < square.right(); x++) {
                        amounts[y * later.width + x] = (byte) fit.earlierAt(x, y, move);
                    }
                }
            }
        }
        return new InkPicture(later.width, later.height, amounts);
    }

    private Point bestMove(Rect square) {
        int[] inked = inkedAround(square);
        Point best = new Point(0, 0);
        double least = misfit(inked, best);
        for (double step = play / 2; step >= FINEST_STEP && inked.length > 0; step /= 2) {
            Point from = best;
            for (int down = -1; down <= 1; down++) {
                for (int across = -1; across <= 1; across++) {
                    Point move = new Point(from.x() + across * step, from.y() + down * step);
                    double misfit = misfit(inked, move);
                    if (misfit < least) {
                        least = misfit;
                        best = move;
                    }
                }
            }
        }
        return best;
    }

    /** Some of the later picture's inked pixels, also from beyond the square, so that its neighbours move much as it does. */
    private int[] inkedAround(Rect square) {
        Rect around = square.grown(SIDE / 4).intersection(new Rect(0, 0, later.width, later.height));
        IntStream.Builder inked = IntStream.builder();
        for (int y = around.y(); y < around.bottom(); y++) {
            for (int x = around.x() + y % 3; x < around.right(); x += 3) {
                if (later.at(x, y) > InkPicture.FAINT) {
                    inked.add(y * later.width + x);
                }
            }
        }
        return inked.build().toArray();
    }

    private double misfit(int[] inked, Point move) {
        double sum = 0;
        for (int at : inked) {
            int x = at % later.width;
            int y = at / later.width;
            double apart = later.at(x, y) - earlierAt(x, y, move);
            sum += apart * apart;
        }
        return sum;
    }

    private double earlierAt(int x, int y, Point move) {
        return earlier.between(
                toEarlier.xOf(x + 0.5, y + 0.5) - 0.5 + move.x(), toEarlier.yOf(x + 0.5, y + 0.5) - 0.5 + move.y());
    }
}
