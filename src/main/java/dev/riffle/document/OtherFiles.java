package dev.riffle.document;

import dev.riffle.async.Outcome;
import dev.riffle.async.Registration;
import dev.riffle.document.insert.Insertion;
import dev.riffle.document.save.SaveCheck;
import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.Operation;
import dev.riffle.engine.Source;
import dev.riffle.jobs.EngineWork;
import dev.riffle.jobs.Job;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.jobs.Rank;
import dev.riffle.jobs.Reasons;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.model.Pixels;
import dev.riffle.protocol.DecodePicture;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens the files that a document inserts, is compared with, or takes a picture from. */
final class OtherFiles {
    private final DocumentContext context;

    OtherFiles(DocumentContext context) {
        this.context = context;
    }

    /** The file is closed again unless {@code onOpen} holds it. Neither callback runs if the user stops the opening. */
    void open(Insertion other, boolean mustBeSavable, Consumer<OpenFile> onOpen, Consumer<PdfException> onFault) {
        record Opened(OpenFile file, Optional<String> obstacle) {}
        OpenFiles files = context.jobs().files();
        EngineWork<Opened> work = (engine, terms) -> {
            OpenFile opened = other.open(files, engine, terms);
            try {
                return new Opened(
                        opened, mustBeSavable ? SaveCheck.obstacleIn(opened, engine, terms) : Optional.empty());
            } catch (PdfException | RuntimeException failure) {
                files.abandon(opened);
                throw failure;
            }
        };
        Job.Plan plan = Job.Plan.onFile("open", mustBeSavable ? Rank.WHOLE_FILE : Rank.COSTLY_ANSWER);
        context.operations().run(Operation.Kind.OPEN_OTHER, plan, work, outcome -> {
            if (outcome instanceof Outcome.Succeeded<Opened> succeeded) {
                Registration meanwhile = files.hold(succeeded.value().file().contents());
                try (meanwhile) {
                    succeeded
                            .value()
                            .obstacle()
                            .ifPresentOrElse(
                                    reason -> onFault.accept(new PdfException(
                                            Fault.DAMAGED, "its pages could not be saved, since " + reason)),
                                    () -> onOpen.accept(succeeded.value().file()));
                }
            } else if (outcome instanceof Outcome.Failed<Opened> failed) {
                onFault.accept(PdfException.from(failed.error()));
            }
        });
    }

    /** Neither callback runs if the user stops it. */
    void readPicture(Path file, Consumer<Pixels> onRead, Consumer<String> onFault) {
        EngineWork<Pixels> work = (engine, terms) -> {
            try (Source picture = Source.ofPicture(file)) {
                return engine.write(
                        List.of(picture), opened -> new DecodePicture(opened.get(0)), Optional.empty(), terms);
            }
        };
        context.operations()
                .run(Operation.Kind.OPEN_OTHER, Job.Plan.onFile("picture", Rank.WHOLE_FILE), work, outcome -> {
                    if (outcome instanceof Outcome.Succeeded<Pixels> succeeded) {
                        onRead.accept(succeeded.value());
                    } else if (outcome instanceof Outcome.Failed<Pixels>) {
                        onFault.accept(Reasons.of(outcome));
                    }
                });
    }
}
