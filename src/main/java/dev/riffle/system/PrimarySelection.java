package dev.riffle.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.util.Optional;

/** X's primary selection, which the middle button pastes. JavaFX has no call for it, but runs on GTK, which has. */
public final class PrimarySelection {
    /** X's number for the PRIMARY atom, which GDK uses too. */
    private static final Pointer PRIMARY = Pointer.createConstant(1);

    private final NativeLibrary gtk = NativeFunctions.of("libgtk-3.so.0");

    private PrimarySelection() {}

    /** It loads a library, and so is background work. Empty where JavaFX does not run on GTK. */
    public static Optional<PrimarySelection> find() {
        return System.getProperty("os.name").equals("Linux")
                        && System.getProperty("glass.platform", "gtk").equalsIgnoreCase("gtk")
                ? Optional.of(new PrimarySelection())
                : Optional.empty();
    }

    /** Only the JavaFX thread may call it, since that is GTK's. */
    public void set(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        Pointer clipboard = gtk.getFunction("gtk_clipboard_get").invokePointer(new Object[] {PRIMARY});
        gtk.getFunction("gtk_clipboard_set_text").invokeVoid(new Object[] {clipboard, utf8, utf8.length});
    }
}
