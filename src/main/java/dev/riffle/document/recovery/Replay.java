package dev.riffle.document.recovery;

import static java.util.Objects.requireNonNull;

import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Engine;
import dev.riffle.engine.Source;
import dev.riffle.engine.Supervision;
import dev.riffle.jobs.OpenFile;
import dev.riffle.jobs.OpenFiles;
import dev.riffle.model.Fault;
import dev.riffle.model.PdfException;
import dev.riffle.system.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;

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

    /** Empty if the journal has no unsaved edit. The message of a failure is shown to the user. */
    Optional<WorkingCopy> of(Path file) throws IOException, PdfException, PasswordNeeded {
        Records records = read();
        if (!records.hasUnsavedEdits()) {
            return Optional.empty();
        }
        Map<Integer, OpenFile> opened = new HashMap<>();
        try {
            for (int number : new TreeSet<>(records.history().files())) {
                Records.Origin origin = requireNonNull(records.origins().get(number));
                OpenFile next = open(bytesOf(number, origin), origin.name());
                opened.put(number, next);
                if (next.pages().count() != origin.pageCount()) {
                    throw new IOException(origin.name() + " no longer has the pages that it had");
                }
            }
            WorkingCopy copy =
                    WorkingCopy.of(opened, records.origins().lastKey() + 1, records.history(), records.savedAs(file));
            // A new time alone, as a backup or a synchronised folder gives, is no change.
            Optional<FileStamp> now = FileStamp.of(file);
            if (now.isEmpty()) {
                // This may be all that is left of the file, so no undo makes it count as saved.
                return Optional.of(copy.with(SavedFile.gone(file)));
            }
            boolean unchanged = now.map(Records.Stamp::of).equals(records.savedStamp()) || copy.isUnchangedOnDisk();
            return Optional.of(unchanged ? copy.with(copy.saved().stamped(now)) : copy);
        } catch (IOException | PdfException | PasswordNeeded | RuntimeException failure) {
            opened.values().forEach(files::abandon);
            throw failure;
        }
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
                            : decrypted(rest, header.lock().get()));
        } catch (RuntimeException nonsense) {
            throw new IOException("their journal is damaged", nonsense);
        }
    }

    private List<String> decrypted(List<String> lines, Header.Lock lock) throws PasswordNeeded {
        RecordCipher cipher = passwords.stream()
                .map(password -> new RecordCipher(password, lock.salt()))
                .filter(tried -> tried.decrypt(lines.get(0)).isPresent())
                .findFirst()
                .orElseThrow(() -> new PasswordNeeded(lock.name()));
        return lines.stream().map(line -> cipher.decrypt(line).orElseThrow()).toList();
    }

    /**
     * The journal's copy, or else the original if that is unchanged. The run may have ended before its copy was
     * complete, or have had no room for one.
     */
    private Path bytesOf(int source, Records.Origin origin) throws IOException {
        if (Files.exists(folder.copyOf(source))) {
            return folder.copyOf(source);
        }
        Records.Stamp now = FileStamp.of(origin.path()).map(Records.Stamp::of).orElse(null);
        if (origin.stamp().equals(now)
                || (now != null
                        && now.size() == origin.stamp().size()
                        && origin.sample().equals(OptionalLong.of(Source.sampleOf(origin.path()))))) {
            return origin.path();
        }
        throw new IOException("they need " + origin.path() + " as it was, and that is gone or has changed");
    }

    private OpenFile open(Path bytes, String name) throws PdfException, PasswordNeeded {
        for (String password : passwords) {
            try {
                return files.open(engine, bytes, password, false, terms)
                        .withHints(engine, terms)
                        .named(name);
            } catch (PdfException refused) {
                if (refused.fault() != Fault.PASSWORD) {
                    throw refused;
                }
            }
        }
        throw new PasswordNeeded(name);
    }
}
