package dev.riffle.document.recovery;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.riffle.document.state.SavedFile;
import dev.riffle.document.state.WorkingCopy;
import dev.riffle.jobs.OpenFile;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.History;
import dev.riffle.system.FileStamp;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The lines of a journal after its header. Read in order, they build up a working copy. A log that was cut short gives
 * an earlier one.
 */
final class Records {
    /** What tells a file's version from one run of Riffle to the next. */
    record Stamp(long size, Instant modified) {
        static Stamp of(FileStamp stamp) {
            return new Stamp(stamp.size(), stamp.modified().toInstant());
        }
    }

    /** A file that the edits draw on, and where it was read from. */
    record Origin(String name, Path path, Stamp stamp, OptionalLong sample, int pageCount) {}

    private final SortedMap<Integer, Origin> origins = new TreeMap<>();
    private History history = History.of(Draft.of(0));
    private Optional<Draft> savedDraft = Optional.empty();
    private Optional<Stamp> savedStamp = Optional.empty();
    private OptionalLong savedChecksum = OptionalLong.empty();
    private boolean savedIsKnown;

    /** Throws a {@link RuntimeException} if a line makes no sense. */
    Records(List<String> lines) {
        lines.forEach(line -> read(JsonParser.parseString(line).getAsJsonObject()));
    }

    /** The lines that lead from a working copy that has been written, or from nothing, to a later one of the same file. */
    static List<String> between(Optional<WorkingCopy> written, WorkingCopy now) {
        List<JsonObject> records = new ArrayList<>();
        now.files().forEach((number, file) -> {
            if (written.filter(copy -> copy.files().containsKey(number)).isEmpty()) {
                records.add(source(number, file));
            }
        });
        List<History.Step> before = written.map(copy -> copy.history().steps()).orElse(List.of());
        List<History.Step> steps = now.history().steps();
        int shared = 0;
        while (shared < Math.min(before.size(), steps.size())
                && before.get(shared).edit().equals(steps.get(shared).edit())) {
            shared++;
        }
        int done = written.map(copy -> copy.history().done()).orElse(0);
        int savedAt = now.saved()
                .draft()
                .map(now.history()::stepsTo)
                .orElse(OptionalInt.empty())
                .orElse(-1);
        boolean savedIsNew = !written.map(WorkingCopy::saved).equals(Optional.of(now.saved()));
        int savedLine = records.size() + Math.max(0, savedAt - shared);
        for (int step = shared; step < steps.size(); step++) {
            JsonObject record = record("edit");
            record.addProperty("step", step + 1);
            record.add("edit", EditJson.format(steps.get(step).edit()));
            records.add(record);
            done = step + 1;
        }
        if (savedIsNew) {
            records.add(savedLine, saved(savedAt, now.saved()));
        }
        if (done != now.history().done()) {
            JsonObject record = record("done");
            record.addProperty("steps", now.history().done());
            records.add(record);
        }
        return records.stream().map(JsonObject::toString).toList();
    }

    /** By their numbers. The history may no longer need them all. */
    SortedMap<Integer, Origin> origins() {
        return origins;
    }

    History history() {
        return history;
    }

    /** Without a stamp, which only the file itself can give. */
    SavedFile savedAs(Path file) {
        return new SavedFile(file, Optional.empty(), savedChecksum, savedDraft, Set.of());
    }

    Optional<Stamp> savedStamp() {
        return savedStamp;
    }

    /** Steps that had been saved come before the "saved" record, so a log that ends before it has no unsaved edits. */
    boolean hasUnsavedEdits() {
        return savedIsKnown && !savedDraft.equals(Optional.of(history.present()));
    }

    private void read(JsonObject record) {
        String kind = record.get("record").getAsString();
        switch (kind) {
            case "source" -> {
                int number = record.get("number").getAsInt();
                int pages = record.get("pages").getAsInt();
                origins.put(
                        number,
                        new Origin(
                                record.get("name").getAsString(),
                                Path.of(record.get("path").getAsString()),
                                stampIn(record),
                                checksumIn(record, "sample"),
                                pages));
                history = number == 0 ? History.of(Draft.of(pages)) : history;
            }
            case "edit" ->
                history = history.at(record.get("step").getAsInt() - 1)
                        .withStep(EditJson.parse(record.getAsJsonObject("edit")));
            case "done" -> history = history.at(record.get("steps").getAsInt());
            case "saved" -> {
                savedIsKnown = true;
                savedChecksum = checksumIn(record, "crc");
                savedDraft = record.has("steps")
                        ? Optional.of(history.after(record.get("steps").getAsInt()))
                        : Optional.empty();
                savedStamp = record.has("size") ? Optional.of(stampIn(record)) : Optional.empty();
            }
            default -> throw new IllegalArgumentException("no record is called " + kind);
        }
    }

    private static JsonObject source(int number, OpenFile file) {
        JsonObject record = record("source");
        record.addProperty("number", number);
        record.addProperty("name", file.name());
        record.addProperty("path", file.source().file().toString());
        record.addProperty("pages", file.pages().count());
        addStamp(record, file.source().stamp());
        file.source().sample().ifPresent(known -> record.addProperty("sample", known));
        return record;
    }

    private static JsonObject saved(int steps, SavedFile file) {
        JsonObject record = record("saved");
        if (steps >= 0) {
            record.addProperty("steps", steps);
        }
        file.stamp().ifPresent(known -> addStamp(record, known));
        file.checksum().ifPresent(known -> record.addProperty("crc", known));
        return record;
    }

    private static JsonObject record(String kind) {
        JsonObject record = new JsonObject();
        record.addProperty("record", kind);
        return record;
    }

    private static void addStamp(JsonObject record, FileStamp stamp) {
        record.addProperty("size", stamp.size());
        record.addProperty("modified", stamp.modified().toInstant().toString());
    }

    private static OptionalLong checksumIn(JsonObject record, String name) {
        return record.has(name) ? OptionalLong.of(record.get(name).getAsLong()) : OptionalLong.empty();
    }

    private static Stamp stampIn(JsonObject record) {
        return new Stamp(
                record.get("size").getAsLong(),
                Instant.parse(record.get("modified").getAsString()));
    }
}
