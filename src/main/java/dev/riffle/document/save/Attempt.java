package dev.riffle.document.save;

import dev.riffle.document.state.Risk;
import dev.riffle.document.state.SavedFile;
import dev.riffle.jobs.EngineWork;
import dev.riffle.system.FileStamp;
import java.util.List;
import java.util.Optional;

/** One try at a save. It works out every risk first, and writes only if all have been accepted. It runs on a worker. */
interface Attempt extends EngineWork<Attempt.Result> {
    sealed interface Result {}

    /** Nothing was written. The stamp is the target's, if there is such a file. */
    record Asked(List<Risk> risks, Optional<FileStamp> found) implements Result {}

    /** The file is absent if there are several. */
    record Written(Optional<SavedFile> file) implements Result {}

    /** The try that follows the user's consent to just what was asked. */
    Attempt accepting(Asked asked);

    /** Runs on the UI thread, once the listener has heard that all is saved. */
    void tell();
}
