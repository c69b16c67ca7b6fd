package dev.riffle.document.print;

import dev.riffle.model.Paper;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where a print job goes. Whatever asks the system can take seconds, and is background work. */
public sealed interface PrintTarget permits PrintTarget.TakesPdf, WindowsPrinter {
    /** The system's printers, the default first. A printer's {@code toString} is its name. */
    static List<PrintTarget> printers() throws IOException, InterruptedException {
        return List.copyOf(
                System.getProperty("os.name").startsWith("Windows")
                        ? WindowsPrinter.all()
                        : CupsPrinter.all(List.of()));
    }

    /** The paper that it is set to. */
    Paper paper() throws IOException, InterruptedException;

    sealed interface TakesPdf extends PrintTarget permits CupsPrinter, PdfFile {
        void send(Path pdf, String title, PrintSettings settings) throws IOException, InterruptedException;
    }

    record PdfFile(Path file) implements TakesPdf {
        @Override
        public Paper paper() {
            return Paper.usualHere();
        }

        @Override
        public void send(Path pdf, String title, PrintSettings settings) throws IOException {
            WholeFiles.write(file, out -> Files.copy(pdf, out));
        }
    }
}
