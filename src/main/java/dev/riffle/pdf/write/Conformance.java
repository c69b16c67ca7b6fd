package dev.riffle.pdf.write;

import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Xmp;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Keeps a file's claim to be PDF/A, PDF/UA or PDF/X where the edits leave it true, and drops it where not. */
final class Conformance {
    private static final String PART = "pdfaid:part";
    private static final String ACCESSIBLE_PART = "pdfuaid:part";
    private static final String LEVEL = "pdfaid:conformance";

    // Patterns for the names of the properties that claim PDF/A, PDF/UA, or either.
    private static final String ARCHIVAL_CLAIM = "pdfaid:\\w+";
    private static final String ACCESSIBLE_CLAIM = "pdfuaid:\\w+";
    private static final String BOTH_CLAIMS = "pdf(a|ua)id:\\w+";

    private static final Pattern HEADING = Pattern.compile("H[1-9]");

    private Conformance() {}

    static void review(Assembly assembly) throws IOException {
        if (!assembly.guests().isEmpty()) {
            reviewArchival(new Xmp(assembly.catalog()), assembly);
            dropExchangeClaim(assembly);
        }
        Xmp xmp = new Xmp(assembly.catalog());
        if (assembly.request().extract() && xmp.get(LEVEL).equals("F")) {
            // This level is for files with attachments, and an extract has none.
            xmp.remove(ARCHIVAL_CLAIM);
        }
        if (assembly.request().inputs().stream()
                .anyMatch(input -> input.edits().hasMarks() || input.edits().changesContent())) {
            xmp.remove(xmp.get(PART).equals("1") ? BOTH_CLAIMS : ACCESSIBLE_CLAIM);
        }
        boolean guestsAgree = assembly.guests().stream()
                .allMatch(guest -> new Xmp(guest.catalog).get(ACCESSIBLE_PART).equals(xmp.get(ACCESSIBLE_PART)));
        if (!guestsAgree
                || (!assembly.pages().equals(assembly.base().pages) && skipsAHeadingLevel(assembly.catalog()))) {
            xmp.remove(ACCESSIBLE_CLAIM);
        }
    }

    /** Removes the claims to be PDF/A and PDF/UA. */
    static void dropClaims(COSDictionary catalog) throws IOException {
        new Xmp(catalog).remove(BOTH_CLAIMS);
    }

    /** Removes the claims to be PDF/A and PDF/X. Neither allows encryption, or colours that no profile describes. */
    static void dropArchivalAndExchangeClaims(Assembly assembly) throws IOException {
        new Xmp(assembly.catalog()).remove(ARCHIVAL_CLAIM);
        dropExchangeClaim(assembly);
    }

    private static void dropExchangeClaim(Assembly assembly) throws IOException {
        new Xmp(assembly.catalog()).remove("\\w+:GTS_PDFX\\w+");
        COSDictionary info = assembly.base().objects.info();
        List.of("GTS_PDFXVersion", "GTS_PDFXConformance").forEach(key -> info.removeItem(COSName.getPDFName(key)));
    }

    /** PDF/A-1 allows nothing see-through, as a highlight is, and PDF/UA no annotation without a tag. */
    static boolean isBrokenByMarks(COSDictionary catalog) {
        Xmp xmp = new Xmp(catalog);
        return xmp.get(PART).equals("1") || !xmp.get(ACCESSIBLE_PART).isEmpty();
    }

    /** PDF/A-1 is bound to PDF 1.4, whatever a file's header says. */
    static boolean forbidsObjectStreams(COSDictionary catalog) {
        return new Xmp(catalog).get(PART).equals("1");
    }

    /** Pages of the same part of PDF/A, meant for the same colours, leave a file conforming, at least at the basic level. */
    private static void reviewArchival(Xmp xmp, Assembly assembly) throws IOException {
        byte[] profile = profileOf(assembly.catalog());
        for (InputFile guest : assembly.guests()) {
            Xmp theirs = new Xmp(guest.catalog);
            byte[] theirProfile = profileOf(guest.catalog);
            boolean sameLevel = theirs.get(LEVEL).equals(xmp.get(LEVEL));
            if (!theirs.get(PART).equals(xmp.get(PART))
                    || (theirProfile.length > 0 && !Arrays.equals(theirProfile, profile))
                    || (xmp.get(PART).equals("4") && !sameLevel)) {
                xmp.remove(ARCHIVAL_CLAIM);
            } else if (!sameLevel) {
                xmp.set(LEVEL, "B");
            }
        }
    }

    private static byte[] profileOf(COSDictionary catalog) {
        return Cos.dictionaries(catalog, COSName.OUTPUT_INTENTS).stream()
                .map(intent -> intent.getCOSStream(COSName.DEST_OUTPUT_PROFILE))
                .filter(Objects::nonNull)
                .findFirst()
                .map(Cos::readable)
                .orElse(new byte[0]);
    }

    /** PDF/UA wants the first heading to be an H1, and no level left out on the way down. */
    private static boolean skipsAHeadingLevel(COSDictionary catalog) {
        COSDictionary root = Cos.dictionary(catalog, COSName.STRUCT_TREE_ROOT);
        COSDictionary roles = Cos.dictionary(root, COSName.ROLE_MAP);
        int level = 0;
        for (COSDictionary tag : Trees.tagsOf(catalog)) {
            String own = tag.getNameAsString(COSName.S, "");
            String role = roles.getNameAsString(own, own);
            if (HEADING.matcher(role).matches()) {
                int next = Integer.parseInt(role.substring(1));
                if (next > level + 1) {
                    return true;
                }
                level = next;
            }
        }
        return false;
    }
}
