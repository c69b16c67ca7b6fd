package dev.riffle.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where a link or an outline entry leads. Whatever else a PDF may ask for has no target, and so never happens. */
public sealed interface Target {
    /** A place in the document. The coordinates are the page's own, and either may be missing. */
    record Destination(PageId page, OptionalDouble x, OptionalDouble y) implements Target {
        /** The place as a point of the page that is seen. Missing coordinates mean the top left. */
        public Area in(PageSpace space) {
            Area point = space.point(x.orElse(space.cornerX()), y.orElse(space.cornerY()));
            return Area.at(Math.max(0, Math.min(point.left(), 1)), Math.max(0, Math.min(point.top(), 1)));
        }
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
