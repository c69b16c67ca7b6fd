package dev.riffle.worker;

import dev.riffle.model.LayerChoice;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PdfException;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.pdfium.PageContent;
import dev.riffle.pdfium.PageObject;
import dev.riffle.protocol.HasCroppedContent;
import dev.riffle.protocol.IsHiddenByLayer;
import java.util.List;
import java.util.stream.IntStream;

/** The services that tell of content which a page has and does not show. */
final class UnseenContent {
    /** The paths of bleed and of a printer's marks have up to this many segments in all. More may be a chart. */
    private static final int MOST_SEGMENTS = 120;

    /** A picture may reach this part of the page beyond it, as bleed. */
    private static final double BLEED = 0.03;

    private UnseenContent() {}

    /** PDFium does not say which layer an object is in, so it is drawn alone: as the layers are, and with all of them on. */
    static boolean isHiddenByLayer(IsHiddenByLayer request, OpenPages pages) throws PdfException {
        LayerChoice all = pages.file().withAllLayersOn();
        return !(all.switches().isEmpty() && request.layers().switches().isEmpty())
                && !hasInk(request, request.layers(), pages)
                && hasInk(request, all, pages);
    }

    static boolean isCropped(HasCroppedContent request, OpenPages pages) throws PdfException {
        try (PageContent content = pages.content(request.page().index())) {
            List<PageObject> beyond = content.objects().stream()
                    .filter(object -> !Area.WHOLE
                            .inset(object.isText() ? -BLEED / 10 : -BLEED)
                            .contains(object.area()))
                    .toList();
            return beyond.stream()
                                    .mapToInt(object -> Math.max(1, object.segments()))
                                    .sum()
                            > MOST_SEGMENTS
                    || beyond.stream().anyMatch(object -> object.isText() || object.kind() == PageObject.Kind.IMAGE);
        }
    }

    private static boolean hasInk(IsHiddenByLayer request, LayerChoice layers, OpenPages pages) throws PdfException {
        try (PageContent content = pages.content(request.page().index(), PageEdits.NONE, layers)) {
            PageObject text = content.objectAt(request.offset()).orElse(null);
            Raster raster = Raster.fine(request.page(), PageSize.LETTER);
            Rect part = text == null ? new Rect(0, 0, 0, 0) : raster.pixelsOf(text.area());
            if (part.isEmpty()) {
                return false;
            }
            byte[] shades =
                    content.draw(raster, part, object -> object.equals(text)).bytes();
            return IntStream.range(0, shades.length).anyMatch(at -> shades[at] != (byte) 255);
        }
    }
}
