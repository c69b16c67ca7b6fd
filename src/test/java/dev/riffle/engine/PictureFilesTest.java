package dev.riffle.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.protocol.DecodePicture;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Picture files are decoded in a confined engine. */
class PictureFilesTest extends EngineFixture {
    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp", "tif"})
    void aLargePictureComesReducedInItsOwnShapeAndColours(String format) throws Exception {
        BufferedImage image = new BufferedImage(2700, 900, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.RED);
        pen.fillRect(0, 0, 1350, 900);
        Path file = folder.resolve("picture." + format);
        ImageIO.write(image, format, file.toFile());

        Pixels pixels = decode(file);

        assertThat(List.of(pixels.width(), pixels.height())).containsExactly(900, 300);
        assertThat(pixels.at(100, 100) & 0xFFF0F0F0).isEqualTo(0xFFF00000);
        assertThat(pixels.at(800, 100) & 0xFFF0F0F0).isEqualTo(0xFF000000);
    }

    @Test
    void aPhotographOfAHundredMillionPixelsIsReducedToo() throws Exception {
        Path file = folder.resolve("photograph.jpg");
        ImageIO.write(new BufferedImage(12_000, 9000, BufferedImage.TYPE_BYTE_GRAY), "jpg", file.toFile());

        Pixels pixels = decode(file);

        assertThat(List.of(pixels.width(), pixels.height())).containsExactly(900, 675);
    }

    @Test
    void whatIsNoPictureOrHalfOfOneIsRefusedWithTheReason() throws Exception {
        Path words = Files.writeString(folder.resolve("name.png"), "a name");
        Path half = folder.resolve("half.png");
        ImageIO.write(new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB), "png", half.toFile());
        Files.write(half, Arrays.copyOf(Files.readAllBytes(half), 60));

        assertThatThrownBy(() -> decode(words)).hasMessageContaining("no PNG, JPEG");
        assertThatThrownBy(() -> decode(half)).hasMessageContaining("damaged");
    }

    private Pixels decode(Path file) throws PdfException {
        try (Source picture = Source.ofPicture(file)) {
            return engine.write(
                    List.of(picture), opened -> new DecodePicture(opened.get(0)), Optional.empty(), unwatched());
        }
    }
}
