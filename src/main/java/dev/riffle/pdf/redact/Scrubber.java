package dev.riffle.pdf.redact;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.redact.Loss;
import dev.riffle.model.text.Secrets;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Widgets;
import dev.riffle.protocol.FindSecrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNull;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Takes secrets out of all of a file but the content of its pages, and with them whatever could hide one. */
public final class Scrubber {
    /** Other copies of the content, and what a signer left. */
    private static final List<String> HIDING_PLACES =
            List.of("PieceInfo", "Thumb", "XFA", "Alternates", "SpiderInfo", "DSS", "Perms", "SeparationInfo");

    private static final List<String> ATTACHMENT_KEYS =
            List.of("EF", "RF", "AF", "EmbeddedFiles", "Collection", "Renditions");
    private static final Set<String> ATTACHING_MARKS =
            Set.of("FileAttachment", "Sound", "Movie", "Screen", "RichMedia", "3D");

    /** With a word taken out, an address or a script would do something else, and rich text is only a second copy. */
    private static final Set<String> ALL_OR_NOTHING = Set.of("A", "AA", "PA", "OpenAction", "JS", "RC", "RV");

    /** These kinds draw none of their words, so one that only overlaps a redacted area can stay. */
    private static final Set<String> MERE_SHAPES = Set.of(
            "Highlight",
            "Underline",
            "StrikeOut",
            "Squiggly",
            "Square",
            "Circle",
            "Polygon",
            "PolyLine",
            "Caret",
            "Popup");

    private static final Set<String> DRAWN_FROM_THEIR_WORDS = Set.of("Widget", "FreeText", "Line");

    private final Secrets secrets;
    private final Mentions mentions;
    private final boolean keepsAttachments;
    private final COSDictionary catalog;
    private final Consumer<Loss> onLoss;
    private final Set<COSDictionary> stale = Cos.identitySet();
    private final Set<COSDictionary> emptied = Cos.identitySet();
    private final List<COSDictionary> pages = new ArrayList<>();
    private final List<COSDictionary> widgets = new ArrayList<>();

    public Scrubber(FindSecrets asked, boolean keepsAttachments, COSDictionary catalog, Consumer<Loss> onLoss) {
        this.secrets = asked.outsidePages();
        this.onLoss = onLoss;
        this.keepsAttachments = keepsAttachments;
        this.catalog = catalog;
        mentions = new Mentions(asked);
    }

    /** Returns the page's annotations that are to go. The areas are those that will be black. */
    public Set<COSDictionary> sortOut(COSDictionary page, List<Quad> areas) {
        Set<COSDictionary> going = Cos.identitySet();
        PageFrame frame = new PageFrame(page);
        pages.add(page);
        List<COSDictionary> all = Cos.dictionaries(page, COSName.ANNOTS);
        for (COSDictionary annotation : all) {
            String kind = annotation.getNameAsString(COSName.SUBTYPE, "");
            Area box = frame.toShown(Cos.rectangle(annotation.getDictionaryObject(COSName.RECT)));
            boolean covered = areas.stream()
                    .anyMatch(area -> MERE_SHAPES.contains(kind)
                            ? box.inset(0.25).corners().stream()
                                    .allMatch(corner -> area.contains(corner.x(), corner.y()))
                            : Quad.of(box.inset(0.1)).touches(area));
            boolean drawn = mentions.areDrawnBy(annotation);
            boolean said = mentions.areWithin(ownPartOf(annotation));
            boolean redrawn = DRAWN_FROM_THEIR_WORDS.contains(kind)
                    && Widgets.tickedState(annotation).isEmpty();
            if (Widgets.isWidget(annotation)) {
                widgets.add(annotation);
                // Its value may be written in another way than it is shown, and other widgets may show it too.
                if (covered || (drawn && !said)) {
                    emptied.add(Widgets.fieldOf(annotation));
                }
            }
            if (covered
                    || kind.equals("Redact")
                    || (ATTACHING_MARKS.contains(kind) && !keepsAttachments)
                    || (drawn && !redrawn)
                    || (said && Set.of("Stamp", "Link").contains(kind))) {
                going.add(annotation);
                lossOf(kind).ifPresent(onLoss);
            } else if (redrawn && (drawn || said)) {
                stale.add(annotation);
            }
        }
        all.stream()
                .filter(other -> going.contains(other.getCOSDictionary(COSName.PARENT)))
                .forEach(going::add);
        return going;
    }

    /** Call it once each page has been sorted out, and no link needs the name of its destination any more. */
    public void scrub(COSDictionary info, Set<COSBase> gone) throws IOException {
        if (!keepsAttachments) {
            Trees.namedValues(Trees.ofCatalog(catalog, COSName.EMBEDDED_FILES))
                    .forEach(attached -> onLoss.accept(Loss.ATTACHMENT));
        }
        for (COSDictionary named : List.of(info, Cos.dictionary(catalog, COSName.DESTS))) {
            named.keySet().stream().filter(mentions::areInKey).toList().forEach(named::removeItem);
        }
        widgets.stream()
                .filter(widget -> emptied.contains(Widgets.fieldOf(widget)))
                .forEach(this::empty);
        COSDictionary names = Cos.dictionary(catalog, COSName.NAMES);
        SortedMap<String, COSBase> places = Trees.names(Cos.dictionary(names, COSName.DESTS));
        if (places.keySet().removeIf(name -> mentions.areIn(new COSString(name.getBytes(ISO_8859_1))))) {
            names.setItem(COSName.DESTS, Trees.nameTree(places));
        }
        Set<COSBase> all = Mentions.reachedFrom(List.of(catalog, info), object -> !gone.contains(object));
        all.stream()
                .filter(COSDictionary.class::isInstance)
                .forEach(dictionary -> dropFrom((COSDictionary) dictionary));
        all.forEach(this::scrub);
        Set<COSBase> elsewhere = Mentions.everythingFrom(List.of(catalog, info), object -> !gone.contains(object));
        // A secret that a page still draws is a fault, which the check must see.
        for (COSDictionary page : pages) {
            Mentions.contentOf(page).forEach(elsewhere::remove);
            Cos.dictionaries(page, COSName.CONTENTS).forEach(elsewhere::remove);
        }
        elsewhere.forEach(part -> dropTraces(part, gone));
        for (COSDictionary annotation : stale) {
            annotation.removeItem(COSName.AP);
            MarkAppearance.embedded(annotation, Cos.dictionary(catalog, COSName.ACRO_FORM), false)
                    .ifPresent(look -> Cos.ensure(annotation, COSName.AP).setItem(COSName.N, look.form()));
        }
    }

    private static Optional<Loss> lossOf(String subtype) {
        return switch (subtype) {
            case "Redact", "Popup" -> Optional.empty();
            case "Link" -> Optional.of(Loss.LINK);
            case "Widget" -> Optional.of(Loss.FIELD);
            case "Text", "FreeText" -> Optional.of(Loss.NOTE);
            case "Stamp", "Watermark" -> Optional.of(Loss.STAMP);
            default -> Optional.of(ATTACHING_MARKS.contains(subtype) ? Loss.ATTACHMENT : Loss.DRAWING);
        };
    }

    /** What has a secret in a name or in its data goes whole. */
    private void dropTraces(COSBase part, Set<COSBase> gone) {
        if (part instanceof COSStream stream && mentions.areInDataOf(stream)) {

            gone.add(stream);
        } else if (part instanceof COSDictionary dictionary) {
            dictionary.keySet().stream()
                    .filter(key -> mentions.isTraceAt(dictionary, key))
                    .toList()
                    .forEach(dictionary::removeItem);
        } else if (part instanceof COSArray array) {
            IntStream.range(0, array.size())
                    .filter(at -> mentions.isTrace(array.getObject(at)))
                    .forEach(at -> array.set(at, COSNull.NULL));
        }
    }

    private void empty(COSDictionary widget) {
        for (COSDictionary holder : List.of(widget, Widgets.fieldOf(widget))) {
            List.of(COSName.V, COSName.DV, COSName.RV, COSName.I).forEach(holder::removeItem);
        }
        widget.setItem(COSName.AS, widget.containsKey(COSName.AS) ? COSName.Off : null);
        if (Widgets.tickedState(widget).isEmpty()) {
            stale.add(widget);
        }
    }

    private COSDictionary ownPartOf(COSDictionary annotation) {
        COSDictionary own = Widgets.isWidget(annotation)
                ? Widgets.inherited(annotation, new COSDictionary())
                : new COSDictionary(annotation);
        List.of(COSName.P, COSName.PARENT, COSName.KIDS, COSName.DEST).forEach(own::removeItem);
        // The name of a destination is taken out without harm to its link.
        if (Cos.dictionary(own, COSName.A).getNameAsString(COSName.S, "").equals("GoTo")) {
            own.removeItem(COSName.A);
        }
        return own;
    }

    private void dropFrom(COSDictionary dictionary) {
        for (COSName key : Mentions.keysOf(dictionary)) {
            COSBase value = dictionary.getDictionaryObject(key);
            boolean signature = value instanceof COSDictionary signed && signed.containsKey(COSName.BYTERANGE);
            if (signature && key.equals(COSName.V)) {
                onLoss.accept(Loss.SIGNATURE);
            }
            if (signature
                    || HIDING_PLACES.contains(key.getName())
                    || (ATTACHMENT_KEYS.contains(key.getName()) && !keepsAttachments)
                    || (ALL_OR_NOTHING.contains(key.getName())
                            && value != null
                            && !(value instanceof COSString)
                            && mentions.areWithin(value))
                    || ((ALL_OR_NOTHING.contains(key.getName()) || !(value instanceof COSString))
                            && mentions.areAt(dictionary, key))) {
                dictionary.removeItem(key);
            }
        }
    }

    private void scrub(COSBase container) {
        if (container instanceof COSDictionary dictionary) {
            Mentions.keysOf(dictionary)
                    .forEach(key -> scrubbed(dictionary.getDictionaryObject(key))
                            .ifPresent(left -> dictionary.setItem(key, left)));
        } else if (container instanceof COSArray array) {
            IntStream.range(0, array.size())
                    .forEach(at -> scrubbed(array.getObject(at)).ifPresent(left -> array.set(at, left)));
        }
    }

    /**
     * The string without its secrets, if it has any. If a secret shows only after decoding, the whole string is
     * emptied.
     */
    private Optional<COSString> scrubbed(@Nullable COSBase value) {
        return value instanceof COSString text && mentions.areIn(text)
                ? Optional.of(new COSString(secrets.removedFrom(text.getString())))
                        .map(left -> mentions.areIn(left) ? new COSString("") : left)
                : Optional.empty();
    }
}
