package dev.riffle.pdfium;

import dev.riffle.model.Rect;
import dev.riffle.model.Target;
import java.util.Optional;

/** Leaves all drawing to PDFium, for a file whose links and bookmarks are never read. */
final class NothingBeyond implements DictionaryReader {
    @Override
    public Optional<Samples> samplesOfPlainPicture(int page, Rect size, long storedBytes) {
        return Optional.empty();
    }

    @Override
    public Optional<DictionaryReader.Appearance> appearanceOf(int page, int annotation) {
        return Optional.empty();
    }

    @Override
    public boolean isHiddenByLayer(int page, int annotation, boolean onPaper) {
        return false;
    }

    @Override
    public Target targetOfLink(int page, int annotation) {
        throw new IllegalStateException("its links are not read");
    }

    @Override
    public Target targetOfBookmark(int ordinal) {
        throw new IllegalStateException("its bookmarks are not read");
    }
}
