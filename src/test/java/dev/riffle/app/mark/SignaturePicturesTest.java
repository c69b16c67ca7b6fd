package dev.riffle.app.mark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.riffle.model.Pixels;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeoutException;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

class SignaturePicturesTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void startJavaFx() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @Test
    void aPhotographLosesItsGreyPaperAndItsMargins() throws IOException {
        BufferedImage photograph = new BufferedImage(900, 600, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = photograph.createGraphics();
        pen.setColor(new Color(0xA8A49C));
        pen.fillRect(0, 0, 900, 600);
        pen.setColor(new Color(0x101840));
        pen.setStroke(new BasicStroke(10));
        pen.drawRect(200, 250, 400, 100);
        Image ink = SignaturePictures.inkOfPhotograph(
                new Pixels(900, 600, photograph.getRGB(0, 0, 900, 600, null, 0, 900)));

        assertThat(new double[] {ink.getWidth(), ink.getHeight()})
                .containsExactly(new double[] {410, 110}, within(3.0));
        assertThat(ink.getPixelReader().getArgb(200, 55)).isZero();
        assertThat(ink.getPixelReader().getArgb(200, 5) >>> 24).isEqualTo(255);
    }

    @Test
    void aSignatureKeptInFormatOneOpensAndADamagedOneIsLeftAlone() throws IOException {
        Path signatures = Files.createDirectory(folder.resolve("signatures"));
        Path sound = signatures.resolve("signature-1-1798761600000.png");
        ImageIO.write(new BufferedImage(30, 10, BufferedImage.TYPE_INT_ARGB), "png", sound.toFile());
        Path damaged = Files.write(
                signatures.resolve("signature-1-1798761600001.png"), Arrays.copyOf(Files.readAllBytes(sound), 40));

        assertThat(new KeptSignatures(() -> folder).read()).containsOnlyKeys(sound);
        assertThat(damaged).exists();
    }
}
