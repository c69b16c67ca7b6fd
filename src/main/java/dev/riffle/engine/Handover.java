package dev.riffle.engine;

import dev.riffle.protocol.Grant;
import dev.riffle.protocol.Open;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lets one engine process read the documents that it is asked about, and no others. Its worker alone uses it. */
final class Handover implements AutoCloseable {
    /** A new process may still read this many of the last one's files, since a comparison goes back and forth. */
    private static final int MOST_KEPT = 8;

    private final Optional<Path> inbox = Grant.APPLIES ? makeInbox() : Optional.empty();
    private final Set<String> linkedKeys = new HashSet<>();
    private final List<Reading> held = new ArrayList<>();

    /** @param heldBefore by the process that this one replaces, the latest first */
    Handover(List<Reading> needed, List<Reading> heldBefore) {
        for (Reading reading : needed) {
            if (Grant.APPLIES && !canRead(reading)) {
                held.add(reading);
            }
        }
        for (Reading reading : heldBefore.subList(0, Math.min(MOST_KEPT, heldBefore.size()))) {
            if (!reading.source().isClosed() && !holds(reading)) {
                held.add(reading);
            }
        }
    }

    Grant grant() {
        return new Grant(
                inbox.map(Path::toString), held.stream().map(Reading::request).toList());
    }

    List<Reading> held() {
        return List.copyOf(held);
    }

    /** Puts these in place of the files of the last call. If it cannot, only a new process can be given them. */
    boolean replaceWith(List<Reading> needed) {
        List<String> keys =
                needed.stream().map(reading -> reading.request().key()).toList();
        for (String key : List.copyOf(linkedKeys)) {
            if (!keys.contains(key) && inbox.orElseThrow().resolve(key).toFile().delete()) {
                linkedKeys.remove(key);
            }
        }
        return !Grant.APPLIES || needed.stream().allMatch(this::canRead);
    }

    @Override
    public void close() {
        inbox.ifPresent(PrivateFolders::remove);
    }

    private boolean canRead(Reading reading) {
        return holds(reading) || linkedKeys.contains(reading.request().key()) || link(reading.request());
    }

    private boolean holds(Reading reading) {
        return held.stream()
                .anyMatch(
                        other -> other.request().key().equals(reading.request().key()));
    }

    /** Never one of the user's own files, which would then have a second name. */
    private boolean link(Open file) {
        Path copy = Path.of(file.path());
        if (inbox.isEmpty() || !PrivateCopies.isOurs(copy)) {
            return false;
        }
        try {
            Files.createLink(inbox.get().resolve(file.key()), copy);
            return linkedKeys.add(file.key());
        } catch (IOException onAnotherDisk) {
            return false;
        }
    }

    private static Optional<Path> makeInbox() {
        try {
            return Optional.of(PrivateFolders.forLinks());
        } catch (IOException noRoom) {
            return Optional.empty();
        }
    }
}
