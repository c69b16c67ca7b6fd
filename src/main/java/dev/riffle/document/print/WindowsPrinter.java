package dev.riffle.document.print;

import dev.riffle.model.Paper;
import dev.riffle.model.Sentences;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterIOException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javax.print.PrintService;
import javax.print.PrintServiceLookup;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.Copies;
import javax.print.attribute.standard.JobName;
import javax.print.attribute.standard.Media;
import javax.print.attribute.standard.MediaPrintableArea;
import javax.print.attribute.standard.MediaSize;
import javax.print.attribute.standard.MediaSizeName;
import javax.print.attribute.standard.SheetCollate;
import javax.print.attribute.standard.Sides;
import org.jspecify.annotations.Nullable;

/** A printer of Windows, which takes no PDF. It gets pictures, through Java's print service. */
record WindowsPrinter(PrintService service) implements PrintTarget {
    /** The default first. */
    static List<WindowsPrinter> all() {
        PrintService usual = PrintServiceLookup.lookupDefaultPrintService();
        return Arrays.stream(PrintServiceLookup.lookupPrintServices(null, null))
                .sorted(Comparator.comparing(service -> !service.equals(usual)))
                .map(WindowsPrinter::new)
                .toList();
    }

    @Override
    public Paper paper() {
        Object media = service.getDefaultAttributeValue(Media.class);
        return Arrays.stream(Paper.values())
                .filter(paper -> mediaOf(paper).equals(media))
                .findFirst()
                .orElseGet(Paper::usualHere);
    }

    void send(PictureSheets pictures, String title, PrintSettings settings) throws IOException {
        float[] size = MediaSize.getMediaSizeForName(mediaOf(settings.paper())).getSize(MediaSize.MM);
        PrintRequestAttributeSet wishes = new HashPrintRequestAttributeSet();
        wishes.add(new JobName(Sentences.oneLine(title), null));
        wishes.add(mediaOf(settings.paper()));
        wishes.add(new MediaPrintableArea(0, 0, size[0], size[1], MediaPrintableArea.MM));
        wishes.add(new Copies(settings.copies()));
        wishes.add(SheetCollate.COLLATED);
        wishes.add(
                switch (settings.sides()) {
                    case ONE_SIDED -> Sides.ONE_SIDED;
                    case TWO_SIDED_LONG_EDGE -> Sides.TWO_SIDED_LONG_EDGE;
                    case TWO_SIDED_SHORT_EDGE -> Sides.TWO_SIDED_SHORT_EDGE;
                });
        try {
            PrinterJob job = PrinterJob.getPrinterJob();
            job.setPrintService(service);
            job.setPrintable(new Pictures(pictures));
            job.print(wishes);
        } catch (PrinterException failure) {
            throw new IOException(
                    Objects.requireNonNullElse(failure.getMessage(), "the printer refused the job"), failure);
        }
    }

    @Override
    public String toString() {
        return service.getName();
    }

    private static MediaSizeName mediaOf(Paper paper) {
        return switch (paper) {
            case A4 -> MediaSizeName.ISO_A4;
            case A3 -> MediaSizeName.ISO_A3;
            case A5 -> MediaSizeName.ISO_A5;
            case LETTER -> MediaSizeName.NA_LETTER;
            case LEGAL -> MediaSizeName.NA_LEGAL;
            case TABLOID -> MediaSizeName.TABLOID;
        };
    }

    /** It keeps the last picture, since Java asks for each sheet more than once. */
    private static final class Pictures implements Printable {
        private final PictureSheets sheets;
        private int loadedSheet = -1;
        private @Nullable BufferedImage loaded;

        Pictures(PictureSheets sheets) {
            this.sheets = sheets;
        }

        @Override
        public int print(Graphics graphics, PageFormat paper, int sheet) throws PrinterException {
            if (sheet >= sheets.count()) {
                return NO_SUCH_PAGE;
            }
            try {
                loaded = loaded != null && sheet == loadedSheet ? loaded : sheets.read(sheet);
                loadedSheet = sheet;
            } catch (IOException unreadable) {
                throw new PrinterIOException(unreadable);
            }
            AffineTransform place = AffineTransform.getTranslateInstance(paper.getWidth() / 2, paper.getHeight() / 2);
            place.scale(1 / PictureSheets.DOTS_PER_POINT, 1 / PictureSheets.DOTS_PER_POINT);
            place.translate(-loaded.getWidth() / 2.0, -loaded.getHeight() / 2.0);
            ((Graphics2D) graphics).drawImage(loaded, place, null);
            return PAGE_EXISTS;
        }
    }
}
