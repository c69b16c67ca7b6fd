package dev.riffle.pdfium;

import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.zip.DataFormatException;

/** Decodes a fax of Group 4, as ITU-T T.6 defines it. PDFium hands out such a picture only with a byte for each pixel. */
final class Group4 {
    // The codes of runs from 0 to 63 pixels, and then of the multiples of 64.
    private static final String LONG_RUNS = """
            00000001000 00000001100 00000001101 000000010010 000000010011 000000010100 000000010101 000000010110
            000000010111 000000011100 000000011101 000000011110 000000011111""";
    private static final String WHITE_RUNS = """
            00110101 000111 0111 1000 1011 1100 1110 1111 10011 10100 00111 01000 001000 000011 110100 110101 101010
            101011 0100111 0001100 0001000 0010111 0000011 0000100 0101000 0101011 0010011 0100100 0011000 00000010
            00000011 00011010 00011011 00010010 00010011 00010100 00010101 00010110 00010111 00101000 00101001 00101010
            00101011 00101100 00101101 00000100 00000101 00001010 00001011 01010010 01010011 01010100 01010101 00100100
            00100101 01011000 01011001 01011010 01011011 01001010 01001011 00110010 00110011 00110100 11011 10010 010111
            0110111 00110110 00110111 01100100 01100101 01101000 01100111 011001100 011001101 011010010 011010011
            011010100 011010101 011010110 011010111 011011000 011011001 011011010 011011011 010011000 010011001
            010011010 011000 010011011
            """;
    private static final String BLACK_RUNS = """
            0000110111 010 11 10 011 0011 0010 00011 000101 000100 0000100 0000101 0000111 00000100 00000111 000011000
            0000010111 0000011000 0000001000 00001100111 00001101000 00001101100 00000110111 00000101000 00000010111
            00000011000 000011001010 000011001011 000011001100 000011001101 000001101000 000001101001 000001101010
            000001101011 000011010010 000011010011 000011010100 000011010101 000011010110 000011010111 000001101100
            000001101101 000011011010 000011011011 000001010100 000001010101 000001010110 000001010111 000001100100
            000001100101 000001010010 000001010011 000000100100 000000110111 000000111000 000000100111 000000101000
            000001011000 000001011001 000000101011 000000101100 000001011010 000001100110 000001100111 0000001111
            000011001000 000011001001 000001011011 000000110011 000000110100 000000110101 0000001101100 0000001101101
            0000001001010 0000001001011 0000001001100 0000001001101 0000001110010 0000001110011 0000001110100
            0000001110101 0000001110110 0000001110111 0000001010010 0000001010011 0000001010100 0000001010101
            0000001011010 0000001011011 0000001100100 0000001100101
            """;

    /** Of white runs, and then of black ones. */
    static final List<String> CODES = List.of(WHITE_RUNS + LONG_RUNS, BLACK_RUNS + LONG_RUNS);

    private static final int LONGEST_CODE = 13;

    /** For each value of the next bits, a run's length times 16 plus that of its code. 0 where there is no code. */
    private static final int[][] RUNS = {tableOf(CODES.get(0)), tableOf(CODES.get(1))};

    private final byte[] coded;
    private final int width;

    /** In bits. */
    private int offset;

    /** Where the colour changes in a row. The first change is to black. The row's width follows the last, three times. */
    private int[] above;

    private int[] changes;

    private Group4(byte[] coded, int width) {
        this.coded = Arrays.copyOf(coded, coded.length + Integer.BYTES);
        this.width = width;
        above = new int[width + 8];
        changes = new int[width + 8];
        Arrays.fill(above, width);
    }

    /** Sets the bits of the black pixels, in rows of whole bytes. Returns false if the data is damaged or ends early. */
    static boolean decode(byte[] coded, int width, int height, byte[] bits) {
        Group4 fax = new Group4(coded, width);
        int stride = (width + 7) / 8;
        Arrays.fill(bits, 0, stride * height, (byte) 0);
        try {
            for (int y = 0; y < height; y++) {
                int count = fax.readRow();
                for (int at = 0; at < count; at += 2) {
                    blacken(bits, y * stride, fax.above[at], fax.above[at + 1]);
                }
            }
            return true;
        } catch (DataFormatException damaged) {
            return false;
        }
    }

    /** Leaves the row as the one above, and returns how many changes it has. */
    private int readRow() throws DataFormatException {
        int[] known = above;
        int[] found = changes;
        int count = 0;
        // The next change above that is to the other colour.
        int next = 0;
        for (int x = -1; x < width; ) {
            while (known[next] <= x) {
                next += 2;
            }
            int bits = peek();
            int zeros = Integer.numberOfLeadingZeros(bits) - (Integer.SIZE - LONGEST_CODE);
            int from = Math.max(x, 0);
            if (zeros == 3) {
                // Pass mode.
                offset += 4;
                x = known[next + 1];
            } else if (zeros == 2) {
                // Horizontal mode.
                offset += 3;
                found[count] = from + readRun(count & 1);
                x = found[count] + readRun(~count & 1);
                found[count + 1] = x;
                count += 2;
            } else {
                x = known[next] + readShift(bits, zeros);
                found[count++] = x;
                next += next > 0 ? -1 : 1;
            }
            if (x < from || x > width || count > width + 2) {
                throw new DataFormatException();
            }
        }
        Arrays.fill(found, count, count + 3, width);
        above = found;
        changes = known;
        return count;
    }

    /** Vertical mode: how far a change lies from the one above. */
    private int readShift(int bits, int zeros) throws DataFormatException {
        if (zeros == 0) {
            offset++;
            return 0;
        }
        if (zeros > 5) {
            throw new DataFormatException();
        }
        offset += zeros + 2;
        int shift = zeros == 1 ? 1 : zeros - 2;
        return (bits >> (LONGEST_CODE - zeros - 2) & 1) == 1 ? shift : -shift;
    }

    private int readRun(int colour) throws DataFormatException {
        int run = 0;
        for (int part = 64; part >= 64; run += part) {
            int entry = RUNS[colour][peek()];
            if (entry == 0 || run > width) {
                throw new DataFormatException();
            }
            offset += entry & 15;
            part = entry >> 4;
        }
        return run;
    }

    /** Zeros follow the end, and no code is all zeros. */
    private int peek() {
        int at = Math.min(offset >> 3, coded.length - 3);
        int three = (coded[at] & 255) << 16 | (coded[at + 1] & 255) << 8 | (coded[at + 2] & 255);
        return three >> (24 - LONGEST_CODE - (offset & 7)) & ((1 << LONGEST_CODE) - 1);
    }

    private static void blacken(byte[] bits, int row, int from, int to) {
        for (int x = from; x < to; x = (x | 7) + 1) {
            bits[row + (x >> 3)] |= (byte) (0xFF >> (x & 7) & 0xFF00 >> Math.min(8, to - (x & ~7)));
        }
    }

    private static int[] tableOf(String codes) {
        int[] table = new int[1 << LONGEST_CODE];
        StringTokenizer each = new StringTokenizer(codes);
        for (int run = 0; each.hasMoreTokens(); run += run < 64 ? 1 : 64) {
            String code = each.nextToken();
            int free = LONGEST_CODE - code.length();
            int first = Integer.parseInt(code, 2) << free;
            Arrays.fill(table, first, first + (1 << free), run << 4 | code.length());
        }
        return table;
    }
}
