package dev.riffle.pdf.write;

import static java.util.Objects.requireNonNull;

import dev.riffle.formats.Spool;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.ResourceTrimmer;
import dev.riffle.protocol.Shrink;
import dev.riffle.protocol.ShrinkPictures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The pass that carries out a {@link Shrink}: it drops what no page uses, packs what is not packed, and puts the new pictures in. */
final class Shrinker {
    /** Deflating does better than these. */
    private static final Set<COSName> WEAK_FILTERS = Set.of(
            COSName.ASCII85_DECODE,
            COSName.ASCII_HEX_DECODE,
            COSName.LZW_DECODE,
            COSName.RUN_LENGTH_DECODE,
            COSName.FLATE_DECODE);

    private Shrinker() {}

    static void shrink(Assembly assembly, Map<String, Shrink.Spooled> pictures, Spool spool) throws IOException {
        ResourceTrimmer trimmer = new ResourceTrimmer();
        assembly.catalog().removeItem(COSName.PIECE_INFO);
        for (COSDictionary page : assembly.pages()) {
            List.of(COSName.THUMB, COSName.PIECE_INFO).forEach(page::removeItem);
            trimmer.trimPage(page);
        }
        if (!Conformance.forbidsObjectStreams(assembly.catalog())
                && assembly.base().document.getVersion() < PdfWriter.OBJECT_STREAMS_VERSION) {
            assembly.base().document.setVersion(PdfWriter.OBJECT_STREAMS_VERSION);
        }
        IdentityHashMap<COSStream, Shrink.Spooled> replaced = toReplace(assembly, pictures);
        if (!replaced.isEmpty()) {
            Conformance.dropArchivalAndExchangeClaims(assembly);
        }
        assembly.streamChanges()
                .add(stream -> replaced.containsKey(stream)
                        ? pictureFor(stream, requireNonNull(replaced.get(stream)), spool)
                        : packed(stream));
    }

    /** Pictures that have the same bytes but differ in their dictionaries cannot be told apart, and so stay. */
    private static IdentityHashMap<COSStream, Shrink.Spooled> toReplace(
            Assembly assembly, Map<String, Shrink.Spooled> pictures) throws IOException {
        Map<String, List<COSStream>> byKey = new HashMap<>();
        for (COSDictionary each : pictures.isEmpty() ? List.<COSDictionary>of() : assembly.dictionaries()) {
            if (each instanceof COSStream image && COSName.IMAGE.equals(image.getCOSName(COSName.SUBTYPE))) {
                String key = ShrinkPictures.keyOf(
                        image.getInt(COSName.WIDTH), image.getInt(COSName.HEIGHT), ByteBuffer.wrap(Cos.stored(image)));
                byKey.computeIfAbsent(key, first -> new ArrayList<>()).add(image);
            }
        }
        IdentityHashMap<COSStream, Shrink.Spooled> replaced = new IdentityHashMap<>();
        Duplicates duplicates = new Duplicates();
        byKey.forEach((key, images) -> {
            if (pictures.containsKey(key)
                    && images.stream().allMatch(Shrinker::canBeReplaced)
                    && (images.size() == 1
                            || images.stream()
                                            .map(duplicates::firstLike)
                                            .distinct()
                                            .count()
                                    == 1)) {
                images.forEach(image -> replaced.put(image, pictures.get(key)));
            }
        });
        return replaced;
    }

    /** A stencil has no colours. A mask by colour, or a matte, counts on the very samples. */
    private static boolean canBeReplaced(COSStream image) {
        return !image.getBoolean(COSName.IMAGE_MASK, false)
                && !(image.getDictionaryObject(COSName.MASK) instanceof COSArray)
                && !Cos.dictionary(image, COSName.SMASK).containsKey(COSName.MATTE)
                && image.getInt("SMaskInData", 0) == 0;
    }

    private static COSStream pictureFor(COSStream old, Shrink.Spooled picture, Spool spool) throws IOException {
        ShrinkPictures.Coded coded = picture.coded();
        COSStream image = Cos.streamLike(old, spool.read(picture.offset(), picture.length()));
        Stream.of("Decode", "DecodeParms", "Alternates", "DL")
                .map(COSName::getPDFName)
                .forEach(image::removeItem);
        Cos.describeImage(
                image,
                coded.width(),
                coded.height(),
                coded.coding() == ShrinkPictures.Coding.COLOUR_JPEG ? COSName.DEVICERGB : COSName.DEVICEGRAY);
        image.setItem(COSName.FILTER, COSName.DCT_DECODE);
        if (coded.coding() == ShrinkPictures.Coding.FAX) {
            image.setItem(COSName.FILTER, COSName.CCITTFAX_DECODE);
            image.setItem(COSName.DECODE_PARMS, Cos.faxParameters(coded.width(), coded.height()));
            image.setInt(COSName.BITS_PER_COMPONENT, 1);
        }
        return image;
    }

    /** Metadata stays readable to programs that know nothing of PDF. */
    private static COSStream packed(COSStream stream) {
        List<COSBase> filters = Cos.items(stream, COSName.FILTER);
        if (!stream.hasData()
                || filters.equals(List.of(COSName.FLATE_DECODE))
                || !WEAK_FILTERS.containsAll(filters)
                || stream.containsKey(COSName.DECODE_PARMS)
                || COSName.METADATA.equals(stream.getCOSName(COSName.TYPE))) {
            return stream;
        }
        try (InputStream in = stream.createInputStream()) {
            COSStream deflated = Cos.streamLike(stream, Cos.stored(Cos.stream(in.readAllBytes())));
            deflated.setItem(COSName.FILTER, COSName.FLATE_DECODE);
            return deflated.getLength() < stream.getLength() ? deflated : stream;
        } catch (IOException damaged) {
            return stream;
        }
    }
}
