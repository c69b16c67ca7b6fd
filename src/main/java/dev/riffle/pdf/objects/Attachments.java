package dev.riffle.pdf.objects;

import dev.riffle.model.Attachment;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.PageId;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** A file's attachments: its own, and then those clipped to its pages. PDFium overlooks the content of many, such as pdfTeX's. */
public final class Attachments {
    private record Found(COSDictionary specification, String description, Optional<PageId> page) {}

    private Attachments() {}

    public static List<Attachment> list(FileObjects file) {
        return all(file).stream()
                .map(found -> new Attachment(
                        nameOf(found.specification()),
                        found.specification().getString(COSName.DESC, found.description()),
                        contentOf(found)
                                .map(content -> Cos.dictionary(content, COSName.PARAMS)
                                        .getLong(
                                                COSName.SIZE,
                                                content.containsKey(COSName.FILTER) ? -1 : content.getLength()))
                                .orElse(-1L),
                        found.page()))
                .toList();
    }

    public static byte[] read(FileObjects file, int index) throws PdfException {
        COSStream content = all(file).stream()
                .skip(index)
                .findFirst()
                .flatMap(Attachments::contentOf)
                .orElseThrow(() -> new PdfException(Fault.DAMAGED, "its content is not in the file"));
        try (InputStream in = content.createInputStream()) {
            byte[] bytes = in.readNBytes(DocumentInfo.LARGEST_ATTACHMENT_BYTES);
            if (in.read() >= 0) {
                throw new PdfException(Fault.OUT_OF_MEMORY, "it is larger than " + (bytes.length >> 20) + " MiB");
            }
            return bytes;
        } catch (IOException damaged) {
            throw new PdfException(Fault.DAMAGED, "it is damaged", damaged);
        }
    }

    static String nameOf(COSDictionary specification) {
        return specification.getString(COSName.UF, specification.getString(COSName.F, ""));
    }

    private static List<Found> all(FileObjects file) {
        Stream<Found> own = Trees.namedValues(Trees.ofCatalog(file.catalog, COSName.EMBEDDED_FILES)).stream()
                .filter(COSDictionary.class::isInstance)
                .map(specification -> new Found((COSDictionary) specification, "", Optional.empty()));
        Stream<Found> clipped = IntStream.range(0, file.pages().size())
                .boxed()
                .flatMap(index -> Cos.dictionaries(file.pages().get(index), COSName.ANNOTS).stream()
                        .filter(annotation ->
                                annotation.getNameAsString(COSName.SUBTYPE, "").equals("FileAttachment"))
                        .map(annotation -> new Found(
                                Cos.dictionary(annotation, COSName.FS),
                                annotation.getString(COSName.CONTENTS, ""),
                                Optional.of(new PageId(0, index)))));
        Set<COSDictionary> seen = Cos.identitySet();
        return Stream.concat(own, clipped)
                .filter(found -> seen.add(found.specification()))
                .limit(DocumentInfo.MOST_ATTACHMENTS)
                .toList();
    }

    private static Optional<COSStream> contentOf(Found found) {
        COSDictionary streams = Cos.dictionary(found.specification(), COSName.EF);
        return Stream.concat(Stream.of(COSName.UF, COSName.F), streams.keySet().stream())
                .map(streams::getCOSStream)
                .filter(Objects::nonNull)
                .findFirst();
    }
}
