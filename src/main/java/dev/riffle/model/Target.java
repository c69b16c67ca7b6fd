package dev.riffle.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.riffle.model.geometry.Area;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a link or an outline entry leads. Whatever else a PDF may ask for is {@link Refused}, and so never happens. */
public sealed interface Target {
    /** What to show before it is followed, if it leaves the document. */
    default Optional<String> caption() {
        if (this instanceof Web web) {
            return Optional.of(web.address().toString());
        }
        return this instanceof OtherFile other ? Optional.of(Sentences.oneLine(other.path())) : Optional.empty();
    }

    /** A place in the document. The coordinates are the page's own, and either may be missing. */
    record Destination(PageId page, OptionalDouble x, OptionalDouble y) implements Target {
        /** The place as a point of the page that is seen. Missing coordinates mean the top left. */
        public Area in(PageSpace space) {
            Area point = space.point(x.orElse(space.cornerX()), y.orElse(space.cornerY()));
            return Area.at(Math.max(0, Math.min(point.left(), 1)), Math.max(0, Math.min(point.top(), 1)));
        }
    }

    /** A link that names a move, such as to the next page, instead of a place. */
    enum Step implements Target {
        NEXT_PAGE,
        PREVIOUS_PAGE,
        FIRST_PAGE,
        LAST_PAGE,
        BACK,
        FORWARD
    }

    /** The list of the document's attachments. */
    record Attachments() implements Target {}

    /** A place in an attached PDF, whose name is the path. */
    record Attached(OtherFile place) implements Target {}

    /** The reason completes "This link was not followed: …". */
    record Refused(String reason) implements Target {}

    /**
     * A place in another file, which may be anything or nothing until it has been looked for.
     *
     * @param path as the PDF wrote it
     * @param name of a destination there, or empty to go by the index
     * @param index of a page, or -1 for wherever the file opens
     */
    record OtherFile(String path, String name, int index, OptionalDouble x, OptionalDouble y) implements Target {
        public static OtherFile named(String path, String name) {
            return new OtherFile(path, name, -1, OptionalDouble.empty(), OptionalDouble.empty());
        }
    }

    /** A web or mail address, or else a file's, such as "exhibit.pdf#page=9". */
    static Target ofAddress(String written) {
        Optional<Web> web = Web.of(written);
        Matcher file = Pattern.compile(
                        "(?is)(?:file:(?://(?:localhost)?(?=/))?|(?![a-z][a-z0-9+.-]+:))([^#]+)(?:#(.*))?")
                .matcher(written.strip());
        if (web.isPresent() || !file.matches()) {
            return web.map(Target.class::cast)
                    .orElse(new Refused("Riffle opens only web and mail addresses, and PDFs on this computer"));
        }
        String path = unescaped(file.group(1));
        String fragment = Objects.requireNonNullElse(file.group(2), "");
        Matcher page = Pattern.compile("(?i)(?:^|&)page=(\\d{1,7})").matcher(fragment);
        Matcher name =
                Pattern.compile("(?i)(?:^|&)(?:nameddest=)?([^&=]+)(?:&|$)").matcher(fragment);
        return page.find()
                ? new OtherFile(
                        path,
                        "",
                        Math.max(0, Pages.positionOfNumber(Integer.parseInt(page.group(1)))),
                        OptionalDouble.empty(),
                        OptionalDouble.empty())
                : OtherFile.named(path, name.find() ? unescaped(name.group(1)) : "");
    }

    /** Decodes percent escapes. Unlike {@link URI} it takes spaces and stray percent signs, which pasted addresses have. */
    static String unescaped(String text) {
        return URLDecoder.decode(text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    /** A web or mail address. */
    record Web(URI address) implements Target {
        public static final int LONGEST = 4096;

        private static final Pattern HARMLESS = Pattern.compile("(?i)https?://[^/?#].*|mailto:[^-].*");

        /** Some mail programs would attach a local file that the address names. */
        private static final Pattern MAIL_FIELD = Pattern.compile("(?i)(subject|body|cc|bcc|to)=.*");

        private static final Pattern UNSAFE = Pattern.compile("[^\\w\\-.~:/?#@!$&'()*+,;=%]|%(?!\\p{XDigit}{2})");

        /** Empty for any other kind of address, such as a file or a script. */
        public static Optional<Web> of(String written) {
            String text = written.strip().replaceFirst("(?i)^(?=www\\.)", "https://");
            String escaped = UNSAFE.matcher(text)
                    .replaceAll(odd -> URLEncoder.encode(odd.group(), UTF_8).replace("+", "%20"));
            try {
                return escaped.length() <= LONGEST && HARMLESS.matcher(escaped).matches()
                        ? Optional.of(new Web(new URI(withoutOddMailFields(escaped))))
                        : Optional.empty();
            } catch (URISyntaxException malformed) {
                return Optional.empty();
            }
        }

        private static String withoutOddMailFields(String address) {
            int query = address.indexOf('?');
            if (query < 0 || !address.toLowerCase(Locale.ROOT).startsWith("mailto:")) {
                return address;
            }
            String fields = Arrays.stream(address.substring(query + 1).split("[&?]", -1))
                    .filter(MAIL_FIELD.asMatchPredicate())
                    .collect(Collectors.joining("&"));
            return address.substring(0, query) + (fields.isEmpty() ? "" : "?" + fields);
        }
    }
}
