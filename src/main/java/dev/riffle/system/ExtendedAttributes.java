package dev.riffle.system;

import com.sun.jna.Function;
import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileStore;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives a new file the access control list and the other extended attributes of the one that it replaces. Outside
 * Windows, Java reaches only the attributes of the {@code user} namespace, so this calls the C library.
 */
public final class ExtendedAttributes {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final String ACL = "system.posix_acl_access";

    /** Linux's limit for one value, and for the list of names. */
    private static final int LONGEST_BYTES = 1 << 16;

    /** Attributes that vouch for the old content, and so are not copied. */
    private static final Set<String> TIED_TO_CONTENT = Set.of("security.ima", "security.evm", "security.capability");

    private static final int NOT_SUPPORTED = 95;

    /** macOS's {@code COPYFILE_ACL | COPYFILE_XATTR}. */
    private static final int ACL_AND_ATTRIBUTES = 1 | 4;

    private ExtendedAttributes() {}

    public static void copy(Path from, Path to) throws IOException {
        if (SYSTEM.startsWith("Windows")) {
            copyOnWindows(from, to);
            return;
        }
        try {
            if (SYSTEM.startsWith("Mac")) {
                function("copyfile").invokeInt(new Object[] {from.toString(), to.toString(), null, ACL_AND_ATTRIBUTES});
            } else {
                copyOnLinux(from.toString(), to.toString());
            }
        } catch (LastErrorException | LinkageError failure) {
            throw new FileSystemException(
                    to.toString(), null, "its access rights could not be kept (" + failure.getMessage() + ")");
        }
    }

    private static void copyOnLinux(String from, String to) {
        if (namesOf(to).contains(ACL)) {
            // The new file inherited this list from its folder, and it may allow more than the old file did.
            function("removexattr").invokeInt(new Object[] {to, ACL});
        }
        byte[] value = new byte[LONGEST_BYTES];
        for (String name : namesOf(from)) {
            try {
                if (!TIED_TO_CONTENT.contains(name)) {
                    long length =
                            function("getxattr").invokeLong(new Object[] {from, name, value, (long) value.length});
                    function("setxattr").invokeInt(new Object[] {to, name, value, length, 0});
                }
            } catch (LastErrorException refused) {
                // The system may refuse a security label, which it assigns by itself.
                if (!name.startsWith("security.")) {
                    throw refused;
                }
            }
        }
    }

    private static List<String> namesOf(String file) {
        byte[] names = new byte[LONGEST_BYTES];
        try {
            int length = (int) function("listxattr").invokeLong(new Object[] {file, names, (long) names.length});
            return length == 0
                    ? List.of()
                    : List.of(new String(names, 0, length - 1, Charset.forName(Native.getDefaultStringEncoding()))
                            .split("\0", -1));
        } catch (LastErrorException refused) {
            if (refused.getErrorCode() == NOT_SUPPORTED) {
                return List.of();
            }
            throw refused;
        }
    }

    private static void copyOnWindows(Path from, Path to) throws IOException {
        FileStore disk = Files.getFileStore(from);
        if (disk.supportsFileAttributeView("acl")) {
            Files.setAttribute(to, "acl:acl", Files.getAttribute(from, "acl:acl"));
        }
        if (disk.supportsFileAttributeView("user")) {
            for (Map.Entry<String, Object> stream :
                    Files.readAttributes(from, "user:*").entrySet()) {
                Files.setAttribute(to, "user:" + stream.getKey(), stream.getValue());
            }
        }
    }

    /** A call that fails throws {@link LastErrorException}. */
    private static Function function(String name) {
        return NativeFunctions.ofThisProcess().getFunction(name, Function.THROW_LAST_ERROR);
    }
}
