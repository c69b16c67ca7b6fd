package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.Risk;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.engine.wire.Assemble;
import dev.riffle.engine.wire.Describe;
import dev.riffle.engine.wire.Inspect;
import dev.riffle.engine.wire.IsSigned;
import dev.riffle.engine.wire.Open;
import dev.riffle.engine.wire.Print;
import dev.riffle.engine.wire.Request;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Fault;
import dev.riffle.model.LayerChoice;
import dev.riffle.model.Pages;
import dev.riffle.model.PdfException;
import dev.riffle.model.PrintLayout;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.PagePlan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Has an engine write a draft as a PDF, and makes sure that the result is what was planned. It runs on a worker. */
public final class Rewrite {
    private final Map<Integer, OpenFile> files;
    private final Draft draft;
    private final boolean extract;

    /** The numbers of the files that are needed. The first gives the new file its metadata and its encryption. */
    private final List<Integer> inputs;

    /** An extract leaves out what belongs to the document as a whole. */
    public Rewrite(Map<Integer, OpenFile> files, Draft draft, boolean extract) {
        this.files = files;
        this.draft = draft;
        this.extract = extract;
        this.inputs = Stream.concat(
                        extract ? Stream.empty() : Stream.of(0),
                        draft.plan().runs().stream().map(PagePlan.Run::file))
                .distinct()
                .sorted()
                .toList();
    }

    boolean isExtract() {
        return extract;
    }

    /** What it would do to the signatures and the passwords of its inputs. */
    List<Risk> risks(Engine engine, Supervision terms) throws PdfException {
        List<Risk> risks = new ArrayList<>();
        for (int input : inputs) {
            OpenFile file = file(input);
            if (losesProtection(file)) {
                risks.add(
                        base().source().password().isEmpty()
                                ? new Risk.RemovesProtection(input, file.name())
                                : new Risk.ChangesPassword(input, file.name()));
            }
            if (engine.call(file.source(), new IsSigned(), terms)) {
                risks.add(new Risk.BreaksSignature(input, file.name()));
            }
        }
        return risks;
    }

    /** The file must exist. */
    void writeTo(Path file, Engine engine, Supervision terms) throws PdfException {
        assemble(Optional.of(file), pages -> pages, engine, terms);
        try (Source written = base().source().withSamePassword(file)) {
            verify(written, engine, terms);
        }
    }

    /** Does all but write. */
    void rehearse(Engine engine, Supervision terms) throws PdfException {
        assemble(Optional.empty(), pages -> pages, engine, terms);
    }

    /** Writes it as a print job. The file must exist. */
    public void printTo(Path file, PrintLayout layout, Engine engine, Supervision terms) throws PdfException {
        List<LayerChoice> layers =
                inputs.stream().map(input -> file(input).layers()).toList();
        assemble(Optional.of(file), pages -> new Print(pages, layers, layout), engine, terms);
        try (Source written = base().source().withSamePassword(file)) {
            if (engine.call(written, new Describe(written.version()), terms).count()
                    != draft.plan().singles().size()) {
                throw new PdfException(Fault.DAMAGED, "the job does not read back as planned");
            }
        }
    }

    private void assemble(
            Optional<Path> output, Function<Assemble, Request<Boolean>> request, Engine engine, Supervision terms)
            throws PdfException {
        List<Source> sources =
                inputs.stream().map(input -> file(input).source()).toList();
        engine.write(sources, opened -> request.apply(assemblyOf(opened)), output, terms);
    }

    private Assemble assemblyOf(List<Open> opened) {
        return new Assemble(
                IntStream.range(0, inputs.size())
                        .mapToObj(at -> new Assemble.Input(
                                opened.get(at), file(inputs.get(at)).pages().count(), labelPrefixOf(inputs.get(at))))
                        .toList(),
                draft.plan().singles().stream()
                        .map(page -> new Assemble.Slot(
                                Collections.binarySearch(inputs, page.file()), page.from(), page.turn()))
                        .toList(),
                extract);
    }

    /** PDFium, in a new process, reads what PDFBox's objects were written as. */
    private void verify(Source written, Engine engine, Supervision terms) throws PdfException {
        Pages planned = draft.pages(number -> file(number).pages());
        Pages found = engine.call(written, new Describe(written.version()), terms);
        DocumentInfo info = engine.call(written, new Inspect(), terms);
        boolean same = written.isWhole()
                && found.count() == planned.count()
                && IntStream.range(0, planned.count())
                        .allMatch(at ->
                                found.get(at).size().equals(planned.get(at).size())
                                        && (planned.get(at).label().isEmpty()
                                                || found.nameAt(at).equals(planned.nameAt(at))))
                && info.encrypted() == base().info().encrypted()
                && base().info().tags().equals(info.tags())
                && (extract
                        || info.attachments().size()
                                >= base().info().attachments().size());
        if (!same) {
            throw new PdfException(Fault.DAMAGED, "a rewritten copy does not read back as planned");
        }
    }

    /** The new file's encryption may need no password, or another. */
    private boolean losesProtection(OpenFile input) {
        return input.info().encrypted()
                && (!base().info().encrypted() || input.source().needsOtherPasswordThan(base().source()));
    }

    private String labelPrefixOf(int input) {
        return draft.plan().runs().stream()
                .filter(run -> run.file() == input)
                .map(PagePlan.Run::labelPrefix)
                .findFirst()
                .orElse("");
    }

    private OpenFile file(int number) {
        return requireNonNull(files.get(number));
    }

    private OpenFile base() {
        return file(inputs.get(0));
    }
}
