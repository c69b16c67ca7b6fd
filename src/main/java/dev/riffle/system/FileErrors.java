package dev.riffle.system;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts the cause of a failed file operation into plain words, without the file's name. */
public final class FileErrors {
    private FileErrors() {}

    public static String describe(IOException error) {
        if (error instanceof NoSuchFileException missing) {
            // Java has put this character in place of bytes that it could not read.
            return String.valueOf(missing.getFile()).contains("\uFFFD")
                    ? "its name is not valid UTF-8; rename it"
                    : "there is no such file";
        }
        if (error instanceof AccessDeniedException) {
            return "permission was denied";
        }
        if (error instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        String reason = error instanceof FileSystemException system ? system.getReason() : error.getMessage();
        return reason == null || reason.isEmpty()
                ? error.toString()
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
