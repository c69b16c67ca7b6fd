package dev.riffle.cli;

import dev.riffle.jobs.EngineStartup;
import dev.riffle.jobs.Versions;
import java.util.stream.Stream;

/** What {@code --version} prints. */
final class Version implements picocli.CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
        return Stream.concat(
                        Versions.read().lines().stream(), Stream.of("Engines " + EngineStartup.describeConfinement()))
                .toArray(String[]::new);
    }
}
