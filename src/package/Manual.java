package dev.riffle.cli;

import dev.riffle.jobs.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the man page and the shell completion from the command line's definition. Its arguments name the two files. */
final class Manual {
    private final StringBuilder page = new StringBuilder();

    private Manual() {}

    public static void main(String[] arguments) throws IOException {
        CommandLine riffle = new ViewCommand().commandLineFor(List.of()).setUsageHelpWidth(1000);
        Files.writeString(Path.of(arguments[0]), new Manual().of(riffle));
        Files.writeString(Path.of(arguments[1]), AutoComplete.bash("riffle", riffle));
    }

    private String of(CommandLine riffle) {
        request(".TH RIFFLE 1 \"\" \"" + Versions.read().lines().get(0) + "\"");
        request(".nh");
        request(".ad l");
        request(".SH NAME");
        text("riffle - " + description(riffle).replaceFirst("\\.$", ""));
        request(".SH SYNOPSIS");
        synopsis(riffle);
        riffle.getSubcommands().values().forEach(this::synopsis);
        request(".SH OPTIONS");
        arguments(riffle);
        request(".SH COMMANDS");
        riffle.getSubcommands().forEach((name, command) -> {
            request(".SS " + name);
            text(description(command));
            arguments(command);
        });
        request(".SH EXIT STATUS");
        riffle.getCommandSpec().usageMessage().exitCodeList().forEach(this::item);
        request(".SH SEE ALSO");
        text("F1 in the window lists its keys.");
        return page.toString();
    }

    private void synopsis(CommandLine command) {
        request(".HP");
        text(new CommandLine.Help(
                        command.getCommandSpec(), CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .synopsis(0)
                .replace(" [COMMAND]", "")
                .strip());
    }

    private void arguments(CommandLine command) {
        for (ArgSpec argument : command.getCommandSpec().args()) {
            String name = argument instanceof OptionSpec option
                    ? String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
                    : argument.paramLabel();
            if (!argument.inherited()) {
                item(name, String.join(" ", argument.description()));
            }
        }
    }

    private void item(String name, String meaning) {
        request(".TP");
        request(".B " + escaped(name));
        text(meaning);
    }

    private void request(String line) {
        page.append(line).append('\n');
    }

    private void text(String line) {
        request(escaped(line));
    }

    private static String description(CommandLine command) {
        return String.join(" ", command.getCommandSpec().usageMessage().description());
    }

    private static String escaped(String text) {
        return text.replace("\\", "\\e").replace("-", "\\-");
    }
}
