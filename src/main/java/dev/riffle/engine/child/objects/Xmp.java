package dev.riffle.engine.child.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.DocumentInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** A file's XMP metadata, changed as text so that all the rest of it stays byte for byte. */
public final class Xmp {
    private record Property(String namespace, String name) {}

    private static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    private static final String DUBLIN_CORE = "http://purl.org/dc/elements/1.1/";
    private static final String BASIC = "http://ns.adobe.com/xap/1.0/";
    private static final String PDF = "http://ns.adobe.com/pdf/1.3/";
    private static final Map<DocumentInfo.Tag, Property> PROPERTIES = Map.of(
            DocumentInfo.Tag.TITLE,
            new Property(DUBLIN_CORE, "title"),
            DocumentInfo.Tag.AUTHOR,
            new Property(DUBLIN_CORE, "creator"),
            DocumentInfo.Tag.SUBJECT,
            new Property(DUBLIN_CORE, "description"),
            DocumentInfo.Tag.KEYWORDS,
            new Property(PDF, "Keywords"),
            DocumentInfo.Tag.CREATOR,
            new Property(BASIC, "CreatorTool"),
            DocumentInfo.Tag.PRODUCER,
            new Property(PDF, "Producer"),
            DocumentInfo.Tag.CREATED,
            new Property(BASIC, "CreateDate"),
            DocumentInfo.Tag.MODIFIED,
            new Property(BASIC, "ModifyDate"));

    private final @Nullable COSStream stream;
    private String text;

    public Xmp(COSDictionary catalog) {
        stream = catalog.getCOSStream(COSName.METADATA);
        text = stream == null ? "" : new String(Cos.readable(stream), ISO_8859_1);
    }

    /** What it says of the things that the older kind of metadata has too. Nothing, if it is no sound XML. */
    public Map<DocumentInfo.Tag, String> tags() {
        Map<DocumentInfo.Tag, String> tags = new EnumMap<>(DocumentInfo.Tag.class);
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            NodeList descriptions = factory.newDocumentBuilder()
                    .parse(new ByteArrayInputStream(text.trim().getBytes(ISO_8859_1)))
                    .getElementsByTagNameNS(RDF, "Description");
            for (int at = 0; at < descriptions.getLength(); at++) {
                Element description = (Element) descriptions.item(at);
                // Those further in are of pictures that were placed in the document.
                if ("RDF".equals(description.getParentNode().getLocalName())) {
                    PROPERTIES.forEach((tag, property) ->
                            textOf(description, property).ifPresent(found -> tags.putIfAbsent(tag, found)));
                }
            }
        } catch (IOException | SAXException | ParserConfigurationException unsound) {
            // The file is then known by its other metadata.
        }
        return tags;
    }

    /** Of several languages the default or the first, and of several authors all. */
    private static Optional<String> textOf(Element description, Property property) {
        NodeList named = description.getElementsByTagNameNS(property.namespace(), property.name());
        Element element = IntStream.range(0, named.getLength())
                .mapToObj(at -> (Element) named.item(at))
                .filter(each -> description.equals(each.getParentNode()))
                .findFirst()
                .orElse(null);
        if (element == null) {
            return Optional.of(description.getAttributeNS(property.namespace(), property.name()))
                    .filter(found -> !found.isBlank());
        }
        NodeList items = element.getElementsByTagNameNS(RDF, "li");
        List<Element> all = IntStream.range(0, items.getLength())
                .mapToObj(at -> (Element) items.item(at))
                .sorted(Comparator.comparing(
                        item -> !item.getAttribute("xml:lang").equals("x-default")))
                .toList();
        boolean alternatives = element.getElementsByTagNameNS(RDF, "Alt").getLength() > 0;
        return Optional.of(
                        all.isEmpty()
                                ? element.getTextContent().strip()
                                : all.stream()
                                        .limit(alternatives ? 1 : all.size())
                                        .map(item -> item.getTextContent().strip())
                                        .collect(Collectors.joining("; ")))
                .filter(found -> !found.isEmpty());
    }

    /** The value of a simple property such as {@code pdfaid:part}, written as an element or as an attribute. Empty if there is none. */
    public String get(String property) {
        Matcher value = valueOf(property).matcher(text);
        return value.find() ? value.group(2) : "";
    }

    public void set(String property, String value) throws IOException {
        change(valueOf(property).matcher(text).replaceAll("$1" + value));
    }

    /** Removes the properties whose names match a regular expression, with all that is inside them. */
    public void remove(String names) throws IOException {
        change(text.replaceAll("(?s)<(" + names + ")(?:\\s[^>]*)?(?<!/)>.*?</\\1>", "")
                .replaceAll("\\s(?:" + names + ")\\s*=\\s*(?:\"[^\"]*\"|'[^']*')", ""));
    }

    private static Pattern valueOf(String property) {
        return Pattern.compile("(<" + property + "(?:\\s[^>]*)?>\\s*|\\s" + property + "\\s*=\\s*[\"'])([^<\"'\\s]*)");
    }

    private void change(String next) throws IOException {
        if (stream != null && !next.equals(text)) {
            text = next;
            List.of(COSName.FILTER, COSName.DECODE_PARMS).forEach(stream::removeItem);
            try (OutputStream out = stream.createRawOutputStream()) {
                out.write(text.getBytes(ISO_8859_1));
            }
        }
    }
}
