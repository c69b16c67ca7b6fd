package dev.riffle.system;

import com.sun.jna.NativeLibrary;

/** The system's own functions, for the little that the window needs and Java has no call for. */
public final class NativeFunctions {
    static {
        // The application has JNA's dispatcher in a folder, and a program that embeds Riffle has it in JNA's jar.
        ProgramFolder.find().ifPresent(folder -> System.setProperty("jna.boot.library.path", folder.toString()));
    }

    private NativeFunctions() {}

    public static NativeLibrary ofThisProcess() {
        return NativeLibrary.getProcess();
    }

    public static NativeLibrary of(String library) {
        return NativeLibrary.getInstance(library);
    }
}
