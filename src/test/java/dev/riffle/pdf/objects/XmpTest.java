package dev.riffle.pdf.objects;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class XmpTest {
    @ParameterizedTest
    @ValueSource(strings = {"<d><pdfaid:part>1</pdfaid:part><t>Łucja</t></d>", "<d pdfaid:part='1'><t>Łucja</t></d>"})
    void aPropertyIsReadChangedAndRemovedAndTheRestStays(String xml) throws Exception {
        COSDictionary catalog = new COSDictionary();
        COSStream stream = Cos.stream(xml.getBytes(UTF_8));
        catalog.setItem(COSName.METADATA, stream);
        assertThat(new Xmp(catalog).get("pdfaid:part")).isEqualTo("1");

        new Xmp(catalog).set("pdfaid:part", "2");
        assertThat(new Xmp(catalog).get("pdfaid:part")).isEqualTo("2");

        new Xmp(catalog).remove("pdfaid:\\w+");
        assertThat(new String(Cos.readable(stream), UTF_8)).isEqualTo("<d><t>Łucja</t></d>");
    }
}
