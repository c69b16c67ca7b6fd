package dev.riffle.testing;

import dev.riffle.formats.Jpeg;
import dev.riffle.formats.PlainPdf;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Rotation;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;

/** Makes up scanned sheets of A4, with what a feeder and real paper add to them. */
public final class Sheets {
    /** What is on a sheet, besides the flaws. */
    public enum Writing {
        NOTHING,
        SHOW_THROUGH,
        PAGE_OF_TEXT,
        SHORT_LINE,
        PAGE_NUMBER,
        SIGNATURE,
        PENCIL,
        PHOTOGRAPH;

        public boolean isBlank() {
            return this == NOTHING || this == SHOW_THROUGH;
        }
    }

    private static final List<String> WORDS = List.of(
            ("the of and to in that witness claim notice exhibit schedule ledger invoice drawing revision clause was for on with "
                            + "harbour office evening statement agreed between parties before March payment would which survey")
                    .split(" "));

    private final Random random;
    private final double millimetre;

    public Sheets(long seed, int dotsPerInch) {
        random = new Random(seed);
        millimetre = dotsPerInch / 25.4;
    }

    /** Writes a stack's fronts and backs for a benchmark, and prints which of its sides are blank. The arguments are a folder, the number of sheets and a seed. */
    public static void main(String[] arguments) throws IOException {
        int count = Integer.parseInt(arguments[1]);
        Sheets sheets = new Sheets(Long.parseLong(arguments[2]), 300);
        List<Writing> onBacks = List.of(
                Writing.NOTHING, Writing.NOTHING, Writing.SHOW_THROUGH, Writing.SHOW_THROUGH, Writing.PAGE_OF_TEXT);
        try (OutputStream frontFile = Files.newOutputStream(Path.of(arguments[0], "fronts.pdf"));
                OutputStream backFile = Files.newOutputStream(Path.of(arguments[0], "backs.pdf"))) {
            PlainPdf fronts = new PlainPdf(frontFile);
            PlainPdf backs = new PlainPdf(backFile);
            for (int sheet = 0; sheet < count; sheet++) {
                Writing front = sheet % 5 < 4 ? Writing.PAGE_OF_TEXT : Writing.values()[3 + sheet / 5 % 5];
                Writing back = onBacks.get(sheets.random.nextInt(onBacks.size()));
                add(fronts, sheet, sheets.next(front, sheet % 7 == 3 ? 180 : 0));
                add(backs, count - 1 - sheet, sheets.next(back, 0));
                if (back.isBlank()) {
                    System.out.println(2 * sheet + 2);
                }
            }
            fronts.finish();
            backs.finish();
        }
    }

    public static Path save(Path file, BufferedImage... pages) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            PlainPdf pdf = new PlainPdf(out);
            for (int index = 0; index < pages.length; index++) {
                add(pdf, index, pages[index]);
            }
            pdf.finish();
        }
        return file;
    }

    private static void add(PlainPdf pdf, int index, BufferedImage page) throws IOException {
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(page, "jpg", jpeg);
        PageSize a4 = new PageSize(595, 842);
        pdf.add(index, a4, Rotation.NONE, Jpeg.of(jpeg.toByteArray()).picture(), a4);
    }

    /** It went through the scanner turned by about so many degrees. */
    public BufferedImage next(Writing writing, double degrees) {
        return exactly(writing, degrees + (random.nextInt(3) == 0 ? 0 : between(-2, 2)));
    }

    public BufferedImage exactly(Writing writing, double degrees) {
        BufferedImage sheet =
                new BufferedImage((int) (210 * millimetre), (int) (297 * millimetre), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        pen.scale(millimetre, millimetre);
        int shade = 205 + random.nextInt(48);
        pen.setColor(new Color(shade, shade - random.nextInt(4), shade - random.nextInt(16)));
        pen.fillRect(0, 0, 211, 298);
        AffineTransform level = pen.getTransform();
        pen.rotate(Math.toRadians(degrees), 105, 148.5);
        write(writing, pen);
        pen.setTransform(level);
        addFlaws(pen);
        pen.dispose();
        addNoise(sheet);
        return sheet;
    }

    private void write(Writing writing, Graphics2D pen) {
        pen.setColor(new Color(30, 30, 34));
        pen.setFont(new Font(random.nextBoolean() ? "Liberation Serif" : "Liberation Sans", Font.PLAIN, 1)
                .deriveFont((float) between(3.4, 4.2)));
        float x = (float) between(22, 140);
        float y = (float) between(20, 280);
        switch (writing) {
            case NOTHING -> {}
            case SHOW_THROUGH -> {
                pen.setColor(new Color(30, 30, 34, 3 + random.nextInt(7)));
                pen.translate(210, 0);
                pen.scale(-1, 1);
                long seed = random.nextLong();
                // Paper scatters the light, which four faint copies stand for.
                for (int copy = 0; copy < 4; copy++) {
                    writeLines(pen, new Random(seed), 0.15f * (copy % 2), copy < 2 ? 0 : 0.15f);
                }
            }
            case PAGE_OF_TEXT -> writeLines(pen, random, 0, 0);
            case SHORT_LINE -> pen.drawString("See " + WORDS.get(random.nextInt(WORDS.size())), x, y);
            case PAGE_NUMBER ->
                pen.drawString(Integer.toString(1 + random.nextInt(20)), random.nextBoolean() ? 104 : 188, 285);
            case SIGNATURE, PENCIL -> {
                pen.setColor(writing == Writing.PENCIL ? new Color(60, 60, 60, 110) : new Color(40, 60, 170));
                pen.setStroke(new BasicStroke(0.3f));
                Path2D stroke = new Path2D.Double();
                stroke.moveTo(x, y);
                for (int loop = 0; loop < (writing == Writing.PENCIL ? 3 : 8); loop++) {
                    stroke.curveTo(
                            x + 3 * loop + 5,
                            y - between(2, 9),
                            x + 3 * loop - 1,
                            y - between(2, 9),
                            x + 3 * loop + 3,
                            y);
                }
                pen.draw(stroke);
            }
            case PHOTOGRAPH -> {
                pen.setPaint(new GradientPaint(30, 60, new Color(120, 160, 210), 180, 200, new Color(70, 100, 50)));
                pen.fillRect(30, 60, 150, 140);
            }
        }
    }

    private static void writeLines(Graphics2D pen, Random random, float dx, float dy) {
        for (float y = 30; y < 270; y += 5.5f) {
            StringBuilder line = new StringBuilder();
            while (pen.getFont()
                            .getStringBounds(line.toString(), pen.getFontRenderContext())
                            .getWidth()
                    < 140) {
                line.append(WORDS.get(random.nextInt(WORDS.size()))).append(' ');
            }
            pen.drawString(line.toString(), 28 + dx, y + dy);
        }
    }

    private void addFlaws(Graphics2D pen) {
        pen.setColor(new Color(45, 42, 40));
        for (int specks = random.nextInt(40); specks > 0; specks--) {
            double size = 0.1 + 0.6 * Math.pow(random.nextDouble(), 3);
            pen.fill(new Ellipse2D.Double(between(0, 210), between(0, 297), size, size));
        }
        int holes = random.nextInt(4);
        double left = random.nextBoolean() ? 9 : 195;
        pen.setStroke(new BasicStroke(0.3f));
        for (int hole = 0; hole < 2 && holes < 2; hole++) {
            Ellipse2D circle = new Ellipse2D.Double(left + between(0, 1), 105 + 80 * hole, 6, 6);
            pen.fill(holes == 0 ? circle : pen.getStroke().createStrokedShape(circle));
        }
        if (random.nextInt(3) == 0) {
            pen.fill(new Polygon(new int[] {0, 1 + random.nextInt(4), 1, 0}, new int[] {0, 0, 298, 298}, 4));
        }
        if (random.nextInt(8) == 0) {
            pen.setColor(new Color(0, 0, 0, 70));
            pen.fill(new Rectangle2D.Double(between(10, 200), 0, 0.2, 298));
        }
    }

    private void addNoise(BufferedImage sheet) {
        int[] pixels = ((DataBufferInt) sheet.getRaster().getDataBuffer()).getData();
        SplittableRandom grain = new SplittableRandom(random.nextLong());
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] -= grain.nextInt(12) * 0x010101;
        }
    }

    private double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }
}
