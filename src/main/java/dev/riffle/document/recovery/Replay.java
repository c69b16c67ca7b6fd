package dev.riffle.document.recovery;

import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.FileStamp;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Builds the working copy that a journal describes. It runs on a worker. */
final class Replay {
    private final JournalFolder folder;
    private final List<String> passwords;
    private final OpenFiles files;
    private final Engine engine;
    private final Supervision terms;

    /** Each password is tried on whatever needs one. */
    Replay(JournalFolder folder, List<String> passwords, OpenFiles files, Engine engine, Supervision terms) {
        this.folder = folder;
        this.passwords = passwords;
        this.files = files;
        this.engine = engine;
        this.terms = terms;
    }

    /** Empty if the journal has no edit that was not saved. The reason of a failure is for people. */
    Optional<WorkingCopy> of(Path file) throws IOException, PdfException, PasswordNeeded {
        Records records = read();
        if (!records.hasUnsavedEdits()) {
            return Optional.empty();
        }
        List<OpenFile> opened = new ArrayList<>();
        try {
            for (Records.Origin origin : records.origins()) {
                OpenFile next = open(bytesOf(opened.size(), origin), origin.name());
                opened.add(next);
                if (next.pages().count() != origin.pageCount()) {
                    throw new IOException(origin.name() + " no longer has the pages that it had");
                }
            }
            return Optional.of(WorkingCopy.of(
                    opened,
                    records.history(),
                    new SavedFile(
                            file, stampIfUnchanged(file, records, opened.get(0)), records.savedDraft(), Set.of())));
        } catch (IOException | PdfException | PasswordNeeded | RuntimeException failure) {
            opened.forEach(files::abandon);
            throw failure;
        }
    }

    /** A new time alone, as a backup or a synchronised folder gives, is no change. */
    private static Optional<FileStamp> stampIfUnchanged(Path file, Records records, OpenFile original)
            throws IOException {
        Optional<FileStamp> now = FileStamp.of(file);
        boolean neverSaved =
                records.savedDraft().equals(Optional.of(records.history().start()));
        boolean unchanged = now.map(Records.Stamp::of).equals(records.savedStamp())
                || (now.isPresent()
                        && neverSaved
                        && Files.isReadable(file)
                        && original.source().isSameAs(file));
        return unchanged ? now : Optional.empty();
    }

    private Records read() throws IOException, PasswordNeeded {
        List<String> lines = folder.log().read(Integer.MAX_VALUE);
        try {
            Header header = Header.parse(lines.get(0));
            if (header.version() > Header.VERSION) {
                throw new IOException("a later release of Riffle wrote them down");
            }
            List<String> rest = lines.subList(1, lines.size());
            return new Records(
                    header.lock().isEmpty() || rest.isEmpty()
                            ? rest
                            : unsealed(rest, header.lock().get()));
        } catch (RuntimeException nonsense) {
            throw new IOException("their journal is damaged", nonsense);
        }
    }

    private List<String> unsealed(List<String> lines, Header.Lock lock) throws PasswordNeeded {
        Seal seal = passwords.stream()
                .map(password -> new Seal(password, lock.salt()))
                .filter(tried -> tried.open(lines.get(0)).isPresent())
                .findFirst()
                .orElseThrow(() -> new PasswordNeeded(lock.name()));
        return lines.stream().map(line -> seal.open(line).orElseThrow()).toList();
    }

    /** The run may have ended before its copy was complete, or have had no room for one. */
    private Path bytesOf(int source, Records.Origin origin) throws IOException {
        if (Files.exists(folder.copyOf(source))) {
            return folder.copyOf(source);
        }
        if (FileStamp.of(origin.path()).map(Records.Stamp::of).equals(Optional.of(origin.stamp()))) {
            return origin.path();
        }
        throw new IOException("they need " + origin.path() + " as it was, and that is gone or has changed");
    }

    private OpenFile open(Path bytes, String name) throws PdfException, PasswordNeeded {
        for (String password : passwords) {
            try {
                return files.open(engine, bytes, password, false, terms).named(name);
            } catch (PdfException refused) {
                if (refused.fault() != Fault.PASSWORD) {
                    throw refused;
                }
            }
        }
        throw new PasswordNeeded(name);
    }
}
