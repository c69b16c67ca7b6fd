package example;

import dev.riffle.render.PageImage;
import dev.riffle.render.PdfRenderer;
import dev.riffle.render.PdfRenderer.Lane;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

public class Cover {
    public static void main(String[] arguments) throws IOException {
        try (PdfRenderer pdf = PdfRenderer.open(Path.of(arguments[0])).join()) {
            PageImage cover = pdf.thumbnail(1, 256, Lane.HIGH).join();
            ImageIO.write(cover.toBufferedImage(), "png", new File("cover.png"));
            System.out.println(pdf.text(1, Lane.NORMAL).join());
        }
    }
}
