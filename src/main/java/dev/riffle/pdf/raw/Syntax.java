package dev.riffle.pdf.raw;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads PDF values: maps, lists, numbers, references, and names as strings that keep their slash. */
final class Syntax {
    record Reference(int number) {}

    /** Gives the byte at an offset, or -1. */
    interface Bytes {
        int at(long offset) throws IOException;
    }

    private static final int DEEPEST = 100;

    private final Bytes bytes;
    private long offset;

    Syntax(Bytes bytes, long offset) {
        this.bytes = bytes;
        this.offset = offset;
    }

    long offset() {
        return offset;
    }

    void skip(long count) {
        offset += count;
    }

    Object value() throws IOException {
        return value(0);
    }

    /** A keyword, a number, a name, or one character of punctuation. */
    String word() throws IOException {
        int first = skipSpace();
        StringBuilder word = new StringBuilder().append((char) first);
        offset++;
        while ((first == '/' || isRegular(first)) && isRegular(bytes.at(offset))) {
            word.append((char) bytes.at(offset++));
        }
        return word.toString();
    }

    /** Returns the next byte that counts, without taking it. */
    int skipSpace() throws IOException {
        boolean inComment = false;
        for (int next = bytes.at(offset); next >= 0; next = bytes.at(++offset)) {
            inComment = next == '%' || (inComment && next != '\n' && next != '\r');
            if (next > ' ' && !inComment) {
                return next;
            }
        }
        throw new EOFException();
    }

    /** Whether any of some names occurs in the rest of an object. This is ten times as fast as reading it. */
    boolean mentions(long end, String... names) throws IOException {
        for (long at = offset; at < end; at++) {
            int next = bytes.at(at);
            if (next < 0 || (next == 'e' && startsAt(at, "endobj"))) {
                return false;
            }
            for (int name = 0; next == '/' && name < names.length; name++) {
                if (startsAt(at, names[name])) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean startsAt(long start, String text) throws IOException {
        for (int at = 1; at < text.length(); at++) {
            if (bytes.at(start + at) != text.charAt(at)) {
                return false;
            }
        }
        return true;
    }

    private Object value(int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new IOException("it nests too deeply");
        }
        String word = word();
        char first = word.charAt(0);
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            while (skipSpace() != ']') {
                items.add(value(depth + 1));
            }
            offset++;
            return items;
        }
        if (first == '<' && bytes.at(offset) == '<') {
            Map<Object, Object> entries = new HashMap<>();
            for (offset++; skipSpace() != '>'; ) {
                entries.put(word(), value(depth + 1));
            }
            offset += 2;
            return entries;
        }
        if (first == '(' || first == '<') {
            skipString(first == '(' ? ')' : '>');
        }
        return isWhole(word) ? numberOrReference(Long.parseLong(word)) : word;
    }

    private Object numberOrReference(long number) throws IOException {
        long after = offset;
        try {
            if (isWhole(word()) && word().equals("R")) {
                return new Reference((int) number);
            }
        } catch (EOFException lastOfItsStream) {
            // Then it is a number.
        }
        offset = after;
        return number;
    }

    private void skipString(char closing) throws IOException {
        for (int open = 1; open > 0; offset++) {
            int next = bytes.at(offset);
            if (next < 0) {
                throw new EOFException();
            }
            offset += next == '\\' ? 1 : 0;
            open += next == closing ? -1 : next == '(' ? 1 : 0;
        }
    }

    private static boolean isWhole(String word) {
        for (int at = 0; at < word.length(); at++) {
            if (word.charAt(at) < '0' || word.charAt(at) > '9') {
                return false;
            }
        }
        return true;
    }

    private static boolean isRegular(int next) {
        return next > ' ' && "()<>[]{}/%".indexOf(next) < 0;
    }
}
