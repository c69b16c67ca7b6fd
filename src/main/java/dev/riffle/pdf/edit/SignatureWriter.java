package dev.riffle.pdf.edit;

import dev.riffle.model.PdfException;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.PngFile;
import dev.riffle.pdf.marks.MarkAppearance;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.MarkFlags;
import dev.riffle.pdf.objects.PageFrame;
import dev.riffle.pdf.objects.Signatures;
import dev.riffle.pdf.objects.Widgets;
import dev.riffle.pdf.raw.IncrementalUpdate;
import dev.riffle.protocol.PrepareSignature;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;

/** Answers {@link PrepareSignature}: it gives a signature field, old or new, a blank PAdES signature and a look. */
public final class SignatureWriter {
    private static final int PRINTED_AND_LOCKED = MarkFlags.PRINT | 1 << 7;

    /** The bits of /SigFlags: the file is signed, and must only be appended to. */
    private static final int SIGNED_APPEND_ONLY = 3;

    /** The part of the look's height that the words take, beneath a picture. */
    private static final double WORDS = 0.34;

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm xxx", Locale.ROOT);

    private final FileObjects file;
    private final PrepareSignature request;
    private final Touched touched = new Touched();
    private final Appearances appearances = new Appearances();

    private SignatureWriter(FileObjects file, PrepareSignature request) {
        this.file = file;
        this.request = request;
    }

    public static byte[] prepare(PrepareSignature request) throws PdfException {
        return FileObjects.explaining(() -> {
            try (FileObjects file = new FileObjects(request.file())) {
                return new SignatureWriter(file, request).update();
            }
        });
    }

    private byte[] update() throws IOException {
        if (!file.catalog.containsKey(COSName.ACRO_FORM)) {
            touched.add(file.catalog).setItem(COSName.ACRO_FORM, new COSDictionary());
        }
        COSDictionary form = touched.add(Cos.dictionary(file.catalog, COSName.ACRO_FORM), file.catalog);
        form.setInt(COSName.SIG_FLAGS, SIGNED_APPEND_ONLY);
        Map<String, List<FormWidgets.Placed>> widgets = FormWidgets.of(file);
        if (!new Signatures(file.catalog).exist()) {
            // Otherwise each reader would draw the signed values in its own way, and some would drop the signature's
            // look.
            new FormWriter(file, widgets, FileEditor.Purpose.UPDATE, any -> true, touched, appearances)
                    .drawAllIfAsked();
        }
        FormWidgets.Placed place =
                request.look().field().isEmpty() ? newField(form, widgets.keySet()) : emptyField(form, widgets);
        COSDictionary page = file.pages().get(place.page());
        COSDictionary widget = touched.addAnnotation(place.widget(), page);
        COSDictionary field = touched.add(Widgets.fieldOf(widget));
        COSString contents = new COSString(new byte[request.room()], /* forceHex= */ true);
        field.setItem(COSName.V, new COSObject(signature(contents, Cos.dictionary(field, Signatures.LOCK))));

        COSDictionary looks = new COSDictionary();
        looks.setItem(
                COSName.N,
                lookOf(
                        Cos.rectangle(widget.getDictionaryObject(COSName.RECT)),
                        FileObjects.unitOf(page),
                        Rotation.of(Cos.dictionary(widget, COSName.MK).getInt(COSName.R, 0) / 90)));
        widget.setItem(COSName.AP, looks);
        return new UpdateWriter(file, new IncrementalUpdate(request.file().path()))
                .leavingClear(contents)
                .write(touched.objects());
    }

    private FormWidgets.Placed emptyField(COSDictionary form, Map<String, List<FormWidgets.Placed>> widgets)
            throws IOException {
        return widgets.getOrDefault(request.look().field(), List.of()).stream()
                .filter(place -> COSName.SIG.equals(
                                Widgets.inherited(place.widget(), form).getCOSName(COSName.FT))
                        && !Signatures.isSigned(Widgets.inherited(place.widget(), form)))
                .findFirst()
                .orElseThrow(() -> new IOException(
                        "it has no empty signature field “" + request.look().field() + "”"));
    }

    private FormWidgets.Placed newField(COSDictionary form, Set<String> names) throws IOException {
        COSDictionary page = touched.add(file.pages().get(request.look().position()));
        if (page.getKey() == null) {
            throw new IOException("one of its pages is no object of its own");
        }
        COSDictionary widget = new COSDictionary();
        widget.setItem(COSName.TYPE, COSName.ANNOT);
        widget.setItem(COSName.SUBTYPE, COSName.WIDGET);
        widget.setItem(COSName.FT, COSName.SIG);
        widget.setString(
                COSName.T,
                IntStream.iterate(1, next -> next + 1)
                        .mapToObj(number -> "Signature" + number)
                        .filter(name -> names.stream().noneMatch(taken -> Widgets.isAtOrBeneath(taken, name)))
                        .findFirst()
                        .orElseThrow());
        widget.setInt(COSName.F, PRINTED_AND_LOCKED);
        widget.setItem(COSName.P, page);
        Cos.ensure(widget, COSName.MK)
                .setInt(COSName.R, 90 * new PageFrame(page).rotation().quarterTurns());
        widget.setItem(
                COSName.RECT,
                Cos.arrayOf(
                        request.look().area().map(new PageFrame(page)::toPage).orElse(new Rectangle2D.Double())));
        Cos.append(page, COSName.ANNOTS, List.of(new COSObject(widget)));
        Cos.append(form, COSName.FIELDS, List.of(new COSObject(widget)));
        return new FormWidgets.Placed(request.look().position(), widget, true);
    }

    /** The signature repeats what its field locks, since that is where other programs look. */
    private COSDictionary signature(COSString contents, COSDictionary lock) {
        COSDictionary signature = new COSDictionary();
        signature.setItem(COSName.TYPE, COSName.SIG);
        signature.setName(COSName.FILTER, "Adobe.PPKLite");
        signature.setName(COSName.SUB_FILTER, "ETSI.CAdES.detached");
        signature.setItem(
                COSName.BYTERANGE,
                Cos.array(LongStream.of(
                                0,
                                PrepareSignature.BLANK_RANGE,
                                PrepareSignature.BLANK_RANGE,
                                PrepareSignature.BLANK_RANGE)
                        .mapToObj(COSInteger::get)
                        .toList()));
        signature.setItem(COSName.CONTENTS, contents);
        signature.setDate(COSName.M, GregorianCalendar.from(request.time().atZone(ZoneId.systemDefault())));
        if (!request.look().reason().isBlank()) {
            signature.setString(COSName.REASON, request.look().reason());
        }
        if (lock.size() > 0) {
            COSDictionary parameters = new COSDictionary(lock);
            parameters.setName(COSName.TYPE, "TransformParams");
            parameters.setName(COSName.V, "1.2");
            COSDictionary reference = new COSDictionary();
            reference.setName(COSName.TRANSFORM_METHOD, "FieldMDP");
            reference.setItem(COSName.TRANSFORM_PARAMS, parameters);
            reference.setItem(COSName.getPDFName("Data"), file.catalog);
            signature.setItem(COSName.REFERENCE, Cos.array(List.of(reference)));
        }
        return signature;
    }

    /** It is laid out in points, whatever the page's unit. The rotation is the widget's own, against the clock. */
    private COSStream lookOf(Rectangle2D rectangle, double unit, Rotation rotation) throws IOException {
        boolean isOnItsSide = rotation.quarterTurns() % 2 == 1;
        Rectangle2D box = new Rectangle2D.Double(
                0,
                0,
                unit * (isOnItsSide ? rectangle.getHeight() : rectangle.getWidth()),
                unit * (isOnItsSide ? rectangle.getWidth() : rectangle.getHeight()));
        COSDictionary resources = new COSDictionary();
        StringBuilder content = new StringBuilder();
        if (!box.isEmpty()) {
            Optional<PngFile> picture = request.look().picture();
            double words = picture.isPresent() ? WORDS * box.getHeight() : box.getHeight();
            COSDictionary text = partAt(new Rectangle2D.Double(0, 0, box.getWidth(), words));
            text.setItem(COSName.SUBTYPE, COSName.WIDGET);
            text.setInt(COSName.FF, Widgets.MULTI_LINE);
            appearances.renewWithText(
                    text,
                    new COSDictionary(),
                    "Digitally signed by " + request.signer() + "\n"
                            + TIME.format(request.time().atZone(ZoneId.systemDefault())));
            draw("Words", text, content, resources);
            if (picture.isPresent()) {
                double width = Math.min(
                        box.getWidth(),
                        (box.getHeight() - words) / picture.get().aspect());
                COSDictionary ink = partAt(new Rectangle2D.Double(
                        0, words, width, width * picture.get().aspect()));
                appearances.showPicture(ink, picture.get(), Rotation.NONE);
                draw("Ink", ink, content, resources);
            }
        }
        COSStream look = MarkAppearance.formOf(content.toString(), box, resources);
        double[] matrix = new double[6];
        AffineTransform.getQuadrantRotateInstance(rotation.quarterTurns()).getMatrix(matrix);
        look.setItem(COSName.MATRIX, Cos.arrayOf(matrix));
        return look;
    }

    private static COSDictionary partAt(Rectangle2D place) {
        COSDictionary part = new COSDictionary();
        part.setItem(COSName.RECT, Cos.arrayOf(place));
        return part;
    }

    private static void draw(String name, COSDictionary part, StringBuilder content, COSDictionary resources) {
        Rectangle2D place = Cos.rectangle(part.getDictionaryObject(COSName.RECT));
        Cos.ensure(resources, COSName.XOBJECT)
                .setItem(name, Cos.dictionary(part, COSName.AP).getItem(COSName.N));
        content.append(
                String.format(Locale.ROOT, "q 1 0 0 1 %.3f %.3f cm /%s Do Q%n", place.getX(), place.getY(), name));
    }
}
