package dev.riffle.pdf.objects;

import dev.riffle.model.signature.Allowed;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** A file's signatures, and what their signers allow. PDFium counts empty signature fields too, and overlooks those that are nested. */
public final class Signatures {
    public static final COSName LOCK = COSName.getPDFName("Lock");
    private static final COSName ACTION = COSName.getPDFName("Action");

    private final COSDictionary permissions;
    private final List<COSDictionary> signedFields;

    /** Looks at the fields themselves, since PDFBox's view of a form repairs it. */
    public Signatures(COSDictionary catalog) {
        permissions = Cos.dictionary(catalog, COSName.PERMS);
        signedFields = Widgets.fieldsOf(Cos.dictionary(catalog, COSName.ACRO_FORM)).stream()
                .filter(Signatures::isSigned)
                .toList();
    }

    public static boolean isSigned(COSDictionary field) {
        return Cos.dictionary(field, COSName.V).containsKey(COSName.BYTERANGE);
    }

    /** With those that only a page leads to. */
    public static List<COSDictionary> signedFieldsOf(FileObjects file) {
        Set<COSDictionary> seen = Cos.identitySet();
        return Widgets.allOf(file).stream()
                .filter(field -> isSigned(field) && seen.add(Cos.dictionary(field, COSName.V)))
                .toList();
    }

    public static boolean isTimestamp(COSDictionary signature) {
        return signature.getNameAsString(COSName.SUB_FILTER, "").equals("ETSI.RFC3161");
    }

    public static boolean certifies(COSDictionary signature) {
        return Cos.dictionaries(signature, COSName.REFERENCE).stream()
                .anyMatch(reference -> COSName.DOCMDP.equals(reference.getCOSName(COSName.TRANSFORM_METHOD)));
    }

    /** Whether any signer has said what is allowed. */
    public boolean setALimit() {
        return parametersOf("DocMDP").findAny().isPresent() || locks().anyMatch(lock -> lock.containsKey(COSName.P));
    }

    public boolean exist() {
        return !signedFields.isEmpty() || permissions.containsKey(COSName.DOCMDP);
    }

    public boolean grantRights() {
        return permissions.keySet().stream().anyMatch(key -> key.getName().startsWith("UR"));
    }

    /** The least that any signer allows. A certifying signature that gives no level allows filling in fields. */
    public Allowed allowed() {
        int level = Stream.concat(
                        parametersOf("DocMDP").map(parameters -> parameters.getInt(COSName.P, 2)),
                        locks().map(lock -> lock.getInt(COSName.P, 3)))
                .reduce(3, Math::min);
        return level >= 3 ? Allowed.MARKS : level == 2 ? Allowed.VALUES : Allowed.NOTHING;
    }

    /** Whether a signer has locked a field. */
    public boolean lockField(String name) {
        return locks().anyMatch(lock -> {
            boolean listed = Cos.items(lock, COSName.FIELDS).stream()
                    .anyMatch(above -> Widgets.isAtOrBeneath(name, Cos.textOf(above)));
            return switch (lock.getNameAsString(ACTION, "")) {
                case "All" -> true;
                case "Include" -> listed;
                case "Exclude" -> !listed;
                default -> false;
            };
        });
    }

    private Stream<COSDictionary> locks() {
        return Stream.concat(signedFields.stream().map(field -> Cos.dictionary(field, LOCK)), parametersOf("FieldMDP"));
    }

    private Stream<COSDictionary> parametersOf(String method) {
        return Stream.concat(
                        Stream.of(Cos.dictionary(permissions, COSName.DOCMDP)),
                        signedFields.stream().map(field -> Cos.dictionary(field, COSName.V)))
                .flatMap(signature -> Cos.dictionaries(signature, COSName.REFERENCE).stream())
                .filter(reference -> method.equals(reference.getNameAsString(COSName.TRANSFORM_METHOD)))
                .map(reference -> Cos.dictionary(reference, COSName.TRANSFORM_PARAMS));
    }
}
