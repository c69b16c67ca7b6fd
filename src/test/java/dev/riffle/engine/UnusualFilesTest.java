package dev.riffle.engine;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.Layer;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Pixels;
import dev.riffle.model.Raster;
import dev.riffle.protocol.ReadLayers;
import dev.riffle.protocol.Repair;
import dev.riffle.testing.RawPdf;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnusualFilesTest extends EngineFixture {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void userUnitCountsAlsoInPackedAndEncryptedFiles(boolean encrypted) throws Exception {
        open(new TestPdf().text("plain").text("doubled").with(document -> {
            document.getPage(1).setUserUnit(2);
            if (encrypted) {
                document.protect(new StandardProtectionPolicy("owner", "", new AccessPermission()));
            }
        }));

        assertThat(pages.get(1).size()).isEqualTo(pages.get(0).size().scaled(2));
    }

    @Test
    void aLayerIsSwitchedInAnEncryptedFileWithPackedObjects() throws Exception {
        Path file = folder.resolve("locked.pdf");
        try (PDDocument document = Loader.loadPDF(
                RawPdf.withLayers("").save(folder.resolve("plain.pdf")).toFile())) {
            document.protect(new StandardProtectionPolicy("owner", "user", new AccessPermission()));
            document.save(file.toFile());
        }
        open(file, "user");

        List<Layer> layers = engine.call(source, new ReadLayers(), unwatched());
        Raster raster = Raster.of(pages.get(0).with(LayerChoice.of(layers, layer -> !layer.on())), 1);

        Pixels switched = render(raster, raster.bounds());
        assertThat(List.of(switched.at(100, 400), switched.at(500, 400))).containsExactly(TestPdf.WHITE, TestPdf.RED);
        assertThat(render(0).at(100, 400)).isEqualTo(TestPdf.BLUE);
    }

    @Test
    void anAnnotationGoesWithItsLayer() throws Exception {
        open(
                RawPdf.withPages(
                                "/OCProperties<</OCGs[5 0 R]/D<</OFF[5 0 R]>>>>",
                                "/Annots[<</Subtype/Square/OC 5 0 R/IC[1 0 0]/Rect[0 0 595 842]>>]")
                        .object("<</Type/OCG/Name(Notes)>>")
                        .save(folder.resolve("notes.pdf")),
                "");
        Raster switched = Raster.of(
                pages.get(0).with(LayerChoice.of(engine.call(source, new ReadLayers(), unwatched()), layer -> true)),
                1);

        assertThat(render(0).at(99, 99)).isEqualTo(TestPdf.WHITE);
        assertThat(render(switched, switched.bounds()).at(99, 99)).isEqualTo(TestPdf.RED);
    }

    @Test
    void contentWhoseKeyWasInTheLostEndIsNotTakenForBlankPages() throws Exception {
        String whole = Files.readString(
                RawPdf.withPages("", "/Contents 5 0 R").stream("/Filter/FlateDecode", "ciphertext")
                        .save(folder.resolve("whole.pdf")),
                ISO_8859_1);

        assertThatThrownBy(() -> repair(whole.substring(0, whole.indexOf("xref"))))
                .hasMessageContaining("cannot be decoded");
    }

    @Test
    void aFileBehindAWebPageIsRepaired() throws Exception {
        assertThat(repair("<p>Warning</p>\n404\n".repeat(300) + twoPages())).isFalse();

        assertThat(pages.count()).isEqualTo(2);
        assertThat(render(1).at(5, 5)).isEqualTo(TestPdf.RED);
    }

    @Test
    void aFileThatIsCutShortGivesThePagesThatAreThere() throws Exception {
        String whole = twoPages();

        assertThat(repair(whole.substring(0, whole.indexOf("7 0 obj")))).isTrue();

        assertThat(pages.count()).isEqualTo(1);
        assertThat(render(0).at(5, 5)).isEqualTo(TestPdf.BLUE);
    }

    private String twoPages() throws IOException {
        return Files.readString(
                RawPdf.withPages("", "/Contents 6 0 R", "/Contents 7 0 R").stream("", "0 0 1 rg 0 0 595 842 re f")
                        .stream("", "1 0 0 rg 0 0 595 842 re f")
                        .save(folder.resolve("whole.pdf")),
                ISO_8859_1);
    }

    /** Opens the result, and returns whether it is incomplete. */
    private boolean repair(String bytes) throws Exception {
        Path repaired = Files.createFile(folder.resolve("repaired.pdf"));
        try (Source damaged = Source.of(Files.writeString(folder.resolve("damaged.pdf"), bytes, ISO_8859_1), "")) {
            boolean incomplete = Repair.Result.INCOMPLETE
                    == engine.write(
                            List.of(damaged), inputs -> new Repair(inputs.get(0)), Optional.of(repaired), unwatched());
            open(repaired, "");
            return incomplete;
        }
    }
}
