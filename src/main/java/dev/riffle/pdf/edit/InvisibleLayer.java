package dev.riffle.pdf.edit;

import dev.riffle.pdf.objects.Cos;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdfparser.PDFStreamParser;
import org.apache.pdfbox.pdfwriter.ContentStreamWriter;

/** Takes the invisible text out of a page, so that words that were recognised again can take its place. */
final class InvisibleLayer {
    private static final Set<String> SHOWING = Set.of("Tj", "TJ", "'", "\"");
    private static final int INVISIBLE = 3;
    private static final int DEEPEST = 16;

    private InvisibleLayer() {}

    /** The page gets new content and new resources, since other pages may share the old ones. */
    static void removeFrom(COSDictionary page, COSDictionary resources) throws IOException {
        COSDictionary own = new COSDictionary(resources);
        Optional<byte[]> left = without(Cos.contentOf(page), own, false, 0);
        if (left.isPresent()) {
            page.setItem(COSName.CONTENTS, Cos.stream(left.get()));
            page.setItem(COSName.RESOURCES, own);
        }
    }

    /** Empty if there is none to take out. Forms that had some are replaced in the resources. */
    private static Optional<byte[]> without(
            byte[] content, COSDictionary resources, boolean invisibleAtFirst, int depth) throws IOException {
        List<Object> kept = new ArrayList<>();
        List<Object> operands = new ArrayList<>();
        Deque<Boolean> saved = new ArrayDeque<>();
        boolean invisible = invisibleAtFirst;
        boolean changed = false;
        for (Object token : new PDFStreamParser(content).parse()) {
            operands.add(token);
            if (token instanceof Operator operator) {
                switch (operator.getName()) {
                    case "q" -> saved.push(invisible);
                    case "Q" -> invisible = !saved.isEmpty() && saved.pop();
                    case "Tr" -> invisible = operands.get(0) instanceof COSNumber mode && mode.intValue() == INVISIBLE;
                    case "Do" ->
                        changed |= operands.get(0) instanceof COSName name
                                && depth < DEEPEST
                                && replaceForm(name, resources, invisible, depth);
                    default -> {}
                }
                boolean goes = invisible && SHOWING.contains(operator.getName());
                changed |= goes;
                kept.addAll(
                        !goes
                                ? operands
                                : operator.getName().startsWith("T") ? List.of() : List.of(Operator.getOperator("T*")));
                operands.clear();
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ContentStreamWriter(bytes).writeTokens(kept);
        return changed ? Optional.of(bytes.toByteArray()) : Optional.empty();
    }

    private static boolean replaceForm(COSName name, COSDictionary resources, boolean invisible, int depth)
            throws IOException {
        if (!(Cos.dictionary(Cos.dictionary(resources, COSName.XOBJECT), name) instanceof COSStream form)
                || !COSName.FORM.equals(form.getCOSName(COSName.SUBTYPE))) {
            return false;
        }
        COSDictionary own = new COSDictionary(
                form.containsKey(COSName.RESOURCES) ? Cos.dictionary(form, COSName.RESOURCES) : resources);
        Optional<byte[]> left = without(Cos.readable(form), own, invisible, depth + 1);
        if (left.isPresent()) {
            COSStream copy = Cos.stream(left.get());
            form.keySet().stream()
                    .filter(key -> !Set.of(COSName.FILTER, COSName.DECODE_PARMS, COSName.LENGTH)
                            .contains(key))
                    .forEach(key -> copy.setItem(key, form.getItem(key)));
            copy.setItem(COSName.RESOURCES, own);
            COSDictionary forms = new COSDictionary(Cos.dictionary(resources, COSName.XOBJECT));
            forms.setItem(name, copy);
            resources.setItem(COSName.XOBJECT, forms);
        }
        return left.isPresent();
    }
}
