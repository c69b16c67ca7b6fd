package dev.riffle.document.recovery;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Turns collections into JSON arrays, and back. */
final class JsonArrays {
    private JsonArrays() {}

    static <T> JsonArray arrayOf(Collection<T> items, Function<T, JsonElement> format) {
        JsonArray array = new JsonArray();
        items.forEach(item -> array.add(format.apply(item)));
        return array;
    }

    static <T> List<T> listOf(JsonElement array, Function<JsonElement, T> parse) {
        return array.getAsJsonArray().asList().stream().map(parse).toList();
    }
}
