package dev.riffle.pdf.write;

import dev.riffle.model.PageStamp;
import dev.riffle.model.PdfException;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.redact.Loss;
import dev.riffle.pdf.marks.InvisibleText;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Drawing;
import dev.riffle.pdf.objects.NumberingNotes;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.ResourceTrimmer;
import dev.riffle.pdf.redact.Carriers;
import dev.riffle.pdf.redact.PageContents;
import dev.riffle.pdf.redact.PagePicture;
import dev.riffle.pdf.redact.Scrubber;
import dev.riffle.protocol.Redact;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** The two passes that carry out a {@link Redact}. */
final class Redactor {
    /** All that a replaced page keeps. None of it has any of its content. */
    private static final Set<String> KEPT = Set.of(
            "Type",
            "Parent",
            "MediaBox",
            "CropBox",
            "BleedBox",
            "TrimBox",
            "ArtBox",
            "Rotate",
            "UserUnit",
            "Annots",
            "Tabs",
            "B",
            "Dur",
            "Trans",
            NumberingNotes.OF_INDEX.getName());

    private final Redact request;
    private final Assembly assembly;
    private final Consumer<Loss> onLoss;
    private final Scrubber scrubber;

    /** What the rebuilt pages drew. */
    private final Set<COSBase> oldContent = Cos.identitySet();

    private int pictures;

    Redactor(Redact request, Assembly assembly, Consumer<Loss> onLoss) {
        this.request = request;
        this.assembly = assembly;
        this.onLoss = onLoss;
        scrubber = new Scrubber(request.secrets(), request.keepsAttachments(), assembly.catalog(), onLoss);
    }

    /** Before the pruning, which takes away what only the old content and the removed annotations used. */
    void replacePages(PageContents contents, PageContents unstamped, IntConsumer onPicture)
            throws IOException, PdfException {
        Map<Integer, Redact.Rebuilt> rebuiltPages =
                request.pages().stream().collect(Collectors.toMap(Redact.Rebuilt::index, rebuilt -> rebuilt));
        Set<COSBase> beneathMarks = Cos.identitySet();
        ResourceTrimmer trimmer = new ResourceTrimmer();
        for (int index = 0; index < assembly.pages().size(); index++) {
            COSDictionary page = assembly.pages().get(index);
            Redact.Rebuilt rebuilt = rebuiltPages.get(index);
            assembly.gone()
                    .addAll(scrubber.sortOut(
                            page,
                            rebuilt == null ? List.of() : rebuilt.blackout().black()));
            if (rebuilt != null) {
                trimmer.trimPage(page);
                oldContent.addAll(Carriers.streamsOf(page));
                beneathMarks.addAll(Carriers.streamsBeneathMarks(page, rebuilt, contents));
                List<COSStream> stamps = NumberingNotes.stampsOf(page);
                Optional<Words> besideStamps = withoutStamps(rebuilt.blackout().left(), stamps, new PageFrame(page));
                replace(
                        page,
                        new PagePicture(
                                rebuilt,
                                besideStamps.isPresent() ? unstamped : contents,
                                () -> onPicture.accept(++pictures)),
                        besideStamps.orElse(rebuilt.blackout().left()),
                        besideStamps.isPresent() ? stamps : List.of());
            }
        }
        for (COSDictionary page : assembly.pages()) {
            for (COSDictionary annotation : Cos.dictionaries(page, COSName.ANNOTS)) {
                if (!beneathMarks.isEmpty()
                        && Carriers.streamsOfAppearance(annotation).stream().anyMatch(beneathMarks::contains)
                        && assembly.gone().add(annotation)) {
                    onLoss.accept(Loss.STAMP);
                }
            }
            if (page.containsKey(COSName.ANNOTS)) {
                page.setItem(
                        COSName.ANNOTS,
                        Cos.array(Cos.dictionaries(page, COSName.ANNOTS).stream()
                                .filter(annotation -> !assembly.gone().contains(annotation))
                                .toList()));
            }
        }
    }

    void scrub() throws IOException {
        // Whatever else refers to the old content, such as a template, no longer reaches it.
        assembly.pages().forEach(page -> Carriers.streamsOf(page).forEach(oldContent::remove));
        Cos.annotationsOn(assembly.pages())
                .forEach(annotation -> Carriers.streamsOfAppearance(annotation).forEach(oldContent::remove));
        assembly.gone().addAll(oldContent);
        scrubber.scrub(assembly.base().objects.info(), assembly.gone());
        // The pictures that replace pages have no tags, and no profile describes their colours.
        Conformance.dropClaims(assembly.catalog());
    }

    /**
     * Riffle's own stamps stay out of a page's picture, so that they can be replaced later. That holds only if all of their words are
     * among those that are left. Empty otherwise, and if there are no stamps.
     */
    private Optional<Words> withoutStamps(Words left, List<COSStream> stamps, PageFrame frame) {
        List<Words.Word> words = new ArrayList<>(left.list());
        for (COSStream stamp : stamps) {
            Area box = frame.toShown(NumberingNotes.boxOf(stamp));
            Optional<String> text = NumberingNotes.stampIn(stamp)
                    .map(PageStamp::text)
                    .filter(known -> !request.secrets().outsidePages().occurIn(known));
            if (text.isEmpty()) {
                return Optional.empty();
            }
            for (String part : text.get().strip().split("\\s+", -1)) {
                Optional<Words.Word> found = words.stream()
                        .filter(word -> word.text().equals(part)
                                && box.contains(
                                        word.quad().middleX(), word.quad().middleY()))
                        .findAny();
                if (found.isEmpty()) {
                    return Optional.empty();
                }
                words.remove(found.get());
            }
        }
        return stamps.isEmpty() ? Optional.empty() : Optional.of(Words.of(words));
    }

    private void replace(COSDictionary page, PagePicture picture, Words left, List<COSStream> stamps)
            throws IOException {
        if (page.containsKey(COSName.STRUCT_PARENTS) && assembly.catalog().containsKey(COSName.STRUCT_TREE_ROOT)) {
            onLoss.accept(Loss.TAGS);
        }
        PageFrame frame = new PageFrame(page);
        page.keySet().stream()
                .filter(key -> !KEPT.contains(key.getName()))
                .toList()
                .forEach(page::removeItem);
        Drawing drawing = new Drawing(new COSDictionary());
        drawing.add(new Drawing.Placed(picture, frame.onto(new Area(0, 0, 1, 1), Rotation.NONE)));
        if (!left.isEmpty()) {
            drawing.add(new Drawing.Placed(InvisibleText.formOf(left, frame), new AffineTransform()));
        }
        stamps.forEach(stamp -> drawing.add(new Drawing.Placed(stamp, new AffineTransform())));
        page.addAll(drawing.asPage());
        assembly.replaced().add(page);
    }
}
