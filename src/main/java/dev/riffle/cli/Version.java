package dev.riffle.cli;

import dev.riffle.jobs.EngineStartup;
import java.util.ResourceBundle;

/** What {@code --version} prints. */
final class Version implements picocli.CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
        ResourceBundle build = ResourceBundle.getBundle("dev.riffle.cli.build");
        return new String[] {
            "riffle " + build.getString("riffle"),
            "PDFium " + EngineStartup.otherPdfium().map(file -> "from " + file).orElse(build.getString("pdfium")),
            "Java " + Runtime.version() + ", JavaFX " + build.getString("javafx")
        };
    }
}
