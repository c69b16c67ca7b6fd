package dev.riffle.app.actions;

import dev.riffle.app.dialogs.Dialogs;
import dev.riffle.app.dialogs.Picker;
import java.util.Arrays;
import java.util.List;

/** Finds any action by its name, by that of its menu, or by what other programs call it. */
public final class CommandSearch {
    private CommandSearch() {}

    public static void show(Commands commands, Dialogs dialogs) {
        List<Picker.Row> rows = Arrays.stream(Action.values())
                .filter(action -> action != Action.COMMANDS)
                .map(action -> new Picker.Row(
                        action.title,
                        action.group.path(),
                        action.keyText(),
                        otherWordsFor(action),
                        commands.isAvailable(action),
                        () -> {
                            dialogs.close();
                            commands.run(action);
                        }))
                .toList();
        dialogs.show(Action.COMMANDS.plainTitle(), new Picker("What do you want to do?", rows));
    }

    static String otherWordsFor(Action action) {
        return switch (action) {
            case COMBINE, INSERT -> "merge join append concatenate add pages";
            case SHRINK -> "compress shrink optimize optimise smaller email";
            case FLATTEN -> "burn in";
            case EXPORT -> "png jpeg jpg convert picture";
            case PROPERTIES -> "metadata title author fonts info";
            case PASSWORD -> "encrypt decrypt protect security lock unlock";
            case FIND, FIND_IN_FILES -> "search find";
            case HITS -> "search results matches";
            case OUTLINE -> "table of contents toc chapters";
            case COMMENTS, MARK_UP -> "annotations annotate marks notes review";
            case TWO_PAGES, TWO_PAGES_WITH_COVER -> "facing spread book dual";
            case ROTATE_LEFT, ROTATE_RIGHT -> "turn";
            case DARK_PAGES, THEME -> "night mode invert colors colours";
            case PRESENT -> "slideshow slides";
            case COPY_REGION -> "snapshot screenshot";
            case STRIKE_OUT -> "strikethrough cross out";
            case TEXT_BOX -> "typewriter text box add text";
            case PEN -> "freehand ink pencil";
            case SIGN, SIGN_DIGITALLY -> "signature";
            case TICK -> "checkmark check mark";
            case REDACT_TEXT, REDACT_AREA, APPLY_REDACTIONS -> "black out censor hide remove";
            case OVERVIEW -> "organize organise arrange reorder sort grid thumbnails";
            case DELETE_PAGES -> "remove";
            case INTERLEAVE -> "duplex collate merge";
            case SHOW_BLANK -> "empty remove";
            case SET_UPRIGHT -> "deskew auto rotate orientation";
            case CROP, TRIM_MARGINS -> "crop trim margins white borders";
            case NUMBER_PAGES -> "bates numbering paginate footer";
            case INDEX -> "table of contents toc";
            case HAND -> "pan";
            case MEASURE_LENGTH -> "ruler distance";
            case SET_SCALE -> "calibrate";
            case COMPARE -> "diff differences revision";
            case RECOGNISE, MAKE_SEARCHABLE, RECOGNISE_AGAIN, LANGUAGE -> "ocr recognize tesseract";
            case PREFERENCES -> "settings options name author theme editor shortcuts";
            case REDACT_FIND -> "names email phone personal anonymise";
            case CALLOUT -> "leader text arrow";
            case BOOKMARK -> "favourite favorite mark";
            case ADD_TO_OUTLINE -> "bookmark contents";
            case SOURCE -> "synctex latex";
            case MANUAL -> "documentation guide";
            case KEYS -> "hotkeys keys";
            default -> "";
        };
    }
}
