package dev.riffle.worker.sandbox;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a running engine may still have to load: classes, native libraries, and Java's own settings. */
final class RuntimeFiles {
    private static final List<String> OF_THE_SYSTEM = List.of(
            "/lib",
            "/lib64",
            "/usr/lib",
            "/usr/lib64",
            "/usr/local/lib",
            "/usr/local/lib64",
            "/usr/local/share/tessdata",
            "/usr/share",
            "/nix/store",
            "/gnu/store",
            "/etc/crypto-policies",
            "/etc/ld.so.cache",
            "/dev/random",
            "/dev/urandom");

    /** Distributions move these and their neighbours into /etc, and leave links. */
    private static final List<String> JAVA_SETTINGS = List.of("conf/logging.properties", "conf/security/java.security");

    /** A folder of classes may be anybody's working folder, so only these parts of it can be read. */
    private static final List<String> PACKAGES = List.of(
            "dev/riffle",
            "com/ongres",
            "com/sun/jna",
            "io/github/abacef",
            "org/apache",
            "org/bouncycastle",
            "org/mozilla");

    private final List<File> files = new ArrayList<>();

    private RuntimeFiles() {}

    static List<File> list() throws IOException {
        RuntimeFiles runtime = new RuntimeFiles();
        for (String path : OF_THE_SYSTEM) {
            runtime.files.add(new File(path));
        }
        runtime.addJava(new File(System.getProperty("java.home")));
        runtime.addProgram();
        File pdfium = new File(System.getProperty("riffle.pdfium"));
        runtime.files.add(pdfium);
        runtime.addLibrariesIn(pdfium.getParentFile());
        for (File folder : entriesOf(System.getenv("LD_LIBRARY_PATH"))) {
            runtime.addLibrariesIn(folder);
        }
        for (File folder : entriesOf(System.getenv("TESSDATA_PREFIX"))) {
            runtime.addLanguagesIn(folder);
        }
        return runtime.files;
    }

    private void addJava(File home) throws IOException {
        files.add(home);
        for (String settings : JAVA_SETTINGS) {
            files.add(new File(home, settings).getCanonicalFile().getParentFile());
        }
        // A Java from Conda has the libraries that it needs around it.
        if (home.getPath().endsWith("/lib/jvm")) {
            addLibrariesIn(home.getParentFile());
        }
    }

    private void addProgram() {
        // A search for a missing resource opens every jar, even those named only by a manifest. They then stay open.
        var unused = RuntimeFiles.class.getClassLoader().getResource("dev/riffle/absent");
        for (File entry : entriesOf(System.getProperty("java.class.path"))) {
            addClasses(entry);
        }
        for (File entry : entriesOf(System.getProperty("jdk.module.path"))) {
            addClasses(entry);
            addAll(entry.listFiles((folder, name) -> name.endsWith(".jar")));
        }
    }

    private void addClasses(File entry) {
        if (entry.isDirectory()) {
            PACKAGES.forEach(part -> files.add(new File(entry, part)));
        } else {
            files.add(entry);
        }
    }

    /** The folder may be anybody's home, so it can be read only if it is plainly Tesseract's. */
    private void addLanguagesIn(File folder) {
        if (folder.getName().startsWith("tessdata")) {
            files.add(folder);
        }
    }

    private void addLibrariesIn(File folder) {
        addAll(folder.listFiles(
                (parent, name) -> name.startsWith("lib") && (name.endsWith(".so") || name.contains(".so."))));
    }

    private void addAll(File @Nullable [] listed) {
        for (File file : listed == null ? new File[0] : listed) {
            if (file.isFile()) {
                files.add(file);
            }
        }
    }

    private static List<File> entriesOf(@Nullable String searchPath) {
        return searchPath == null
                ? List.of()
                : Stream.of(searchPath.split(":", -1))
                        .map(entry -> new File(entry).getAbsoluteFile())
                        .toList();
    }
}
