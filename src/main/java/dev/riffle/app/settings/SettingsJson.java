package dev.riffle.app.settings;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.riffle.model.Pages;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.layout.Anchor;
import dev.riffle.model.layout.ReadersBookmark;
import dev.riffle.model.layout.Spread;
import dev.riffle.model.layout.Zoom;
import dev.riffle.model.measure.ChosenScales;
import dev.riffle.model.measure.Scale;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The settings as JSON. */
final class SettingsJson {
    private static final int VERSION = 3;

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
            Map<String, String> options = strings(member(root, "options"));
            List<Recent> recent = new ArrayList<>();
            member(root, "recent").getAsJsonArray().forEach(file -> recent.add(recent(file.getAsJsonObject())));
            return Optional.of(new Settings(
                    options,
                    recent,
                    root.has("tabs") ? tabs(root.get("tabs").getAsJsonObject()) : OpenTabs.NONE,
                    root.has("bookmarks") ? bookmarks(root.get("bookmarks")) : Map.of()));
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
        root.add("options", json(settings.options()));
        JsonArray recent = new JsonArray();
        settings.recent().forEach(file -> recent.add(json(file)));
        root.add("recent", recent);
        root.add("tabs", json(settings.tabs()));
        root.add("bookmarks", jsonOfBookmarks(settings.bookmarks()));
        return root + "\n";
    }

    private static Map<String, List<ReadersBookmark>> bookmarks(JsonElement files) {
        Map<String, List<ReadersBookmark>> all = new HashMap<>();
        files.getAsJsonObject()
                .asMap()
                .forEach((path, ofFile) -> all.put(
                        path,
                        ofFile.getAsJsonArray().asList().stream()
                                .map(JsonElement::getAsJsonObject)
                                .map(bookmark -> new ReadersBookmark(
                                        Pages.positionOfNumber(Math.max(
                                                1, member(bookmark, "page").getAsInt())),
                                        fraction(bookmark, "down"),
                                        member(bookmark, "title").getAsString()))
                                .toList()));
        return all;
    }

    private static JsonObject jsonOfBookmarks(Map<String, List<ReadersBookmark>> all) {
        JsonObject files = new JsonObject();
        new TreeMap<>(all).forEach((path, bookmarks) -> {
            JsonArray ofFile = new JsonArray();
            for (ReadersBookmark bookmark : bookmarks) {
                JsonObject object = new JsonObject();
                object.addProperty("page", Pages.numberAt(bookmark.position()));
                object.addProperty("down", bookmark.down());
                object.addProperty("title", bookmark.title());
                ofFile.add(object);
            }
            files.add(path, ofFile);
        });
        return files;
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
                        .toList(),
                tabs.has("comparisons") ? strings(tabs.get("comparisons")) : Map.of(),
                tabs.has("overlaid")
                        ? tabs.get("overlaid").getAsJsonArray().asList().stream()
                                .map(JsonElement::getAsString)
                                .collect(Collectors.toSet())
                        : Set.of());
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
        tabs.add("comparisons", json(open.comparisons()));
        JsonArray overlaid = new JsonArray();
        new TreeSet<>(open.overlaid()).forEach(overlaid::add);
        tabs.add("overlaid", overlaid);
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
                member(file, "continuous").getAsBoolean(),
                file.has("scales") ? scales(file.get("scales").getAsJsonObject()) : ChosenScales.NONE);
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
        if (!recent.scales().isEmpty()) {
            file.add("scales", json(recent.scales()));
        }
        return file;
    }

    private static ChosenScales scales(JsonObject scales) {
        Map<Integer, Scale> byPosition = new HashMap<>();
        member(scales, "pages")
                .getAsJsonObject()
                .asMap()
                .forEach((number, scale) ->
                        byPosition.put(Pages.positionOfNumber(Integer.parseInt(number)), scale(scale)));
        return new ChosenScales(
                Optional.ofNullable(scales.get("all")).map(SettingsJson::scale),
                member(scales, "pageCount").getAsInt(),
                byPosition);
    }

    private static JsonObject json(ChosenScales chosen) {
        JsonObject pages = new JsonObject();
        chosen.byPosition()
                .forEach((position, scale) -> pages.add(Integer.toString(Pages.numberAt(position)), json(scale)));
        JsonObject scales = new JsonObject();
        chosen.forAll().ifPresent(scale -> scales.add("all", json(scale)));
        scales.addProperty("pageCount", chosen.pageCount());
        scales.add("pages", pages);
        return scales;
    }

    private static Scale scale(JsonElement scale) {
        return new Scale(
                member(scale.getAsJsonObject(), "perPoint").getAsDouble(),
                member(scale.getAsJsonObject(), "unit").getAsString(),
                Scale.Origin.READER);
    }

    private static JsonObject json(Scale scale) {
        JsonObject object = new JsonObject();
        object.addProperty("perPoint", scale.unitsPerPoint());
        object.addProperty("unit", scale.unit());
        return object;
    }

    private static Map<String, String> strings(JsonElement object) {
        Map<String, String> strings = new HashMap<>();
        object.getAsJsonObject().asMap().forEach((name, value) -> strings.put(name, value.getAsString()));
        return strings;
    }

    private static JsonObject json(Map<String, String> strings) {
        JsonObject object = new JsonObject();
        new TreeMap<>(strings).forEach(object::addProperty);
        return object;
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
