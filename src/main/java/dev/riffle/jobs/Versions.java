package dev.riffle.jobs;

import dev.riffle.engine.PdfiumFile;
import java.util.List;
import java.util.ResourceBundle;

/** What this build of Riffle is made of. */
public record Versions(String riffle, String pdfium, String java, String javafx) {
    /** It reads a resource, so the UI thread never calls it. */
    public static Versions read() {
        ResourceBundle build = ResourceBundle.getBundle("dev.riffle.jobs.build");
        return new Versions(
                build.getString("riffle"),
                PdfiumFile.override().map(file -> "from " + file).orElse(build.getString("pdfium")),
                Runtime.version().toString(),
                build.getString("javafx"));
    }

    public List<String> lines() {
        return List.of("riffle " + riffle, "PDFium " + pdfium, "Java " + java + ", JavaFX " + javafx);
    }
}
