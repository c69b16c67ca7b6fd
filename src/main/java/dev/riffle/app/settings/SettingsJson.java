package dev.riffle.app.settings;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.riffle.model.Pages;
import dev.riffle.model.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The settings as JSON. */
final class SettingsJson {
    private static final int VERSION = 2;

    /** The text is from a later release, whose settings this one must not overwrite. */
    static final class TooNew extends IOException {
        private static final long serialVersionUID = 1;

        TooNew() {
            super("a later release of Riffle wrote them");
        }
    }

    private SettingsJson() {}

    /** Empty if the text is damaged. */
    static Optional<Settings> parse(String text) throws TooNew {
        try {
            JsonObject root = JsonParser.parseString(text).getAsJsonObject();
            if (member(root, "version").getAsInt() > VERSION) {
                throw new TooNew();
            }
            Map<String, String> options = new HashMap<>();
            member(root, "options")
                    .getAsJsonObject()
                    .asMap()
                    .forEach((name, value) -> options.put(name, value.getAsString()));
            List<Recent> recent = new ArrayList<>();
            member(root, "recent").getAsJsonArray().forEach(file -> recent.add(recent(file.getAsJsonObject())));
            return Optional.of(new Settings(
                    options, recent, root.has("tabs") ? tabs(root.get("tabs").getAsJsonObject()) : OpenTabs.NONE));
        } catch (JsonParseException
                | IllegalStateException
                | IllegalArgumentException
                | UnsupportedOperationException damaged) {
            return Optional.empty();
        }
    }

    static String format(Settings settings) {
        JsonObject root = new JsonObject();
        root.addProperty("version", VERSION);
        JsonObject options = new JsonObject();
        new TreeMap<>(settings.options()).forEach(options::addProperty);
        root.add("options", options);
        JsonArray recent = new JsonArray();
        settings.recent().forEach(file -> recent.add(json(file)));
        root.add("recent", recent);
        root.add("tabs", json(settings.tabs()));
        return root + "\n";
    }

    private static OpenTabs tabs(JsonObject tabs) {
        return new OpenTabs(
                member(tabs, "paths").getAsJsonArray().asList().stream()
                        .map(path -> Path.of(path.getAsString()).toString())
                        .toList(),
                member(tabs, "current").getAsInt(),
                member(tabs, "splits").getAsJsonArray().asList().stream()
                        .map(JsonElement::getAsJsonObject)
                        .map(split -> new OpenTabs.Pair(
                                Path.of(member(split, "left").getAsString()).toString(),
                                recent(member(split, "right").getAsJsonObject()),
                                member(split, "together").getAsBoolean()))
                        .toList());
    }

    private static JsonObject json(OpenTabs open) {
        JsonArray paths = new JsonArray();
        open.paths().forEach(paths::add);
        JsonArray splits = new JsonArray();
        for (OpenTabs.Pair pair : open.splits()) {
            JsonObject split = new JsonObject();
            split.addProperty("left", pair.left());
            split.add("right", json(pair.right()));
            split.addProperty("together", pair.together());
            splits.add(split);
        }
        JsonObject tabs = new JsonObject();
        tabs.add("paths", paths);
        tabs.addProperty("current", open.current());
        tabs.add("splits", splits);
        return tabs;
    }

    private static Recent recent(JsonObject file) {
        String zoom = member(file, "zoom").getAsString();
        return new Recent(
                Path.of(member(file, "path").getAsString()).toString(),
                new Anchor(
                        Pages.positionOfNumber(Math.max(1, member(file, "page").getAsInt())),
                        fraction(file, "across"),
                        fraction(file, "down"),
                        0,
                        0),
                zoom.matches("\\d+(\\.\\d+)?") ? new Zoom.Fixed(Double.parseDouble(zoom)) : Zoom.Fit.valueOf(zoom),
                Rotation.of(member(file, "rotation").getAsInt() / 90),
                Spread.valueOf(member(file, "spread").getAsString()),
                member(file, "continuous").getAsBoolean());
    }

    private static JsonObject json(Recent recent) {
        JsonObject file = new JsonObject();
        file.addProperty("path", recent.path());
        file.addProperty("page", Pages.numberAt(recent.place().position()));
        file.addProperty("across", recent.place().across());
        file.addProperty("down", recent.place().down());
        file.addProperty(
                "zoom",
                recent.zoom() instanceof Zoom.Fixed fixed
                        ? Double.toString(fixed.factor())
                        : ((Zoom.Fit) recent.zoom()).name());
        file.addProperty("rotation", recent.rotation().quarterTurns() * 90);
        file.addProperty("spread", recent.spread().name());
        file.addProperty("continuous", recent.continuous());
        return file;
    }

    private static double fraction(JsonObject object, String name) {
        double value = member(object, name).getAsDouble();
        return value > 0 ? Math.min(value, 1) : 0;
    }

    private static JsonElement member(JsonObject object, String name) {
        JsonElement member = object.get(name);
        if (member == null) {
            throw new JsonParseException("no " + name);
        }
        return member;
    }
}
