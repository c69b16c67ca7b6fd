package dev.riffle.app.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualPaneTest {
    @Test
    void hasEveryPageThatTheReadmeListsForReadingAndWorking() throws IOException {
        String readme = Files.readString(Path.of("README.md"));
        String tables = readme.substring(readme.indexOf("| Reading |"), readme.indexOf("| Scripting |"));

        // Whoever reads the manual in the window has installed a package already.
        assertThat(Pattern.compile("docs/([a-z-]+)\\.md")
                        .matcher(tables)
                        .results()
                        .map(link -> link.group(1)))
                .filteredOn(page -> !page.equals("packages"))
                .isNotEmpty()
                .isSubsetOf(ManualPane.FILES);
    }
}
