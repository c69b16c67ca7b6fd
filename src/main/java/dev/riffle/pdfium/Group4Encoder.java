package dev.riffle.pdfium;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Codes a picture as a fax of Group 4. It skips plain bytes whole, where PDFBox's encoder looks at every bit. */
public final class Group4Encoder {
    private static final int LONGEST_RUN = 2560;

    /** For white and for black: the codes of the runs from 0 to 63, and then of the multiples of 64. */
    private static final String[][] RUNS =
            Group4.CODES.stream().map(codes -> codes.strip().split("\\s+")).toArray(String[][]::new);

    /** For a change that lies from three pixels left of the one above to three right of it. */
    private static final String[] SHIFTS = {"0000010", "000010", "010", "1", "011", "000011", "0000011"};

    private static final String PASS = "0001";
    private static final String HORIZONTAL = "001";
    private static final String END_OF_LINE = "000000000001";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    /** The bits of the next byte, behind a 1. */
    private int pending = 1;

    private Group4Encoder() {}

    /** The bits are set where there is ink, and each row starts a byte. */
    public static ByteArrayOutputStream encode(byte[] bits, int width, int height) {
        Group4Encoder fax = new Group4Encoder();
        int[] above = new int[width + 4];
        int[] changes = new int[width + 4];
        Arrays.fill(above, width);
        for (int y = 0; y < height; y++) {
            findChanges(bits, y * ((width + 7) / 8), width, changes);
            fax.writeRow(changes, above, width);
            int[] spare = above;
            above = changes;
            changes = spare;
        }
        fax.write(END_OF_LINE + END_OF_LINE);
        while (fax.pending > 1) {
            fax.write("0");
        }
        return fax.out;
    }

    /** The first change is to black. The row's width follows the last, four times. */
    private static void findChanges(byte[] bits, int row, int width, int[] changes) {
        int count = 0;
        for (int x = 0, colour = 0; x < width; ) {
            int differing = ((bits[row + (x >> 3)] ^ colour) << (x & 7)) & 0xFF;
            if (differing == 0) {
                x = (x | 7) + 1;
            } else if ((x += Integer.numberOfLeadingZeros(differing) - 24) < width) {
                changes[count++] = x;
                colour = ~colour;
            }
        }
        Arrays.fill(changes, count, count + 4, width);
    }

    private void writeRow(int[] changes, int[] above, int width) {
        // The next change of this row, and the next above that is to the same colour.
        int own = 0;
        int other = 0;
        for (int x = -1; x < width; ) {
            while (above[other] <= x) {
                other += 2;
            }
            int shift = changes[own] - above[other];
            if (above[other + 1] < changes[own]) {
                write(PASS);
                x = above[other + 1];
            } else if (Math.abs(shift) <= 3) {
                write(SHIFTS[shift + 3]);
                x = changes[own++];
                other += other > 0 ? -1 : 1;
            } else {
                write(HORIZONTAL);
                writeRun(changes[own] - Math.max(x, 0), RUNS[own & 1]);
                writeRun(changes[own + 1] - changes[own], RUNS[~own & 1]);
                x = changes[own + 1];
                own += 2;
            }
        }
    }

    private void writeRun(int length, String[] codes) {
        int left = length;
        while (left >= 64) {
            int part = Math.min(left & -64, LONGEST_RUN);
            write(codes[63 + part / 64]);
            left -= part;
        }
        write(codes[left]);
    }

    private void write(String code) {
        for (int at = 0; at < code.length(); at++) {
            pending = pending << 1 | (code.charAt(at) & 1);
            if (pending > 0xFF) {
                out.write(pending);
                pending = 1;
            }
        }
    }
}
