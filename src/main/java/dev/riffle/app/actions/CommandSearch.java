package dev.riffle.app.actions;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Picker;
import java.util.Arrays;
import java.util.List;

/** Finds any action by its name, or by that of its menu. */
public final class CommandSearch {
    private CommandSearch() {}

    public static void show(Commands commands, Dialogs dialogs) {
        List<Picker.Row> rows = Arrays.stream(Action.values())
                .filter(action -> action != Action.COMMANDS)
                .map(action -> new Picker.Row(
                        action.title, action.group.path(), action.keyText(), commands.isAvailable(action), () -> {
                            dialogs.close();
                            commands.run(action);
                        }))
                .toList();
        dialogs.show(Action.COMMANDS.plainTitle(), new Picker("What do you want to do?", rows));
    }
}
