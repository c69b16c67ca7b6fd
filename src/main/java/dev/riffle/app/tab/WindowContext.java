package dev.riffle.app.tab;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.riffle.app.actions.Action;
import dev.riffle.app.actions.Commands;
import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.FileChoosers;
import dev.riffle.app.settings.Preferences;
import dev.riffle.async.UiLoop;
import dev.riffle.document.signature.TrustedCertificates;
import dev.riffle.document.state.Milestone;
import dev.riffle.jobs.BackgroundQueue;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What a window gives each of its features, and how they define their actions. It holds no state of its own.
 *
 * @param dataFolder is called only in the background
 * @param opening opens files in tabs, and shows the first
 */
public record WindowContext(
        Commands commands,
        Tabs tabs,
        Dialogs dialogs,
        FileChoosers files,
        BackgroundQueue background,
        Preferences preferences,
        ViewOptions options,
        UiLoop ui,
        Supplier<Path> dataFolder,
        Consumer<List<Path>> opening) {
    /** Brings a file's tab to the front, and opens one if need be. */
    @CanIgnoreReturnValue
    public DocumentPane open(Path file) {
        opening.accept(List.of(file));
        return tabs.current().orElseThrow();
    }

    public TrustedCertificates certificates() {
        return new TrustedCertificates(dataFolder, List.of());
    }

    /** Defines an action that applies to the current pane, and only once that has all that the action needs. */
    public void on(Action action, Consumer<DocumentPane> run) {
        onlyIf(action, pane -> true, run);
    }

    /** The same for an action that must not run at all otherwise, not even to say what is missing. */
    public void onlyIf(Action action, Predicate<DocumentPane> applies, Consumer<DocumentPane> run) {
        commands.on(
                action,
                tabs.whether(pane -> tabs.reading().getValue()
                        && (!action.needsSizes() || pane.document().hasReached(Milestone.SIZED))
                        && applies.test(pane)),
                () -> tabs.current().ifPresent(run));
    }

    /** Says when an action's choice is in force in the current pane. */
    public void check(Action action, Predicate<DocumentPane> inForce) {
        commands.check(action, tabs.whether(inForce));
    }

    public void greyUnless(Predicate<DocumentPane> isUseful, Action... actions) {
        Arrays.stream(actions).forEach(action -> commands.greyUnless(action, tabs.whether(isUseful)));
    }
}
