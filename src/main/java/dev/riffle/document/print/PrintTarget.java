package dev.riffle.document.print;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javax.print.PrintService;
import javax.print.PrintServiceLookup;
import javax.print.attribute.standard.Media;

/** Where a print job goes. */
public sealed interface PrintTarget {
    /** One of the system's printers, and the paper that it is set to. */
    record Printer(PrintService service, String name, Paper paper) implements PrintTarget {
        /** The default first. This asks the system, which can take seconds, so it is background work. */
        public static List<Printer> all() {
            PrintService usual = PrintServiceLookup.lookupDefaultPrintService();
            return Arrays.stream(PrintServiceLookup.lookupPrintServices(null, null))
                    .sorted(Comparator.comparing(service -> !service.equals(usual)))
                    .map(service -> new Printer(service, service.getName(), paperOf(service)))
                    .toList();
        }

        @Override
        public String toString() {
            return name;
        }

        private static Paper paperOf(PrintService service) {
            Object media = service.getDefaultAttributeValue(Media.class);
            return Arrays.stream(Paper.values())
                    .filter(paper -> paper.media().equals(media))
                    .findFirst()
                    .orElseGet(Paper::usualHere);
        }
    }

    record PostScriptFile(Path file) implements PrintTarget {}
}
