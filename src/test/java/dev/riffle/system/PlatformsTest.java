package dev.riffle.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be checked of macOS and Windows without them. */
class PlatformsTest {
    @TempDir
    Path folder;

    @Test
    void theUsersFoldersAreThoseThatTheDocsName() {
        Path home = Path.of("/home");
        assertThat(UserFolders.Kind.SETTINGS.on("Linux", home, Map.of("XDG_CONFIG_HOME", "")))
                .hasToString("/home/.config/riffle");
        assertThat(UserFolders.Kind.DATA.on("Linux", home, Map.of("XDG_DATA_HOME", "/data")))
                .hasToString("/data/riffle");
        assertThat(UserFolders.Kind.DATA.on("Mac OS X", home, Map.of()))
                .hasToString("/home/Library/Application Support/dev.Riffle.Riffle");
        assertThat(UserFolders.Kind.SETTINGS.on("Windows 11", home, Map.of("APPDATA", "/roaming")))
                .hasToString("/roaming/Riffle/Riffle/config");
        assertThat(UserFolders.Kind.DATA.on("Windows 11", home, Map.of()))
                .hasToString("/home/AppData/Local/Riffle/Riffle/data");
    }

    @Test
    void namesThatTheLauncherSpoiltAreTakenFromTheWideCommandLine() throws IOException {
        Path polish = Files.createFile(folder.resolve("Łódź (1).PDF"));

        assertThat(WindowsArguments.mended(List.of("??.pdf"), List.of("java", "-cp", "x", "Main", "文書.pdf"), "Main"))
                .containsExactly("文書.pdf");
        assertThat(WindowsArguments.mended(
                        List.of("info", "L?dz (1).PDF"), List.of("riffle.exe", "info", folder + "/*(1).pdf"), "Main"))
                .containsExactly("info", polish.toString());
        assertThat(WindowsArguments.mended(List.of("as", "given"), List.of("riffle.exe", "plain"), "Main"))
                .containsExactly("as", "given");
    }
}
