package dev.riffle.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.model.geometry.Rotation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class JpegTest {
    /** One entry, which says to turn the picture right. */
    private static final String TABLE = "0001" + "0112" + "0003" + "00000001" + "00060000";

    @Test
    void aPictureIsTurnedAsItsCameraNoted() throws IOException {
        assertThat(Jpeg.of(withExif("4d4d002a" + "00000008" + TABLE)).turn()).isEqualTo(Rotation.RIGHT);
    }

    @Test
    void aPictureWhoseExifPointsNowhereIsTakenUnturned() throws IOException {
        Jpeg jpeg = Jpeg.of(withExif("4d4d002a" + "00007000" + TABLE));

        assertThat(jpeg.turn()).isEqualTo(Rotation.NONE);
        assertThat(jpeg.picture().width()).isEqualTo(16);
    }

    @Test
    void whatAPhonePutsBehindThePictureIsLeftOut() throws IOException {
        byte[] one = withExif("4d4d002a" + "00000008" + TABLE);
        byte[] two = ByteBuffer.allocate(2 * one.length).put(one).put(one).array();

        byte[] kept = Jpeg.of(two).picture().bytes();

        assertThat(new String(kept, ISO_8859_1)).doesNotContain("Exif");
        assertThat(ImageIO.read(new ByteArrayInputStream(kept)).getWidth()).isEqualTo(16);
    }

    private static byte[] withExif(String hex) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(16, 8, BufferedImage.TYPE_INT_RGB), "jpeg", plain);
        String length = HexFormat.of().toHexDigits((short) (8 + hex.length() / 2));
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.writeBytes(HexFormat.of().parseHex("ffd8" + "ffe1" + length + "457869660000" + hex));
        whole.write(plain.toByteArray(), 2, plain.size() - 2);
        return whole.toByteArray();
    }
}
