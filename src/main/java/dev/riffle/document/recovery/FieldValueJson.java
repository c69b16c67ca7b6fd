package dev.riffle.document.recovery;

import static dev.riffle.document.recovery.JsonArrays.arrayOf;
import static dev.riffle.document.recovery.JsonArrays.listOf;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.riffle.model.FieldProperties;
import dev.riffle.model.FieldValue;
import java.util.List;
import java.util.Optional;

/** A field's value as JSON. Whatever a release has written must stay readable. Up to format 5 it was an array of its items. */
final class FieldValueJson {
    private FieldValueJson() {}

    /** A password is left out. */
    static JsonObject format(FieldValue given) {
        FieldValue value = given.status() == FieldValue.Status.SECRET ? given.holding(List.of(), List.of()) : given;
        JsonObject json = new JsonObject();
        json.add("items", arrayOf(value.items(), JsonPrimitive::new));
        json.add("chosen", arrayOf(value.chosen(), JsonPrimitive::new));
        value.shown().ifPresent(shown -> json.addProperty("shown", shown));
        value.properties().ifPresent(properties -> json.add("properties", format(properties)));
        json.addProperty("status", value.status().name());
        return json;
    }

    static FieldValue valueOf(String name, JsonElement stored) {
        if (stored.isJsonArray()) {
            return new FieldValue(name, listOf(stored, JsonElement::getAsString));
        }
        JsonObject json = stored.getAsJsonObject();
        return new FieldValue(
                name,
                listOf(json.get("items"), JsonElement::getAsString),
                listOf(json.get("chosen"), JsonElement::getAsInt),
                Optional.ofNullable(json.get("shown")).map(JsonElement::getAsString),
                Optional.ofNullable(json.getAsJsonObject("properties")).map(FieldValueJson::propertiesOf),
                FieldValue.Status.valueOf(json.get("status").getAsString()));
    }

    private static JsonObject format(FieldProperties properties) {
        JsonObject json = new JsonObject();
        json.add("displays", arrayOf(properties.displays(), display -> new JsonPrimitive(display.name())));
        json.addProperty("readOnly", properties.readOnly());
        json.addProperty("required", properties.required());
        json.add("textColour", arrayOf(properties.textColour(), JsonPrimitive::new));
        json.add("fillColour", arrayOf(properties.fillColour(), JsonPrimitive::new));
        json.add("borderColour", arrayOf(properties.borderColour(), JsonPrimitive::new));
        json.add(
                "options",
                arrayOf(
                        properties.options(),
                        option -> arrayOf(List.of(option.value(), option.label()), JsonPrimitive::new)));
        return json;
    }

    private static FieldProperties propertiesOf(JsonObject json) {
        return new FieldProperties(
                listOf(json.get("displays"), display -> FieldProperties.Display.valueOf(display.getAsString())),
                json.get("readOnly").getAsBoolean(),
                json.get("required").getAsBoolean(),
                listOf(json.get("textColour"), JsonElement::getAsDouble),
                listOf(json.get("fillColour"), JsonElement::getAsDouble),
                listOf(json.get("borderColour"), JsonElement::getAsDouble),
                listOf(
                        json.get("options"),
                        pair -> new FieldProperties.Option(
                                pair.getAsJsonArray().get(0).getAsString(),
                                pair.getAsJsonArray().get(1).getAsString())));
    }
}
