package dev.riffle.document.recovery;

import static dev.riffle.document.recovery.JsonArrays.arrayOf;
import static dev.riffle.document.recovery.JsonArrays.listOf;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.riffle.model.DocumentInfo;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.edit.FileProperties;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.Protection;
import dev.riffle.model.geometry.PageSize;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** Bookmarks, numbering and properties, as JSON. Whatever a release has written must stay readable. */
final class BundleJson {
    private BundleJson() {}

    static JsonObject format(Bookmark bookmark) {
        JsonObject json = new JsonObject();
        json.addProperty("depth", bookmark.depth());
        bookmark.title().ifPresent(title -> json.addProperty("title", title));
        json.addProperty("open", bookmark.open());
        json.addProperty("source", bookmark.origin().file());
        if (bookmark.origin() instanceof Bookmark.Own own) {
            json.addProperty("entry", own.ordinal());
        } else if (bookmark.origin() instanceof Bookmark.Place place) {
            json.addProperty("page", Pages.numberAt(place.index()));
            place.x().ifPresent(x -> json.addProperty("x", x));
            place.y().ifPresent(y -> json.addProperty("y", y));
        }
        return json;
    }

    static Bookmark bookmarkOf(JsonObject json) {
        int file = json.get("source").getAsInt();
        Bookmark.Origin origin = json.has("entry")
                ? new Bookmark.Own(file, json.get("entry").getAsInt())
                : json.has("page")
                        ? new Bookmark.Place(
                                file,
                                Pages.positionOfNumber(json.get("page").getAsInt()),
                                coordinate(json, "x"),
                                coordinate(json, "y"))
                        : new Bookmark.Start(file);
        return new Bookmark(
                json.get("depth").getAsInt(),
                Optional.ofNullable(json.get("title")).map(JsonElement::getAsString),
                json.get("open").getAsBoolean(),
                origin);
    }

    static void add(JsonObject json, Numbering numbering) {
        json.addProperty("relabelled", numbering.relabelled());
        numbering.stamps().ifPresent(stamps -> {
            json.addProperty("prefix", stamps.prefix());
            json.addProperty("first", stamps.first());
            json.addProperty("digits", stamps.digits());
            json.addProperty("suffix", stamps.suffix());
            json.addProperty("place", stamps.place().name().toLowerCase(Locale.ROOT));
            json.addProperty("size", stamps.size());
        });
    }

    static Numbering numberingOf(JsonObject json) {
        return new Numbering(
                json.get("relabelled").getAsBoolean(),
                Optional.ofNullable(json.get("prefix"))
                        .map(prefix -> new Numbering.Stamps(
                                prefix.getAsString(),
                                json.get("first").getAsInt(),
                                json.get("digits").getAsInt(),
                                json.get("suffix").getAsString(),
                                PageStamp.Place.valueOf(
                                        json.get("place").getAsString().toUpperCase(Locale.ROOT)),
                                json.get("size").getAsDouble())));
    }

    static JsonObject format(IndexSheet sheet) {
        JsonObject json = new JsonObject();
        json.addProperty("width", sheet.paper().widthPoints());
        json.addProperty("height", sheet.paper().heightPoints());
        json.addProperty("levels", sheet.levels());
        json.addProperty("first", sheet.isFirst());
        json.add("lines", arrayOf(sheet.lines(), line -> {
            JsonObject own = PageEditsJson.format(line.target());
            own.addProperty("depth", line.depth());
            own.addProperty("title", line.title());
            own.addProperty("number", line.number());
            return own;
        }));
        return json;
    }

    static IndexSheet sheetOf(JsonObject json) {
        return new IndexSheet(
                new PageSize(json.get("width").getAsDouble(), json.get("height").getAsDouble()),
                json.get("levels").getAsInt(),
                json.get("first").getAsBoolean(),
                listOf(json.get("lines"), JsonElement::getAsJsonObject).stream()
                        .map(line -> new IndexSheet.Line(
                                line.get("depth").getAsInt(),
                                line.get("title").getAsString(),
                                line.get("number").getAsString(),
                                PageEditsJson.pageOf(line)))
                        .toList());
    }

    /** A new password is never written down. */
    static void add(JsonObject json, FileProperties properties) {
        JsonObject tags = new JsonObject();
        properties.tags().forEach((tag, text) -> tags.addProperty(tag.name().toLowerCase(Locale.ROOT), text));
        json.addProperty("withoutMetadata", properties.withoutMetadata());
        json.add("tags", tags);
        json.addProperty("password", properties.protection().change().name().toLowerCase(Locale.ROOT));
    }

    static FileProperties propertiesOf(JsonObject json) {
        return new FileProperties(
                json.get("withoutMetadata").getAsBoolean(),
                json.getAsJsonObject("tags").entrySet().stream()
                        .collect(Collectors.toMap(
                                tag -> DocumentInfo.Tag.valueOf(tag.getKey().toUpperCase(Locale.ROOT)),
                                tag -> tag.getValue().getAsString())),
                new Protection(
                        Protection.Change.valueOf(
                                json.get("password").getAsString().toUpperCase(Locale.ROOT)),
                        ""));
    }

    private static OptionalDouble coordinate(JsonObject json, String name) {
        return json.has(name) ? OptionalDouble.of(json.get(name).getAsDouble()) : OptionalDouble.empty();
    }
}
