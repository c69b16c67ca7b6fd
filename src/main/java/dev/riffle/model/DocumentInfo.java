package dev.riffle.model;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file says about itself. Its permissions are the author's wishes, which Riffle shows and does not enforce.
 *
 * @param version 17 for PDF 1.7, or 0 if unknown
 * @param signatures how many signature fields there are, signed or not
 * @param attachments the names of the embedded files
 */
public record DocumentInfo(
        Map<Tag, String> tags,
        int version,
        boolean encrypted,
        int permissionBits,
        Form form,
        int signatures,
        List<String> attachments) {

    public static final int MOST_ATTACHMENTS = 2000;
    public static final int LARGEST_ATTACHMENT_BYTES = 200 << 20;

    public enum Tag {
        TITLE("Title", "Title"),
        AUTHOR("Author", "Author"),
        SUBJECT("Subject", "Subject"),
        KEYWORDS("Keywords", "Keywords"),
        CREATOR("Creator", "Creator"),
        PRODUCER("Producer", "Producer"),
        CREATED("CreationDate", "Created"),
        MODIFIED("ModDate", "Modified");

        private final String key;
        private final String title;

        Tag(String key, String title) {
            this.key = key;
            this.title = title;
        }

        /** Its name in the file. */
        public String key() {
            return key;
        }

        public String title() {
            return title;
        }
    }

    public enum Form {
        NONE,
        ACROFORM,
        /** The pages hold at most a note that another viewer is needed. */
        PURE_XFA,
        XFA_OVER_PAGES
    }

    private static final SortedMap<Integer, String> PERMISSIONS =
            Collections.unmodifiableSortedMap(new TreeMap<>(Map.of(
                    4,
                    "printing",
                    8,
                    "changing",
                    16,
                    "copying",
                    32,
                    "annotating",
                    256,
                    "filling forms",
                    1024,
                    "assembling")));

    private static final Pattern DATE = Pattern.compile(
            "(?:D:)?(\\d{4})(\\d\\d)(\\d\\d)(?:(\\d\\d)(\\d\\d)(\\d\\d)?)?(?:(Z).*|([+-]\\d\\d)'?(\\d\\d)?'?)?");

    public DocumentInfo {
        tags = Map.copyOf(tags);
    }

    /** Empty if the file has none. A date comes as in ISO 8601, or as it stands if it is no date. */
    public String text(Tag tag) {
        String text = tags.getOrDefault(tag, "");
        Matcher date = DATE.matcher(text);
        if ((tag != Tag.CREATED && tag != Tag.MODIFIED) || !date.matches()) {
            return text;
        }
        String day = date.group(1) + "-" + date.group(2) + "-" + date.group(3);
        if (date.group(4) == null) {
            return day;
        }
        String zone = date.group(8) != null
                ? date.group(8) + ":" + requireNonNullElse(date.group(9), "00")
                : requireNonNullElse(date.group(7), "");
        return day + "T" + date.group(4) + ":" + date.group(5) + ":" + requireNonNullElse(date.group(6), "00") + zone;
    }

    /** Like {@link #text}, but a date comes as "2 January 2027, 09:30", in the given zone if it has one of its own. */
    public String textForPeople(Tag tag, ZoneId zone) {
        String text = text(tag);
        try {
            if (tag != Tag.CREATED && tag != Tag.MODIFIED) {
                return text;
            }
            if (!text.contains("T")) {
                return LocalDate.parse(text).format(DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH));
            }
            TemporalAccessor time =
                    DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
            return DateTimeFormatter.ofPattern("d MMMM uuuu, HH:mm", Locale.ENGLISH)
                    .format(time instanceof OffsetDateTime exact ? exact.atZoneSameInstant(zone) : time);
        } catch (DateTimeException noDate) {
            return text;
        }
    }

    /** With the tags that the file has in XMP. Since PDF 2.0 those come first, and before it they fill the gaps. */
    public DocumentInfo with(Map<Tag, String> xmp) {
        Map<Tag, String> all = new HashMap<>(tags);
        xmp.forEach((tag, text) -> all.merge(
                tag, text, (own, other) -> own.isEmpty() || (version >= 20 && !other.isEmpty()) ? other : own));
        return new DocumentInfo(all, version, encrypted, permissionBits, form, signatures, attachments);
    }

    /** Whether it has a form that can be filled in without XFA. */
    public boolean hasFields() {
        return form == Form.ACROFORM || form == Form.XFA_OVER_PAGES;
    }

    public String versionText() {
        return version == 0 ? "unknown" : version / 10 + "." + version % 10;
    }

    /** What the author asks readers not to do. */
    public List<String> restrictions() {
        return PERMISSIONS.entrySet().stream()
                .filter(permission -> (permissionBits & permission.getKey()) == 0)
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Names and values for people, in order, without those that are empty. */
    public Map<String, String> describe(Pages pages) {
        Map<String, String> facts = new LinkedHashMap<>();
        Arrays.stream(Tag.values()).forEach(tag -> facts.put(tag.title(), text(tag)));
        facts.put("Pages", Integer.toString(pages.count()));
        facts.put("Page size", pages.describeSizes());
        facts.put("PDF version", versionText());
        facts.put("Encrypted", encrypted ? "yes" : "no");
        facts.put("Restrictions", String.join(", ", restrictions()));
        facts.put(
                "Form",
                switch (form) {
                    case NONE -> "";
                    case ACROFORM, XFA_OVER_PAGES -> "yes";
                    case PURE_XFA -> "XFA, which Riffle cannot show";
                });
        facts.put("Signature fields", signatures == 0 ? "" : Integer.toString(signatures));
        facts.put("Attachments", attachments.isEmpty() ? "" : Integer.toString(attachments.size()));
        facts.values().removeIf(String::isEmpty);
        return facts;
    }
}
