package dev.riffle.pdfium;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.pdf.objects.Cos;
import java.io.IOException;
import java.util.Random;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Group4EncoderTest {
    @ParameterizedTest
    @CsvSource({"1,2", "13,2", "64,3", "700,40", "6001,4000"})
    void anotherDecoderGetsTheSameBits(int width, int longestRun) throws IOException {
        Random random = new Random(width);
        int stride = (width + 7) / 8;
        int height = 60;
        byte[] bits = new byte[stride * height];
        for (int y = 0; y < height; y++) {
            // Some rows are nearly the one above, as in writing.
            random.setSeed(7919L * width * (y / 3 + 1));
            boolean isBlack = random.nextBoolean();
            for (int x = y % 3; x < width; isBlack = !isBlack) {
                for (int end = Math.min(width, x + 1 + random.nextInt(longestRun)); x < end; x++) {
                    bits[y * stride + x / 8] |= (byte) (isBlack ? 0x80 >> x % 8 : 0);
                }
            }
        }
        COSStream image = Cos.streamLike(
                new COSDictionary(), Group4Encoder.encode(bits, width, height).toByteArray());
        COSDictionary parameters = Cos.faxParameters(width, height);
        parameters.setBoolean(COSName.BLACK_IS_1, true);
        image.setItem(COSName.FILTER, COSName.CCITTFAX_DECODE);
        image.setItem(COSName.DECODE_PARMS, parameters);

        assertThat(Cos.readable(image)).isEqualTo(bits);
    }
}
