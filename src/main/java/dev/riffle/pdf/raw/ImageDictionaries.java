package dev.riffle.pdf.raw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.riffle.model.Rect;
import dev.riffle.pdfium.DictionaryReader;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of a page's pictures are shown just as they are decoded. PDFium tells nothing of an image's masks or its {@code Decode} array, nor which
 * object it is. So an image is known by its size and its length, and counts only if all those of that size among the page's resources agree.
 */
public final class ImageDictionaries implements AutoCloseable {
    private static final int DEEPEST = 64;
    private static final int MOST_NODES = 1000;
    private static final int USUAL_COLUMNS = 1728;

    /** The most that encryption adds to a stream. PDFium tells its length without that. */
    private static final int AES_BYTES = 32;

    private static final List<String> UNUSUAL = List.of("/SMask", "/Mask", "/OC", "/Alternates", "/F");

    /** The profile that most programs embed, and that changes no colour. */
    private static final String SRGB = "sRGB IEC61966-2";

    private static final DictionaryReader.Samples UNKNOWN = new DictionaryReader.Samples(0, false, false, new byte[0]);

    private final ObjectIndex objects;
    private final Object root;

    /** The nodes of the page tree, by their numbers. One may list thousands of pages. */
    private final Map<Integer, Map<?, ?>> nodes = new HashMap<>();

    /** The numbers of the kids that are known to be pages. */
    private final BitSet singlePages = new BitSet();

    private int lastPage = -1;

    /** Some programs give all pages the same resources. This is their number, or 0. */
    private int lastResources;

    private final Map<Long, DictionaryReader.Samples> bySize = new HashMap<>();
    private final NavigableSet<Long> lengths = new TreeSet<>();

    public ImageDictionaries(String path, FeatureScan.Opener opener) throws IOException {
        objects = new ObjectIndex(path, opener);
        Object pages;
        try {
            pages = objects.catalog().get("/Pages");
        } catch (IOException | RuntimeException puzzling) {
            pages = null;
        }
        root = Objects.requireNonNullElse(pages, Map.of());
    }

    /** Empty if an image of that size may be masked, or have its colours changed in a way that is not told. */
    public Optional<DictionaryReader.Samples> samplesOf(int page, Rect size, long storedBytes) {
        try {
            if (page != lastPage) {
                lastPage = page;
                Object resources = resourcesOf(page);
                int number = resources instanceof Syntax.Reference shared ? shared.number() : 0;
                if (number == 0 || number != lastResources) {
                    lastResources = number;
                    bySize.clear();
                    lengths.clear();
                    addAllOf(dictionary(resources), new HashSet<>());
                }
            }
        } catch (IOException | RuntimeException | StackOverflowError puzzling) {
            lastResources = 0;
            bySize.clear();
        }
        boolean isListed = !lengths.subSet(
                        storedBytes, true, storedBytes + (objects.isEncrypted() ? AES_BYTES : 0), true)
                .isEmpty();
        return Optional.ofNullable(bySize.get(sizeOf(size.width(), size.height())))
                .filter(samples -> isListed && samples.components() > 0);
    }

    @Override
    public void close() {
        try {
            objects.close();
        } catch (IOException nothingWasWritten) {
            // So nothing is lost.
        }
    }

    private @Nullable Object resourcesOf(int page) throws IOException {
        Map<?, ?> node = node(root);
        Object resources = node.get("/Resources");
        long skipped = page;
        for (int depth = 0; depth < DEEPEST && objects.resolve(node.get("/Kids")) instanceof List<?> kids; depth++) {
            // Each kid on the way must be read once, so it counts from the nearer end.
            long all = objects.number(node, "/Count");
            boolean backwards = 2 * skipped > all;
            skipped = backwards ? all - 1 - skipped : skipped;
            int at = backwards ? kids.size() - 1 : 0;
            for (; skipped >= countOf(kids.get(at)); at += backwards ? -1 : 1) {
                skipped -= countOf(kids.get(at));
            }
            skipped = backwards ? countOf(kids.get(at)) - 1 - skipped : skipped;
            node = node(kids.get(at));
            resources = node.containsKey("/Resources") ? node.get("/Resources") : resources;
        }
        return resources;
    }

    private Map<?, ?> node(Object kid) throws IOException {
        int number = ((Syntax.Reference) kid).number();
        Map<?, ?> node = nodes.containsKey(number) ? requireNonNull(nodes.get(number)) : dictionary(kid);
        if (node.containsKey("/Kids") && nodes.size() < MOST_NODES) {
            nodes.put(number, node);
        }
        return node;
    }

    private long countOf(Object kid) throws IOException {
        Syntax.Reference reference = (Syntax.Reference) kid;
        if (!singlePages.get(reference.number())) {
            ObjectIndex.Text text = objects.textOf(reference);
            if (nodes.containsKey(reference.number()) || text.syntax().mentions(text.end(), "/Kids")) {
                return objects.number(node(kid), "/Count");
            }
            singlePages.set(reference.number());
        }
        return 1;
    }

    private void addAllOf(Map<?, ?> resources, Set<Integer> seen) throws IOException {
        Map<?, ?> spaces = dictionary(resources.get("/ColorSpace"));
        boolean changesColours =
                Stream.of("/DefaultGray", "/DefaultRGB", "/DefaultCMYK").anyMatch(spaces::containsKey);
        for (Object each : dictionary(resources.get("/ExtGState")).values()) {
            Map<?, ?> state = dictionary(each);
            changesColours |= Stream.of("/TR", "/TR2")
                    .map(state::get)
                    .anyMatch(function -> function != null && !(function instanceof String));
        }
        if (changesColours) {
            throw new IOException("the page changes its colours");
        }
        for (Object each : dictionary(resources.get("/XObject")).values()) {
            if (each instanceof Syntax.Reference reference && seen.add(reference.number())) {
                Map<?, ?> xObject = dictionary(reference);
                Object subtype = objects.resolve(xObject.get("/Subtype"));
                requirePlainKeys(xObject);
                if ("/Image".equals(subtype)) {
                    lengths.add(objects.number(xObject, "/Length"));
                    bySize.merge(
                            sizeOf(objects.number(xObject, "/Width"), objects.number(xObject, "/Height")),
                            samplesOf(xObject),
                            (one, other) -> one.areLike(other) ? one : UNKNOWN);
                } else if (xObject.containsKey("/OC") || !"/Form".equals(subtype)) {
                    throw new IOException("an XObject is in a layer, or of no known kind");
                } else {
                    addAllOf(dictionary(xObject.get("/Resources")), seen);
                }
            }
        }
    }

    private DictionaryReader.Samples samplesOf(Map<?, ?> image) throws IOException {
        List<?> filters = items(image.get("/Filter"));
        List<?> space = items(image.get("/ColorSpace"));
        if (UNUSUAL.stream().anyMatch(image::containsKey)
                || isTrue(image.get("/ImageMask"))
                || filters.isEmpty()
                || space.isEmpty()) {
            return UNKNOWN;
        }
        boolean hasProfile = space.get(0).equals("/ICCBased");
        // PDFium ignores a calibration.
        int components = switch (space.get(0).toString()) {
            case "/DeviceGray", "/CalGray" -> 1;
            case "/DeviceRGB", "/CalRGB" -> 3;
            case "/DeviceCMYK" -> 4;
            default -> hasProfile ? (int) objects.number(dictionary(space.get(1)), "/N") : 0;
        };
        List<?> allParameters = items(image.get("/DecodeParms"));
        Map<?, ?> parameters =
                allParameters.size() == filters.size() ? dictionary(allParameters.get(filters.size() - 1)) : Map.of();
        requirePlainKeys(parameters);
        boolean isInverted = !hasRanges(image, 0);
        if (isInverted && !hasRanges(image, 1)) {
            return UNKNOWN;
        }
        boolean isBilevel = components == 1 && objects.number(image, "/BitsPerComponent") == 1;
        return switch (filters.get(filters.size() - 1).toString()) {
            case "/DCTDecode" ->
                (components == 4 ? hasProfile : isInverted) || !isOne(parameters, "/ColorTransform")
                        ? UNKNOWN
                        : new DictionaryReader.Samples(
                                components,
                                false,
                                isInverted,
                                hasProfile ? profileOf(space.get(1), components) : new byte[0]);
            case "/CCITTFaxDecode" ->
                isBilevel && isGroup4(parameters, objects.number(image, "/Width"))
                        ? bits(isInverted == isTrue(parameters.get("/BlackIs1")))
                        : UNKNOWN;
            case "/FlateDecode" ->
                isBilevel && filters.size() == 1 && isOne(parameters, "/Predictor") ? bits(isInverted) : UNKNOWN;
            default -> UNKNOWN;
        };
    }

    private static DictionaryReader.Samples bits(boolean isInverted) {
        return new DictionaryReader.Samples(1, true, isInverted, new byte[0]);
    }

    private boolean isGroup4(Map<?, ?> parameters, long width) throws IOException {
        return String.valueOf(objects.resolve(parameters.get("/K"))).startsWith("-")
                && (parameters.containsKey("/Columns") ? objects.number(parameters, "/Columns") : USUAL_COLUMNS)
                        == width
                && !isTrue(parameters.get("/EncodedByteAlign"));
    }

    private byte[] profileOf(Object stream, int components) throws IOException {
        byte[] bytes = objects.bytesOf((Syntax.Reference) stream);
        return components == 3 && new String(bytes, ISO_8859_1).contains(SRGB) ? new byte[0] : bytes;
    }

    /** Whether each range of its {@code Decode} array runs from the given one of 0 and 1 to the other. */
    private boolean hasRanges(Map<?, ?> image, int from) throws IOException {
        List<?> ends = items(image.get("/Decode"));
        return IntStream.range(0, ends.size())
                .allMatch(at -> Double.parseDouble(ends.get(at).toString()) == (from + at) % 2);
    }

    private boolean isTrue(@Nullable Object value) throws IOException {
        Object flag = Objects.requireNonNullElse(objects.resolve(value), "false");
        if (!flag.equals("true") && !flag.equals("false")) {
            throw new IOException("a flag is neither true nor false");
        }
        return flag.equals("true");
    }

    /** As it is by default. */
    private boolean isOne(Map<?, ?> parameters, String key) throws IOException {
        return !parameters.containsKey(key) || objects.number(parameters, key) == 1;
    }

    private static void requirePlainKeys(Map<?, ?> dictionary) throws IOException {
        if (dictionary.keySet().stream().anyMatch(key -> key.toString().contains("#"))) {
            throw new IOException("a key is written with escapes");
        }
    }

    /** An array's items, or else the value by itself. */
    private List<?> items(@Nullable Object value) throws IOException {
        Object direct = objects.resolve(value);
        return direct instanceof List<?> items
                ? items
                : Stream.ofNullable(direct).toList();
    }

    private Map<?, ?> dictionary(@Nullable Object value) throws IOException {
        return objects.resolve(value) instanceof Map<?, ?> entries ? entries : Map.of();
    }

    private static long sizeOf(long width, long height) {
        return width << Integer.SIZE | height;
    }
}
