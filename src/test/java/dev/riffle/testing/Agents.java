package dev.riffle.testing;

import dev.riffle.async.Registration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Runs a test's own class inside real engines, before their own program. It must have a {@code premain(String)}. */
public final class Agents {
    private static final String ENGINE_OPTION = "riffle.engine.option";

    private Agents() {}

    /** Java's option that runs it. */
    public static String option(Class<?> agent, Path folder, Object argument) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", agent.getName());
        Path jar = folder.resolve(agent.getSimpleName() + ".jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return "-javaagent:" + jar + "=" + argument;
    }

    /** For each engine that starts until the registration is closed. */
    public static Registration inEngines(Class<?> agent, Path folder, Object argument) throws IOException {
        String before = System.setProperty(ENGINE_OPTION, option(agent, folder, argument));
        return () -> System.getProperties().compute(ENGINE_OPTION, (name, now) -> before);
    }
}
