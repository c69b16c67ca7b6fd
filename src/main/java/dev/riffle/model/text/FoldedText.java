package dev.riffle.model.text;

import dev.riffle.model.Gap;
import java.util.Arrays;

/** Text after {@link Folding}, with one space for each run of white space, and the raw offset of every character. */
final class FoldedText {
    /** A hyphen at the end of a line, which may be part of the word or only the typesetter's. */
    static final char MAYBE_HYPHEN = '\u0001';

    /** A gap that may be none: a line break in a script that has no spaces, or the room between spaced-out letters. */
    static final char MAYBE_SPACE = '\u0003';

    /** This many lone letters in a row are taken for a word that has been spaced out. */
    private static final int SPACED_LETTERS = 3;

    private char[] chars;
    private int[] origins;
    private int length;

    FoldedText(String raw, Folding folding) {
        chars = new char[raw.length()];
        origins = new int[chars.length];
        String accent = "";
        for (int at = addAscii(raw, 0, folding); at < raw.length(); ) {
            int codePoint = raw.codePointAt(at);
            if (codePoint == Gap.HYPHEN || (codePoint == '\u00AD' && raw.startsWith("\r", at + 1))) {
                add(MAYBE_HYPHEN, at);
            } else if (codePoint == Gap.JOIN) {
                add(MAYBE_SPACE, at);
            } else if (codePoint == '\r' && last() == '-') {
                // After a dash, or in a range of numbers, a line may break with or without a space.
                boolean breaksAWord =
                        at > 1 && "-\u2010".indexOf(raw.charAt(at - 1)) >= 0 && Character.isLetter(raw.charAt(at - 2));
                length -= breaksAWord ? 1 : 0;
                add(breaksAWord ? MAYBE_HYPHEN : MAYBE_SPACE, at - 1);
            } else if (Folding.isLooseAccent(codePoint)) {
                accent = folding.fold(codePoint);
            } else {
                if (Character.getType(codePoint) == Character.OTHER_NUMBER
                        && Character.isDigit(last())
                        && folding.fold(codePoint).contains("/")) {
                    // 1½ is not 11/2.
                    add(' ', at);
                }
                addAll(folding.fold(codePoint), at);
                addAll(accent, at);
                accent = "";
            }
            at += Character.charCount(codePoint);
            at = accent.isEmpty() ? addAscii(raw, at, folding) : at;
        }
    }

    /**
     * Makes the gaps in "W I T N E S S" optional, so that it is found as one word. Kerning may leave two of its letters
     * together.
     */
    void joinSpacedLetters() {
        int runStart = 0;
        int runEnd = 0;
        int lone = 0;
        int words = 0;
        int lastLength = 0;
        for (int start = 0, end = 0; start <= length; start = ++end) {
            while (end < length && chars[end] != ' ') {
                end++;
            }
            boolean tooLong = end - start > 2 || (end - start == 2 && lastLength == 2);
            lastLength = end - start;
            if (!tooLong) {
                lone += end - start == 1 && Character.isLetter(chars[start]) ? 1 : 0;
                words++;
                runEnd = end;
            }
            if (tooLong || end == length) {
                boolean spacedOut = lone >= SPACED_LETTERS && 3 * lone >= 2 * words;
                for (int at = runStart; spacedOut && at < runEnd; at++) {
                    if (chars[at] == ' ' && (isGap(at - 2) || isGap(at + 2))) {
                        chars[at] = MAYBE_SPACE;
                    }
                }
                runStart = end + 1;
                lone = 0;
                words = 0;
            }
        }
    }

    private boolean isGap(int at) {
        return at < 0 || at >= length || chars[at] == ' ' || chars[at] == MAYBE_SPACE;
    }

    /** The next offset at which a match that starts with this character could begin, or the length if there is none. */
    int nextCandidate(char first, int from) {
        char[] folded = chars;
        char other = first == '-' ? MAYBE_HYPHEN : first;
        int at = from;
        while (at < length && folded[at] != first && folded[at] != other) {
            at++;
        }
        return at;
    }

    int length() {
        return length;
    }

    char at(int offset) {
        return chars[offset];
    }

    /** The raw offset of the character that a folded one came from. */
    int origin(int offset) {
        return origins[offset];
    }

    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    /** Takes a run of ASCII words and single spaces, which is most text, ten times as fast. Returns where it ends. */
    private int addAscii(String raw, int from, Folding folding) {
        char[] table = folding.ascii();
        char[] folded = chars;
        int[] offsets = origins;
        int filled = length;
        int at = from;
        boolean afterWord = false;
        for (int end = Math.min(raw.length(), from + folded.length - filled); at < end; at++) {
            char next = raw.charAt(at);
            if (next >= '\u007F' || next < ' ' || (next == ' ' && !afterWord)) {
                break;
            }
            afterWord = next != ' ';
            folded[filled] = table[next];
            offsets[filled++] = at;
        }
        length = filled;
        return at;
    }

    private void addAll(String folded, int origin) {
        for (int at = 0; at < folded.length(); at++) {
            add(folded.charAt(at), origin);
        }
    }

    private void add(char next, int origin) {
        char before = last();
        if (next == ' ' && (before == ' ' || before == MAYBE_SPACE || before == MAYBE_HYPHEN)) {
            return;
        }
        if (before == ' ' && length > 0 && Folding.isUnspaced(next)) {
            chars[length - 1] = MAYBE_SPACE;
        }
        if (length == chars.length) {
            chars = Arrays.copyOf(chars, length * 2 + 1);
            origins = Arrays.copyOf(origins, chars.length);
        }
        chars[length] =
                next == ' ' && (Folding.isUnspaced(before) || Character.isLowSurrogate(before)) ? MAYBE_SPACE : next;
        origins[length++] = origin;
    }

    private char last() {
        return length == 0 ? ' ' : chars[length - 1];
    }
}
