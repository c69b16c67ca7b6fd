package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.geometry.Point;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSFloat;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdmodel.PDPageTree;
import org.jspecify.annotations.Nullable;

/** Reading PDF objects that may be missing, of the wrong kind, or in a loop. */
public final class Cos {
    private Cos() {}

    public static <T> Set<T> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    public static @Nullable COSBase resolve(@Nullable COSBase value) {
        return value instanceof COSObject reference ? reference.getObject() : value;
    }

    /** The dictionary at a key. If there is none, an empty one that is not added to the holder. */
    public static COSDictionary dictionary(COSDictionary holder, COSName key) {
        return holder.getDictionaryObject(key) instanceof COSDictionary found ? found : new COSDictionary();
    }

    /** The dictionary at a key. If there is none, an empty one is added to the holder. */
    public static COSDictionary ensure(COSDictionary holder, COSName key) {
        COSDictionary found = dictionary(holder, key);
        holder.setItem(key, found);
        return found;
    }

    /** The items of an array, or a lone value as if it were in one. */
    public static List<COSBase> items(COSDictionary holder, COSName key) {
        COSBase value = holder.getDictionaryObject(key);
        List<COSBase> items = new ArrayList<>();
        if (value instanceof COSArray array) {
            items.addAll(items(array));
        } else if (value != null) {
            items.add(value);
        }
        return items;
    }

    public static List<COSBase> items(COSArray array) {
        List<COSBase> items = new ArrayList<>();
        array.forEach(item -> items.add(Objects.requireNonNullElse(resolve(item), COSNull.NULL)));
        return items;
    }

    /** The numbers in an array, without whatever else it has. */
    public static double[] numbers(@Nullable COSBase array) {
        return (array instanceof COSArray known ? items(known) : List.<COSBase>of())
                .stream()
                        .filter(COSNumber.class::isInstance)
                        .mapToDouble(number -> ((COSNumber) number).floatValue())
                        .filter(Double::isFinite)
                        .toArray();
    }

    /** The numbers in an array, in pairs. */
    public static List<Point> points(@Nullable COSBase array) {
        double[] numbers = numbers(array);
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(at -> new Point(numbers[2 * at], numbers[2 * at + 1]))
                .toList();
    }

    public static List<COSDictionary> dictionaries(COSDictionary holder, COSName key) {
        return items(holder, key).stream()
                .filter(COSDictionary.class::isInstance)
                .map(COSDictionary.class::cast)
                .toList();
    }

    public static List<COSDictionary> annotationsOn(List<COSDictionary> pages) {
        return pages.stream()
                .flatMap(page -> dictionaries(page, COSName.ANNOTS).stream())
                .toList();
    }

    /** The values that are dictionaries, whatever their keys. */
    public static List<COSDictionary> values(COSDictionary holder) {
        return holder.keySet().stream()
                .map(holder::getDictionaryObject)
                .filter(COSDictionary.class::isInstance)
                .map(COSDictionary.class::cast)
                .toList();
    }

    /** A stream's decoded bytes, as far as they can be read. No reader makes anything of what lies beyond the damage. */
    public static byte[] readable(COSStream stream) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = stream.createInputStream()) {
            in.transferTo(bytes);
        } catch (IOException damaged) {
            // What came before it is all that there is.
        }
        return bytes.toByteArray();
    }

    public static COSArray array(Collection<? extends COSBase> items) {
        COSArray array = new COSArray();
        items.forEach(array::add);
        return array;
    }

    public static COSArray arrayOf(double... numbers) {
        return array(Arrays.stream(numbers)
                .mapToObj(number ->
                        number == Math.rint(number) ? COSInteger.get((long) number) : new COSFloat((float) number))
                .toList());
    }

    public static COSArray arrayOf(Rectangle2D box) {
        return arrayOf(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY());
    }

    /** The rectangle that an array describes, which is empty if the array is missing. */
    public static Rectangle2D rectangle(@Nullable COSBase array) {
        double[] edges = Arrays.copyOf(numbers(array), 4);
        Rectangle2D box = new Rectangle2D.Double();
        box.setFrameFromDiagonal(edges[0], edges[1], edges[2], edges[3]);
        return box;
    }

    /** The text of a string, a name or a stream. Empty for anything else. */
    public static String textOf(@Nullable COSBase value) {
        return value instanceof COSString text
                ? text.getString()
                : value instanceof COSStream stream
                        ? stream.toTextString()
                        : value instanceof COSName name ? name.getName() : "";
    }

    /** Every dictionary and array that leads from some roots through those that are wanted, but not by the keys that are skipped. */
    public static Set<COSBase> reachedFrom(
            List<? extends COSBase> roots, Predicate<COSBase> wanted, Set<String> skipped) {
        Set<COSBase> reached = identitySet();
        Deque<COSBase> ahead = new ArrayDeque<>(roots);
        while (!ahead.isEmpty()) {
            COSBase next = ahead.pop();
            if (next instanceof COSDictionary dictionary && wanted.test(next) && reached.add(next)) {
                dictionary.forEach((key, value) -> {
                    COSBase object = skipped.contains(key.getName()) ? null : resolve(value);
                    if (object != null) {
                        ahead.push(object);
                    }
                });
            } else if (next instanceof COSArray array && reached.add(next)) {
                items(array).forEach(ahead::push);
            }
        }
        return reached;
    }

    /** A stream's bytes as they are stored. */
    public static byte[] stored(COSStream stream) throws IOException {
        try (InputStream in = stream.createRawInputStream()) {
            return in.readAllBytes();
        }
    }

    /** A stream with the entries of another, and bytes that are stored as they are given. */
    public static COSStream streamLike(COSDictionary other, byte[] stored) throws IOException {
        COSStream stream = new COSStream();
        stream.addAll(other);
        try (OutputStream out = stream.createRawOutputStream()) {
            out.write(stored);
        }
        return stream;
    }

    /** Makes a stream an image of eight bits a sample. */
    public static void describeImage(COSStream image, int width, int height, COSName colours) {
        image.setItem(COSName.TYPE, COSName.XOBJECT);
        image.setItem(COSName.SUBTYPE, COSName.IMAGE);
        image.setInt(COSName.WIDTH, width);
        image.setInt(COSName.HEIGHT, height);
        image.setInt(COSName.BITS_PER_COMPONENT, 8);
        image.setItem(COSName.COLORSPACE, colours);
    }

    /** For a picture that is coded as a fax of Group 4. */
    public static COSDictionary faxParameters(int width, int height) {
        COSDictionary parameters = new COSDictionary();
        parameters.setInt(COSName.K, -1);
        parameters.setInt(COSName.COLUMNS, width);
        parameters.setInt(COSName.ROWS, height);
        return parameters;
    }

    /** A new stream, deflated. */
    public static COSStream stream(byte[] data) throws IOException {
        COSStream stream = new COSStream();
        try (OutputStream out = stream.createOutputStream(COSName.FLATE_DECODE)) {
            out.write(data);
        }
        return stream;
    }

    public static void append(COSDictionary holder, COSName key, List<? extends COSBase> more) {
        if (!more.isEmpty()) {
            holder.setItem(
                    key,
                    array(Stream.concat(items(holder, key).stream(), more.stream())
                            .toList()));
        }
    }

    public static String keyOf(COSBase name) {
        return name instanceof COSString string
                ? new String(string.getBytes(), ISO_8859_1)
                : name instanceof COSName known ? known.getName() : "";
    }

    /** A page's content streams, decoded and as one. */
    public static byte[] contentOf(COSDictionary page) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        for (COSBase part : items(page, COSName.CONTENTS)) {
            content.writeBytes(part instanceof COSStream stream ? readable(stream) : new byte[0]);
            content.write('\n');
        }
        return content.toByteArray();
    }

    /** The operands and operators of some content. */
    public static List<Object> tokensOf(byte[] content) {
        List<Object> tokens = new ArrayList<>();
        try {
            PDFStreamParser parser = new PDFStreamParser(content);
            for (Object token = parser.parseNextToken(); token != null; token = parser.parseNextToken()) {
                tokens.add(token);
            }
        } catch (IOException damaged) {
            // No reader draws what lies beyond the damage.
        }
        return tokens;
    }

    /** A page's own or inherited resources. */
    public static COSDictionary resourcesOf(COSDictionary page) {
        return PDPageTree.getInheritableAttribute(page, COSName.RESOURCES) instanceof COSDictionary own
                ? own
                : new COSDictionary();
    }
}
