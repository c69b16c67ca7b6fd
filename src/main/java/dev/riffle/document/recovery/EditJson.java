package dev.riffle.document.recovery;

import static dev.riffle.document.recovery.JsonArrays.arrayOf;
import static dev.riffle.document.recovery.JsonArrays.listOf;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.riffle.model.PageKey;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.scan.Posture;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An edit as JSON. Whatever a release has written must stay readable. */
final class EditJson {
    private EditJson() {}

    static JsonObject format(Edit edit) {
        JsonObject json = new JsonObject();
        if (edit instanceof Edit.Delete delete) {
            json.addProperty("kind", "delete");
            json.addProperty("pages", delete.pages().toString());
        } else if (edit instanceof Edit.Turn turn) {
            json.addProperty("kind", "turn");
            json.addProperty("pages", turn.pages().toString());
            json.addProperty("degrees", 90 * turn.by().quarterTurns());
        } else if (edit instanceof Edit.Move move) {
            json.addProperty("kind", "move");
            json.addProperty("pages", move.pages().toString());
            json.addProperty("after", move.gap());
        } else if (edit instanceof Edit.Reverse reverse) {
            json.addProperty("kind", "reverse");
            json.addProperty("pages", reverse.pages().toString());
        } else if (edit instanceof Edit.Interleave interleave) {
            json.addProperty("kind", "interleave");
            json.addProperty("pages", interleave.pages().toString());
            json.addProperty("lastBackFirst", interleave.lastBackFirst());
        } else if (edit instanceof Edit.Crop crop) {
            json.addProperty("kind", "crop");
            json.add("changes", byPage(crop.pages(), (page, area) -> page.add("box", PageEditsJson.format(area))));
        } else if (edit instanceof Edit.SetUpright upright) {
            json.addProperty("kind", "upright");
            json.add("changes", byPage(upright.pages(), (page, posture) -> {
                page.addProperty("degrees", 90 * posture.turn().quarterTurns());
                page.addProperty("tilt", posture.tilt());
            }));
        } else if (edit instanceof Edit.ChangeProperties change) {
            json.addProperty("kind", "properties");
            BundleJson.add(json, change.properties());
        } else if (edit instanceof Edit.SetIndex index) {
            json.addProperty("kind", "index");
            json.addProperty("source", index.file());
            json.add("sheets", arrayOf(index.sheets(), BundleJson::format));
        } else if (edit instanceof Edit.All all) {
            json.addProperty("kind", "all");
            json.add("edits", arrayOf(all.edits(), EditJson::format));
        } else if (edit instanceof Edit.Annotate annotate) {
            json.addProperty("kind", "annotate");
            json.add("changes", byPage(annotate.pages(), PageEditsJson::add));
        } else if (edit instanceof Edit.ChangeBookmarks change) {
            json.addProperty("kind", "bookmarks");
            json.add("sources", arrayOf(change.files(), JsonPrimitive::new));
            json.addProperty("after", change.from());
            json.addProperty("removed", change.removed());
            json.add("inserted", arrayOf(change.inserted(), BundleJson::format));
        } else if (edit instanceof Edit.Renumber renumber) {
            json.addProperty("kind", "number");
            BundleJson.add(json, renumber.numbering());
        } else if (edit instanceof Edit.Insert insert) {
            json.addProperty("kind", "insert");
            json.addProperty("source", insert.file());
            json.addProperty("count", insert.pageCount());
            json.addProperty("labelPrefix", insert.labelPrefix());
            json.addProperty("title", insert.title());
            json.addProperty("after", insert.gap());
        } else {
            throw new IllegalArgumentException(
                    "the journal has no form for " + edit.getClass().getSimpleName());
        }
        return json;
    }

    /** Throws a {@link RuntimeException} if it is no edit. */
    static Edit parse(JsonObject json) {
        String kind = json.get("kind").getAsString();
        return switch (kind) {
            case "delete" -> new Edit.Delete(pagesOf(json));
            case "turn" -> new Edit.Turn(pagesOf(json), turnOf(json));
            case "move" -> new Edit.Move(pagesOf(json), json.get("after").getAsInt());
            case "reverse" -> new Edit.Reverse(pagesOf(json));
            case "interleave" ->
                new Edit.Interleave(pagesOf(json), json.get("lastBackFirst").getAsBoolean());
            case "crop" -> new Edit.Crop(byPage(json, page -> PageEditsJson.areaOf(page.get("box"))));
            case "upright" ->
                new Edit.SetUpright(byPage(
                        json, page -> new Posture(turnOf(page), page.get("tilt").getAsDouble())));
            case "properties" -> new Edit.ChangeProperties(BundleJson.propertiesOf(json));
            case "index" ->
                new Edit.SetIndex(
                        json.get("source").getAsInt(),
                        listOf(json.get("sheets"), sheet -> BundleJson.sheetOf(sheet.getAsJsonObject())));
            case "all" -> new Edit.All(listOf(json.get("edits"), each -> parse(each.getAsJsonObject())));
            case "insert" ->
                new Edit.Insert(
                        json.get("source").getAsInt(),
                        json.get("count").getAsInt(),
                        json.get("labelPrefix").getAsString(),
                        json.has("title") ? json.get("title").getAsString() : "",
                        json.get("after").getAsInt());
            case "bookmarks" ->
                new Edit.ChangeBookmarks(
                        Set.copyOf(listOf(json.get("sources"), JsonElement::getAsInt)),
                        json.get("after").getAsInt(),
                        json.get("removed").getAsInt(),
                        listOf(json.get("inserted"), each -> BundleJson.bookmarkOf(each.getAsJsonObject())));
            case "number" -> new Edit.Renumber(BundleJson.numberingOf(json));
            case "annotate" -> new Edit.Annotate(byPage(json, PageEditsJson::editsOf));
            default -> throw new IllegalArgumentException("no edit is called " + kind);
        };
    }

    private static Positions pagesOf(JsonObject json) {
        return Positions.parse(json.get("pages").getAsString());
    }

    private static <V> JsonElement byPage(Map<PageKey, V> changes, BiConsumer<JsonObject, V> add) {
        return arrayOf(changes.entrySet(), change -> {
            JsonObject json = PageEditsJson.format(change.getKey());
            add.accept(json, change.getValue());
            return json;
        });
    }

    private static <V> Map<PageKey, V> byPage(JsonObject json, Function<JsonObject, V> changeOf) {
        return listOf(json.get("changes"), JsonElement::getAsJsonObject).stream()
                .collect(Collectors.toMap(PageEditsJson::pageOf, changeOf));
    }

    private static Rotation turnOf(JsonObject json) {
        return Rotation.of(json.get("degrees").getAsInt() / 90);
    }
}
