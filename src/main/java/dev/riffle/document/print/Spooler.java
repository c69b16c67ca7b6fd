package dev.riffle.document.print;

import dev.riffle.model.Look;
import dev.riffle.model.Page;
import dev.riffle.model.PageSize;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.model.Rect;
import dev.riffle.model.Rotation;
import dev.riffle.model.Sentences;
import dev.riffle.system.WholeFiles;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.print.PrintService;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.Copies;
import javax.print.attribute.standard.JobName;
import javax.print.attribute.standard.MediaPrintableArea;
import javax.print.attribute.standard.MediaSize;
import javax.print.attribute.standard.SheetCollate;
import javax.print.attribute.standard.Sides;
import org.jspecify.annotations.Nullable;

/** Puts pages on paper. It runs on a background thread, and waits there for each page's pixels. */
final class Spooler implements Printable {
    /** Blocks until a part of a raster has been drawn. */
    interface Pictures {
        Pixels draw(int sheet, Raster raster, Rect part) throws PrinterException;
    }

    private static final double DOTS_PER_POINT = 300 / PageSize.POINTS_PER_INCH;

    /** Few printers reach nearer to the edge. */
    private static final float MARGIN_MM = 4.3f;

    private final String title;
    private final List<Page> pages;
    private final PrintSettings settings;
    private final Pictures pictures;

    // Java asks for each sheet more than once.
    private int drawnSheet = -1;
    private @Nullable BufferedImage drawn;

    Spooler(String title, List<Page> pages, PrintSettings settings, Pictures pictures) {
        this.title = title;
        this.pages = pages;
        this.settings = settings;
        this.pictures = pictures;
    }

    /** A job that fails or is stopped reaches neither the printer nor the file. */
    void spool() throws IOException {
        if (settings.target() instanceof PrintTarget.Printer printer) {
            spoolTo(printer.service());
        } else if (settings.target() instanceof PrintTarget.PostScriptFile target) {
            WholeFiles.write(target.file(), this::spoolToStream);
        }
    }

    @Override
    public int print(Graphics graphics, PageFormat paper, int sheet) throws PrinterException {
        if (sheet >= pages.size()) {
            return NO_SUCH_PAGE;
        }
        Page page = pages.get(sheet);
        if (page.size().widthPoints() > page.size().heightPoints()) {
            page = page.turned(Rotation.LEFT);
        }
        double scale = settings.fitToPaper()
                ? page.size().scaleToFit(paper.getImageableWidth(), paper.getImageableHeight())
                : 1;
        Raster raster = Raster.of(page, scale * DOTS_PER_POINT, Look.PRINT);
        int width = (int) Math.min(raster.width(), paper.getWidth() * DOTS_PER_POINT);
        int height = (int) Math.min(raster.height(), paper.getHeight() * DOTS_PER_POINT);
        if (drawnSheet != sheet) {
            drawn = null;
            drawn = imageOf(pictures.draw(
                    sheet,
                    raster,
                    new Rect((raster.width() - width) / 2, (raster.height() - height) / 2, width, height)));
            drawnSheet = sheet;
        }
        AffineTransform place = AffineTransform.getTranslateInstance(paper.getWidth() / 2, paper.getHeight() / 2);
        place.scale(1 / DOTS_PER_POINT, 1 / DOTS_PER_POINT);
        place.translate(-width / 2.0, -height / 2.0);
        ((Graphics2D) graphics).drawImage(drawn, place, null);
        return PAGE_EXISTS;
    }

    /** Java writes through a PrintStream, which would swallow a full disk. */
    private void spoolToStream(OutputStream out) throws IOException {
        List<IOException> swallowed = new ArrayList<>();
        OutputStream watched = new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                try {
                    if (swallowed.isEmpty()) {
                        out.write(bytes, offset, length);
                    }
                } catch (IOException error) {
                    swallowed.add(error);
                }
            }
        };
        spoolTo(PrinterJob.lookupStreamPrintServices("application/postscript")[0].getPrintService(watched));
        if (!swallowed.isEmpty()) {
            throw swallowed.get(0);
        }
    }

    private void spoolTo(PrintService service) throws IOException {
        float[] size = MediaSize.getMediaSizeForName(settings.paper().media()).getSize(MediaSize.MM);
        PrintRequestAttributeSet wishes = new HashPrintRequestAttributeSet();
        wishes.add(new JobName(Sentences.oneLine(title), null));
        wishes.add(settings.paper().media());
        wishes.add(new MediaPrintableArea(
                MARGIN_MM, MARGIN_MM, size[0] - 2 * MARGIN_MM, size[1] - 2 * MARGIN_MM, MediaPrintableArea.MM));
        wishes.add(new Copies(settings.copies()));
        wishes.add(SheetCollate.COLLATED);
        wishes.add(settings.bothSides() ? Sides.TWO_SIDED_LONG_EDGE : Sides.ONE_SIDED);
        try {
            PrinterJob job = PrinterJob.getPrinterJob();
            job.setPrintService(service);
            job.setPrintable(this);
            job.print(wishes);
        } catch (PrinterException failure) {
            throw new IOException(
                    Objects.requireNonNullElse(failure.getMessage(), "the printer refused the job"), failure);
        }
    }

    private static BufferedImage imageOf(Pixels pixels) {
        DirectColorModel rgb = new DirectColorModel(24, 0xFF0000, 0xFF00, 0xFF);
        var rows = java.awt.image.Raster.createWritableRaster(
                rgb.createCompatibleSampleModel(pixels.width(), pixels.height()),
                new DataBufferInt(pixels.argb(), pixels.argb().length),
                null);
        return new BufferedImage(rgb, rows, false, null);
    }
}
