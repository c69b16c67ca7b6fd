package dev.riffle.document.recovery;

import static dev.riffle.document.recovery.JsonArrays.arrayOf;
import static dev.riffle.document.recovery.JsonArrays.listOf;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.riffle.model.ContentEdits;
import dev.riffle.model.Gap;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Point;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import dev.riffle.model.mark.PngFile;
import dev.riffle.model.mark.Style;
import dev.riffle.model.measure.Scale;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The edits to one page's marks and fields, as JSON. Whatever a release has written must stay readable. */
final class PageEditsJson {
    private PageEditsJson() {}

    static JsonObject format(PageKey page) {
        JsonObject json = new JsonObject();
        json.addProperty("source", page.file());
        json.addProperty("page", Pages.numberAt(page.index()));
        return json;
    }

    static void add(JsonObject json, PageEdits edits) {
        json.add("marks", arrayOf(edits.marks(), PageEditsJson::format));
        json.add("removed", arrayOf(edits.removed(), JsonPrimitive::new));
        JsonObject values = new JsonObject();
        edits.values().forEach(value -> values.add(value.name(), FieldValueJson.format(value)));
        json.add("values", values);
        if (edits.content().losesStamps()) {
            json.addProperty("losesStamps", true);
        }
        edits.words().ifPresent(words -> {
            json.addProperty("words", words.text());
            json.add("quads", arrayOf(IntStream.of(words.numbers()).boxed().toList(), JsonPrimitive::new));
            json.addProperty("replacing", words.replacesLayer());
        });
    }

    static JsonElement format(Area box) {
        return arrayOf(List.of(box.left(), box.top(), box.right(), box.bottom()), JsonPrimitive::new);
    }

    static Area areaOf(JsonElement json) {
        List<Double> box = listOf(json, JsonElement::getAsDouble);
        return new Area(box.get(0), box.get(1), box.get(2), box.get(3));
    }

    static PageKey pageOf(JsonObject json) {
        return new PageKey(
                json.get("source").getAsInt(),
                Pages.positionOfNumber(json.get("page").getAsInt()));
    }

    static PageEdits editsOf(JsonObject json) {
        return new PageEdits(
                listOf(json.get("marks"), mark -> markOf(mark.getAsJsonObject())),
                listOf(json.get("removed"), JsonElement::getAsLong),
                json.getAsJsonObject("values").entrySet().stream()
                        .map(value -> FieldValueJson.valueOf(value.getKey(), value.getValue()))
                        .toList(),
                new ContentEdits(
                        json.has("words") ? Optional.of(wordsOf(json)) : Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        json.has("losesStamps"),
                        0));
    }

    private static Words wordsOf(JsonObject json) {
        String text = json.get("words").getAsString();
        return json.has("boxes")
                ? wordsOfFormat3(text, json)
                : new Words(
                        text, integersOf(json, "quads"), json.get("replacing").getAsBoolean());
    }

    private static JsonObject format(Mark mark) {
        JsonObject json = new JsonObject();

        json.addProperty("id", mark.id());
        json.addProperty("kind", mark.kind().name());
        json.add("box", format(mark.figure().box()));
        json.add(
                "paths",
                arrayOf(
                        mark.figure().paths(),
                        path -> arrayOf(path, point -> arrayOf(List.of(point.x(), point.y()), JsonPrimitive::new))));
        json.addProperty("size", mark.figure().size());
        json.addProperty("degrees", 90 * mark.figure().turn().quarterTurns());
        json.addProperty("colour", hexOf(mark.colour()));
        json.addProperty("text", mark.comment().text());
        json.addProperty("author", mark.comment().author());
        mark.comment().time().ifPresent(time -> json.addProperty("time", time.toString()));
        mark.comment().parent().ifPresent(parent -> json.addProperty("parent", parent));
        mark.comment().resolves().ifPresent(resolves -> json.addProperty("resolves", resolves));
        json.addProperty("quote", mark.quote());
        mark.picture()
                .ifPresent(picture ->
                        json.addProperty("picture", Base64.getEncoder().encodeToString(picture.bytes())));
        if (!mark.style().equals(Style.PLAIN)) {
            json.add("style", format(mark.style()));
        }
        return json;
    }

    private static JsonObject format(Style style) {
        JsonObject json = new JsonObject();
        json.addProperty("opacity", style.opacity());
        style.fill().ifPresent(fill -> json.addProperty("fill", hexOf(fill)));
        json.add("dashes", arrayOf(style.dashes(), JsonPrimitive::new));
        json.add("ends", arrayOf(style.ends(), JsonPrimitive::new));
        json.addProperty("border", style.border());
        json.addProperty("alignment", style.alignment());
        json.addProperty("name", style.name());
        style.scale().ifPresent(scale -> {
            json.addProperty("unitsPerPoint", scale.unitsPerPoint());
            json.addProperty("unit", scale.unit());
        });
        return json;
    }

    private static String hexOf(int rgb) {
        return String.format(Locale.ROOT, "#%06x", rgb);
    }

    private static Style styleOf(JsonObject json) {
        return new Style(
                json.get("opacity").getAsDouble(),
                json.has("fill")
                        ? OptionalInt.of(Integer.decode(json.get("fill").getAsString()))
                        : OptionalInt.empty(),
                listOf(json.get("dashes"), JsonElement::getAsDouble),
                listOf(json.get("ends"), JsonElement::getAsString),
                json.get("border").getAsDouble(),
                json.get("alignment").getAsInt(),
                json.get("name").getAsString(),
                Optional.ofNullable(json.get("unit"))
                        .map(unit -> new Scale(
                                json.get("unitsPerPoint").getAsDouble(), unit.getAsString(), Scale.Origin.FILE)));
    }

    private static Mark markOf(JsonObject json) {

        return new Mark(
                json.get("id").getAsLong(),
                MarkKinds.named(json.get("kind").getAsString()),
                new Figure(
                        areaOf(json.get("box")),
                        listOf(json.get("paths"), path -> listOf(path, PageEditsJson::pointOf)),
                        json.get("size").getAsDouble(),
                        Rotation.of(json.get("degrees").getAsInt() / 90)),
                Integer.decode(json.get("colour").getAsString()),
                new Comment(
                        json.get("text").getAsString(),
                        json.get("author").getAsString(),
                        Optional.ofNullable(json.get("time")).map(time -> Instant.parse(time.getAsString())),
                        json.has("parent") ? OptionalLong.of(json.get("parent").getAsLong()) : OptionalLong.empty(),
                        Optional.ofNullable(json.get("resolves")).map(JsonElement::getAsBoolean)),
                json.get("quote").getAsString(),
                Optional.ofNullable(json.get("picture"))
                        .map(picture -> new PngFile(Base64.getDecoder().decode(picture.getAsString()))),
                json.has("style") ? styleOf(json.getAsJsonObject("style")) : Style.PLAIN);
    }

    private static Point pointOf(JsonElement pair) {
        return new Point(
                pair.getAsJsonArray().get(0).getAsDouble(),
                pair.getAsJsonArray().get(1).getAsDouble());
    }

    /** Each word had an upright box, and the quarter turns that make it level. */
    private static Words wordsOfFormat3(String text, JsonObject json) {
        int[] boxes = integersOf(json, "boxes");
        int[] quads = IntStream.iterate(0, at -> at < boxes.length, at -> at + 5)
                .mapToObj(at -> {
                    Rotation turn = Rotation.of(boxes[at + 4]);
                    Area box = new Area(
                            boxes[at] / Words.STEPS,
                            boxes[at + 1] / Words.STEPS,
                            boxes[at + 2] / Words.STEPS,
                            boxes[at + 3] / Words.STEPS);
                    return new Words.Word("x", Quad.of(box.turned(turn)).turned(turn.inverse()), Gap.SPACE);
                })
                .collect(Collectors.collectingAndThen(Collectors.toList(), Words::of))
                .numbers();
        return new Words(text, quads, false);
    }

    private static int[] integersOf(JsonObject json, String key) {
        return json.getAsJsonArray(key).asList().stream()
                .mapToInt(JsonElement::getAsInt)
                .toArray();
    }
}
