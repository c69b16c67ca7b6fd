package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.DocumentInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.pdfbox.cos.COSDictionary;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** Reads the title, the author and the like from a file's XMP metadata. */
public final class XmpTags {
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

    private XmpTags() {}

    /** Only the tags that the Info dictionary has too. Empty if the metadata is not well-formed XML. */
    public static Map<DocumentInfo.Tag, String> of(COSDictionary catalog) {
        String text = new Xmp(catalog).text();
        Map<DocumentInfo.Tag, String> tags = new EnumMap<>(DocumentInfo.Tag.class);
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            NodeList descriptions = factory.newDocumentBuilder()
                    .parse(new ByteArrayInputStream(text.trim().getBytes(ISO_8859_1)))
                    .getElementsByTagNameNS(RDF, "Description");
            for (Element description : elementsOf(descriptions)) {
                // Descriptions that are nested deeper belong to pictures that were placed in the document.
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

    /** A property's text. Of several languages it is the default or else the first. Several authors are joined. */
    private static Optional<String> textOf(Element description, Property property) {
        Element element = elementsOf(description.getElementsByTagNameNS(property.namespace(), property.name())).stream()
                .filter(each -> description.equals(each.getParentNode()))
                .findFirst()
                .orElse(null);
        if (element == null) {
            return Optional.of(description.getAttributeNS(property.namespace(), property.name()))
                    .filter(found -> !found.isBlank());
        }
        List<Element> all = elementsOf(element.getElementsByTagNameNS(RDF, "li")).stream()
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

    private static List<Element> elementsOf(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(at -> (Element) nodes.item(at))
                .toList();
    }
}
