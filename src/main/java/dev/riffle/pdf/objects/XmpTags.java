package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.riffle.model.DocumentInfo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** The title, the author and the like in a file's XMP metadata. */
public final class XmpTags {
    /** The container is the kind of RDF array that holds its text, or empty. */
    private record Property(String namespace, String name, String container) {
        Property(String namespace, String name) {
            this(namespace, name, "");
        }
    }

    private static final String EMPTY =
            "<?xpacket begin='' id='W5M0MpCehiHzreSzNTczkc9d'?><x:xmpmeta xmlns:x='adobe:ns:meta/'>"
                    + "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'/></x:xmpmeta><?xpacket end='w'?>";

    private static final String RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    private static final String DUBLIN_CORE = "http://purl.org/dc/elements/1.1/";
    private static final String BASIC = "http://ns.adobe.com/xap/1.0/";
    private static final String PDF = "http://ns.adobe.com/pdf/1.3/";
    private static final Map<DocumentInfo.Tag, Property> PROPERTIES = Map.of(
            DocumentInfo.Tag.TITLE,
            new Property(DUBLIN_CORE, "title", "Alt"),
            DocumentInfo.Tag.AUTHOR,
            new Property(DUBLIN_CORE, "creator", "Seq"),
            DocumentInfo.Tag.SUBJECT,
            new Property(DUBLIN_CORE, "description", "Alt"),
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
        Map<DocumentInfo.Tag, String> tags = new EnumMap<>(DocumentInfo.Tag.class);
        for (Element description :
                rootOf(new Xmp(catalog).text()).map(XmpTags::descriptionsIn).orElse(List.of())) {
            PROPERTIES.forEach(
                    (tag, property) -> textOf(description, property).ifPresent(found -> tags.putIfAbsent(tag, found)));
        }
        return tags;
    }

    /** An empty text removes its tag. Metadata that is missing or not well-formed is written afresh. */
    public static void set(COSDictionary catalog, Map<DocumentInfo.Tag, String> tags) throws IOException {
        Element root = rootOf(new Xmp(catalog).text()).or(() -> rootOf(EMPTY)).orElseThrow();
        org.w3c.dom.Document xml = root.getOwnerDocument();
        List<Element> others = descriptionsIn(root);
        Element description = xml.createElementNS(RDF, "rdf:Description");
        description.setAttributeNS(
                RDF, "rdf:about", others.isEmpty() ? "" : others.get(0).getAttributeNS(RDF, "about"));
        root.appendChild(description);
        new TreeMap<>(tags).forEach((tag, text) -> {
            Property property = requireNonNull(PROPERTIES.get(tag));
            others.forEach(other -> remove(other, property));
            if (tag == DocumentInfo.Tag.KEYWORDS) {
                // Acrobat shows these as keywords too.
                others.forEach(other -> remove(other, new Property(DUBLIN_CORE, "subject")));
            }
            if (!text.isEmpty()) {
                add(description, property, text);
            }
        });
        COSStream stream = new COSStream();
        stream.setItem(COSName.TYPE, COSName.METADATA);
        stream.setName(COSName.SUBTYPE, "XML");
        try (OutputStream out = stream.createRawOutputStream()) {
            Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
            writer.transform(new DOMSource(xml), new StreamResult(out));
        } catch (TransformerException unwritable) {
            throw new IOException("its metadata cannot be written", unwritable);
        }
        catalog.setItem(COSName.METADATA, stream);
    }

    /** The RDF element. Empty if the text has none, or is not well-formed. */
    private static Optional<Element> rootOf(String text) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            return elementsOf(factory.newDocumentBuilder()
                            .parse(new ByteArrayInputStream(text.trim().getBytes(ISO_8859_1)))
                            .getElementsByTagNameNS(RDF, "RDF"))
                    .stream()
                    .findFirst();
        } catch (IOException | SAXException | ParserConfigurationException unsound) {
            return Optional.empty();
        }
    }

    /** Those that are nested deeper belong to pictures that were placed in the document. */
    private static List<Element> descriptionsIn(Element root) {
        return childrenOf(root, new Property(RDF, "Description"));
    }

    private static List<Element> childrenOf(Element parent, Property property) {
        return elementsOf(parent.getElementsByTagNameNS(property.namespace(), property.name())).stream()
                .filter(each -> parent.equals(each.getParentNode()))
                .toList();
    }

    private static void remove(Element description, Property property) {
        description.removeAttributeNS(property.namespace(), property.name());
        childrenOf(description, property).forEach(description::removeChild);
    }

    private static void add(Element description, Property property, String text) {
        org.w3c.dom.Document xml = description.getOwnerDocument();
        Element inner = xml.createElementNS(
                property.namespace(), (property.namespace().equals(PDF) ? "pdf:" : "dc:") + property.name());
        description.appendChild(inner);
        if (!property.container().isEmpty()) {
            inner = (Element) inner.appendChild(xml.createElementNS(RDF, "rdf:" + property.container()))
                    .appendChild(xml.createElementNS(RDF, "rdf:li"));
        }
        if (property.container().equals("Alt")) {
            inner.setAttributeNS(XMLConstants.XML_NS_URI, "xml:lang", "x-default");
        }
        inner.setTextContent(text);
    }

    /** A property's text. Of several languages it is the default or else the first. Several authors are joined. */
    private static Optional<String> textOf(Element description, Property property) {
        Element element = childrenOf(description, property).stream().findFirst().orElse(null);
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
