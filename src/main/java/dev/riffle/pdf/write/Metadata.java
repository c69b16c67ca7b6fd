package dev.riffle.pdf.write;

import dev.riffle.formats.Jpeg;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.XmpTags;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Sets a file's title and the like, or takes out all that it says about itself. */
final class Metadata {
    private Metadata() {}

    static void edit(Assembly assembly) throws IOException {
        FileProperties properties = assembly.request().properties();
        if (properties.withoutMetadata()) {
            assembly.trailer().removeItem(COSName.INFO);
            // Pages, pictures and fonts may have metadata of their own, and an editor's private data may have any.
            assembly.dictionaries()
                    .forEach(each -> List.of(COSName.METADATA, COSName.PIECE_INFO, COSName.LAST_MODIFIED)
                            .forEach(each::removeItem));
            assembly.streamChanges().add(Metadata::withoutCameraNotes);
        }
        if (!properties.tags().isEmpty()) {
            COSDictionary info = Cos.ensure(assembly.trailer(), COSName.INFO);
            properties.tags().forEach((tag, text) -> info.setString(tag.key(), text.isEmpty() ? null : text));
            XmpTags.set(assembly.catalog(), properties.tags());
        }
    }

    private static COSStream withoutCameraNotes(COSStream stream) throws IOException {
        if (!Cos.items(stream, COSName.FILTER).equals(List.of(COSName.DCT_DECODE))) {
            return stream;
        }
        try {
            return Cos.streamLike(stream, Jpeg.of(Cos.stored(stream)).picture().bytes());
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return stream;
        }
    }
}
