package dev.riffle.app.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.measure.ChosenScales;
import dev.riffle.model.measure.Scale;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final Recent REPORT = new Recent(
            Path.of("/papers/判決.pdf").toString(),
            new Anchor(119, 0.5, 0.25, 0, 0),
            new Zoom.Fixed(1.5),
            Rotation.RIGHT,
            Spread.TWO_WITH_COVER,
            false,
            ChosenScales.NONE);

    @TempDir
    Path folder;

    /** This text is what version 3 stored, and is never edited either. */
    @Test
    void version3Opens() throws IOException {
        Files.writeString(folder.resolve("settings.json"), """
        {"version": 3, "options": {"key.next_page": "Ctrl+J"}, "recent": [],
         "bookmarks": {"/a.pdf": [{"page": 3, "down": 0.5, "title": "Proof"}]}}
        """);

        Settings read = new SettingsFile(folder).read();

        assertThat(read.bookmarks()).isEqualTo(Map.of("/a.pdf", List.of(new ReadersBookmark(2, 0.5, "Proof"))));
        assertThat(read.options()).containsEntry("key.next_page", "Ctrl+J");
    }

    /** This text is what version 2 stored, and is never edited either. */
    @Test
    void version2Opens() throws IOException {
        Files.writeString(folder.resolve("settings.json"), """
        {"version": 2, "options": {}, "recent": [],
         "tabs": {"paths": ["/a.pdf", "/b.pdf"], "current": 1, "splits": [{"left": "/b.pdf", "together": true,
           "right": {"path": "/b.pdf", "page": 3, "across": 0.5, "down": 0.25, "zoom": "2.0", "rotation": 0,
                     "spread": "ONE", "continuous": true, "scales": {"pageCount": 9, "pages": {"3": {"perPoint": 0.5, "unit": "m"}}}}}],
                           "comparisons": {"/a.pdf": "/old.pdf"}}}
        """);

        Recent right = new Recent(
                "/b.pdf",
                new Anchor(2, 0.5, 0.25, 0, 0),
                new Zoom.Fixed(2),
                Rotation.NONE,
                Spread.ONE,
                true,
                new ChosenScales(Optional.empty(), 9, Map.of(2, new Scale(0.5, "m", Scale.Origin.READER))));
        assertThat(new SettingsFile(folder).read().tabs())
                .isEqualTo(new OpenTabs(
                        List.of("/a.pdf", "/b.pdf"),
                        1,
                        List.of(new OpenTabs.Pair("/b.pdf", right, true)),
                        Map.of("/a.pdf", "/old.pdf"),
                        Set.of()));
    }

    /** This text is what version 1 stored. It must open in every later release, so it is never edited. */
    @Test
    void version1Opens() throws IOException {
        Files.writeString(folder.resolve("settings.json"), """
                {"version": 1,
                 "options": {"theme": "dark", "sidebar": "false", "darkPages": "true", "thumbnailsWidth": "200", "listWidth": "320"},
                 "recent": [
                   {"path": "/papers/判決.pdf", "page": 120, "across": 0.5, "down": 0.25, "zoom": "1.5", "rotation": 90,
                    "spread": "TWO_WITH_COVER", "continuous": false},
                   {"path": "/b.pdf", "page": 1, "across": 0.5, "down": 0.0, "zoom": "WIDTH", "rotation": 0,
                    "spread": "ONE", "continuous": true}]}
                """);

        Settings settings = new SettingsFile(folder).read();

        assertThat(settings.options()).hasSize(5).containsEntry("theme", "dark");
        assertThat(settings.recent()).hasSize(2).startsWith(REPORT);
        assertThat(SettingsJson.parse(SettingsJson.format(settings))).hasValue(settings);
    }

    @Test
    void theOldestOfMoreThan300RecentFilesIsForgotten() {
        Settings settings = Settings.DEFAULTS;
        for (int number = 0; number <= 300; number++) {
            settings = settings.with(new Recent(
                    number + ".pdf",
                    new Anchor(0, 0, 0, 0, 0),
                    new Zoom.Fixed(1),
                    Rotation.RIGHT,
                    Spread.ONE,
                    true,
                    ChosenScales.NONE));
        }

        assertThat(settings.recent())
                .extracting(Recent::path)
                .hasSize(300)
                .startsWith("300.pdf")
                .endsWith("1.pdf");
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        IntStream.range(0, 40)
                .parallel()
                .forEach(number -> assertThatCode(() ->
                                new SettingsFile(folder).update(present -> present.with("option " + number, "set")))
                        .doesNotThrowAnyException());

        assertThat(new SettingsFile(folder).read().options()).hasSize(40);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{\"version\": 1, \"options\": {", "[]", "{\"version\": 1, \"options\": {}, \"recent\": [7]}"
            })
    void aDamagedFileIsSetAside(String damaged) throws IOException {
        Files.writeString(folder.resolve("settings.json"), damaged);
        SettingsFile file = new SettingsFile(folder);
        assertThat(file.read()).isEqualTo(Settings.DEFAULTS);

        file.update(present -> present.with(REPORT));

        assertThat(file.read().recent()).containsExactly(REPORT);
        try (DirectoryStream<Path> aside = Files.newDirectoryStream(folder, "settings.damaged-*.json")) {
            assertThat(aside.iterator().next()).hasContent(damaged);
        }
    }

    @Test
    void aLaterReleasesFileIsLeftAlone() throws IOException {
        Path path = Files.writeString(folder.resolve("settings.json"), "{\"version\": 99}");

        assertThatThrownBy(() -> new SettingsFile(folder).update(Settings::withoutRecent))
                .hasMessageContaining("later release");
        assertThat(path).hasContent("{\"version\": 99}");
    }

    @Test
    void twoWindowsKeepEachOthersBookmarks() {
        ReadersBookmark old = new ReadersBookmark(1, 0, "");
        ReadersBookmark one = new ReadersBookmark(2, 0, "");
        ReadersBookmark other = new ReadersBookmark(3, 0, "");
        Settings both = Settings.DEFAULTS
                .with("a", List.of(old))
                .replacing("a", List.of(old), List.of(one))
                .replacing("a", List.of(old), List.of(old, other));
        assertThat(both.bookmarks().get("a")).containsExactly(one, other);
    }
}
