package dev.riffle.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;

/** The two forms of JSON that subcommands print. */
final class Json {
    static final Gson LINE = new GsonBuilder().disableHtmlEscaping().create();
    static final Gson INDENTED = LINE.newBuilder().setPrettyPrinting().create();

    private Json() {}
}
