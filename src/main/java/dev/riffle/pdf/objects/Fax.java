package dev.riffle.pdf.objects;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.filter.FilterFactory;

/** Pictures in black and white, coded as a fax of Group 4. */
public final class Fax {
    private Fax() {}

    public static COSDictionary parametersOf(int width, int height) {
        COSDictionary parameters = new COSDictionary();
        parameters.setInt(COSName.K, -1);
        parameters.setInt(COSName.COLUMNS, width);
        parameters.setInt(COSName.ROWS, height);
        return parameters;
    }

    /** The bits are set where there is ink, and each row starts a byte. */
    public static ByteArrayOutputStream encode(byte[] bits, int width, int height) throws IOException {
        ByteArrayOutputStream coded = new ByteArrayOutputStream();
        FilterFactory.INSTANCE
                .getFilter(COSName.CCITTFAX_DECODE)
                .encode(new ByteArrayInputStream(bits), coded, parametersOf(width, height), 0);
        return coded;
    }
}
