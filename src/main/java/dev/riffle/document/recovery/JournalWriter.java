package dev.riffle.document.recovery;

import dev.riffle.document.state.WorkingCopy;
import dev.riffle.engine.Source;
import dev.riffle.jobs.KeptFiles;
import dev.riffle.jobs.OpenFile;
import dev.riffle.system.Links;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps one journal on disk equal to a document's working copy. Safe on any thread that may do I/O. */
final class JournalWriter {
    /**
     * What the log holds. {@code room} is how many more characters may be appended before it is written afresh. That
     * bounds its size, since a growing step is appended whole each time.
     */
    private record Written(WorkingCopy copy, Optional<RecordCipher> cipher, long room) {}

    private static final int LEAST_ROOM = 1 << 20;

    private final Journals journals;
    private @Nullable JournalFolder folder;
    private boolean closed;

    /** The version that the journal's history starts from. */
    private @Nullable Source original;

    /** Null whenever the log's content is uncertain, as after a failed write. It is then written afresh. */
    private @Nullable Written written;

    JournalWriter(Journals journals) {
        this.journals = journals;
    }

    /** Continues a journal that has been recovered. */
    synchronized void adopt(JournalFolder recovered, WorkingCopy copy) throws IOException {
        folder = recovered;
        original = copy.original().source();
        if (closed) {
            recovered.close();
        }
    }

    /** Returns the journal if there is one afterwards, which is for as long as there are unsaved edits. */
    synchronized Optional<JournalFolder> write(WorkingCopy copy) throws IOException {
        Written last = written;
        written = null;
        if (folder != null
                && !(copy.hasUnsavedEdits() && copy.original().source().equals(original))) {
            JournalFolder over = folder;
            folder = null;
            last = null;
            over.delete();
        }
        if (!copy.hasUnsavedEdits()) {
            return Optional.empty();
        }
        folder = folder == null ? journals.create() : folder;
        original = copy.original().source();
        if (last != null
                && last.room() > 0
                && last.copy().saved().path().equals(copy.saved().path())
                && lockingFile(last.copy())
                        .map(OpenFile::source)
                        .equals(lockingFile(copy).map(OpenFile::source))) {
            List<String> lines = encrypted(Records.between(Optional.of(last.copy()), copy), last.cipher());
            folder.log().append(lines);
            written = new Written(copy, last.cipher(), last.room() - lengthOf(lines));
        } else {
            written = rewrite(folder, copy);
        }
        folder.dropCopiesBut(copy.files().keySet());
        return Optional.of(folder);
    }

    /** What is on disk stays. */
    synchronized void close() throws IOException {
        closed = true;
        if (folder != null) {
            folder.close();
        }
    }

    private static Written rewrite(JournalFolder folder, WorkingCopy copy) throws IOException {
        Optional<OpenFile> locking = lockingFile(copy);
        Optional<Header.Lock> lock = locking.map(file -> new Header.Lock(
                file.equals(copy.original()) ? OpenFile.nameOf(copy.saved().path()) : file.name(),
                RecordCipher.newSalt()));
        Optional<RecordCipher> cipher =
                lock.map(known -> new RecordCipher(locking.get().source().password(), known.salt()));
        List<String> lines = new ArrayList<>(encrypted(Records.between(Optional.empty(), copy), cipher));
        lines.add(
                0,
                new Header(
                                Header.VERSION,
                                Links.resolved(
                                        KeptFiles.has(copy.saved().path())
                                                ? KeptFiles.homeOf(copy.saved().path())
                                                : copy.saved().path()),
                                lock)
                        .format());
        folder.log().replace(lines);
        return new Written(copy, cipher, LEAST_ROOM + lengthOf(lines));
    }

    private static long lengthOf(List<String> lines) {
        return lines.stream().mapToLong(String::length).sum();
    }

    /**
     * The file whose password encrypts the journal: the first that needed a password, or else the first that is
     * encrypted.
     */
    private static Optional<OpenFile> lockingFile(WorkingCopy copy) {
        return copy.files().values().stream()
                .filter(file -> file.info().encrypted())
                .min(Comparator.comparing(file -> file.source().password().isEmpty()));
    }

    private static List<String> encrypted(List<String> lines, Optional<RecordCipher> cipher) {
        return cipher.map(known -> lines.stream().map(known::encrypt).toList()).orElse(lines);
    }
}
