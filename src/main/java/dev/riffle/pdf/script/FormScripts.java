package dev.riffle.pdf.script;

import dev.riffle.model.form.Filled;
import dev.riffle.protocol.RunScripts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Answers {@link RunScripts}. Each form has a scope of its own, so the files of a bundle know nothing of each other. */
public final class FormScripts {
    private static final int MOST_SCOPES = 8;

    /** By the versions of their files. The one that was used longest ago comes first. */
    private final Map<Long, FormScope> scopes = new LinkedHashMap<>();

    public Filled run(RunScripts request) {
        FormScope scope =
                Objects.requireNonNullElseGet(scopes.remove(request.version()), () -> new FormScope(request.form()));
        Filled filled = new EntryRun(scope, request.form(), request.entry()).run();
        if (!scope.isSpoilt()) {
            scopes.put(request.version(), scope);
        }
        if (scopes.size() > MOST_SCOPES) {
            scopes.remove(scopes.keySet().iterator().next());
        }
        return filled;
    }
}
