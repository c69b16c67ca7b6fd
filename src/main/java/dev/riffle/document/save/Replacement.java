package dev.riffle.document.save;

import static java.util.Objects.requireNonNull;

import dev.riffle.async.Registration;
import dev.riffle.engine.PrivateFolders;
import dev.riffle.system.ExtendedAttributes;
import dev.riffle.system.FileStamp;
import dev.riffle.system.Links;
import dev.riffle.system.PrivateFiles;
import dev.riffle.system.WholeFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A new file beside a target, which takes the target's place only when it is committed. It does I/O, so workers use it. */
final class Replacement implements AutoCloseable {

    private final Path target;
    private final Optional<FileStamp> found;
    private final Path part;
    private final Registration removal;

    /** A symbolic link stays, and the file that it leads to is replaced. */
    Replacement(Path named) throws IOException {
        target = Links.resolved(named);
        found = FileStamp.of(target);
        if (found.isPresent() && !(Files.isRegularFile(target) && Files.isWritable(target))) {
            throw new FileSystemException(
                    target.toString(),
                    null,
                    Files.isRegularFile(target) ? "the file is read-only" : "it is not an ordinary file");
        }
        part = WholeFiles.partBeside(target);
        if (found.isPresent()) {
            PrivateFiles.createFile(part);
        } else {
            Files.createFile(part);
        }
        removal = PrivateFolders.removeIfAbandoned(part);
    }

    Path part() {
        return part;
    }

    /** The target as it was when this began. */
    Optional<FileStamp> found() {
        return found;
    }

    FileStamp commit() throws IOException {
        try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
            if (found.isPresent() && Files.exists(target)) {
                copyAccess();
            }
            channel.force(true);
        }
        if (!FileStamp.of(target).equals(found)) {
            throw new FileSystemException(target.toString(), null, "another program changed the file meanwhile");
        }
        FileStamp written = FileStamp.of(part).orElseThrow(() -> new NoSuchFileException(part.toString()));
        Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        WholeFiles.syncFolder(requireNonNull(target.getParent()));
        return written;
    }

    @Override
    public void close() throws IOException {
        try (removal) {
            Files.deleteIfExists(part);
        }
    }

    /**
     * Gives the new file the target's permissions, group, owner and attributes. Until now only its owner could read it.
     */
    private void copyAccess() throws IOException {
        PosixFileAttributeView ours = Files.getFileAttributeView(part, PosixFileAttributeView.class);
        if (ours == null) {
            ExtendedAttributes.copy(target, part);
            return;
        }
        PosixFileAttributes theirs = Files.readAttributes(target, PosixFileAttributes.class);
        Set<PosixFilePermission> permissions = new HashSet<>(theirs.permissions());
        try {
            ours.setGroup(theirs.group());
        } catch (FileSystemException notAMember) {
            // The new file keeps the saver's group, which must not get the permissions of the old file's group.
            permissions.removeIf(permission -> permission.name().startsWith("GROUP"));
        }
        ExtendedAttributes.copy(target, part);
        if (!ours.readAttributes().permissions().equals(permissions)) {
            ours.setPermissions(permissions);
        }
        try {
            ours.setOwner(theirs.owner());
        } catch (FileSystemException onlyRootMay) {
            // The file is then the saver's, as with any editor.
        }
    }
}
