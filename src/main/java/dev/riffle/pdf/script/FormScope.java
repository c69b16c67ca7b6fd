package dev.riffle.pdf.script;

import dev.riffle.model.form.Field;
import dev.riffle.model.form.FormFields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/**
 * All that one form's scripts can reach. As in Acrobat, the global object is the document. It lasts from one entry to the next,
 * and so do the scripts' variables.
 */
final class FormScope {
    /** What Acrobat would do beyond the form, and the functions that ask for it. */
    private static final Map<String, String> REFUSED = Map.of(
            "send itself", "submitForm mailForm mailDoc mailMsg",
            "print", "print",
            "save or close", "saveAs closeDoc exportAsFDF exportAsXFDF exportAsText exportDataObject execMenuItem",
            "open a link or a file", "getURL launchURL openDoc importAnFDF importAnXFDF importTextData");

    private static final Pattern WIDGET = Pattern.compile("(.+)\\.(\\d{1,4})");

    // The kinds of alert that ask, and their answers.
    private static final int OK_OR_CANCEL = 1;
    private static final int OK = 1;
    private static final int CANCEL = 2;
    private static final int NO = 3;
    private static final int YES = 4;

    private final Interpreter interpreter = new Interpreter();
    private final Members global;
    private final List<String> names;
    private final Map<String, Object> fields = new HashMap<>();
    private LiveForm form;
    private Runnable calculate = () -> {};
    private Optional<FieldEvent> event = Optional.empty();

    /** Runs the document's scripts, for their functions. They expect a form that has just been opened, so what they do to it is dropped. */
    FormScope(FormFields fields) {
        form = new LiveForm(fields, false);
        names = fields.all().stream().map(Field::name).toList();
        try (Context context = interpreter.enterContext()) {
            var scope = context.initSafeStandardObjects();
            global = new Members(scope, scope);
            defineDocument();
            defineApplication(global.child("app"));
            defineConstants();
            Colours.define(global.child("color"));
            Printer.define(global.child("util"));
            StandardHelpers.define(global, this);
            global.child("event").put("target", scope);
            for (String script : fields.documentScripts()) {
                interpreter
                        .run(script, scope)
                        .ifPresent(reason -> System.err.println("A script of the document: " + reason));
            }
        }
    }

    /** Does the work of one entry. {@code calculate} brings the totals up to date, for a script that asks for that. */
    <T> T with(LiveForm live, Runnable calculate, Supplier<T> work) {
        form = live;
        this.calculate = calculate;
        return interpreter.call(context -> work.get());
    }

    /** Returns why the script failed, if it did. */
    Optional<String> run(String script, FieldEvent next) {
        Optional<FieldEvent> outer = event;
        event = Optional.of(next);
        global.put("event", next.object());
        try {
            return interpreter.run(script, global.object());
        } finally {
            event = outer;
            outer.ifPresent(known -> global.put("event", known.object()));
        }
    }

    boolean isSpoilt() {
        return interpreter.hasStopped();
    }

    Scriptable global() {
        return global.object();
    }

    LiveForm form() {
        return form;
    }

    FieldEvent event() {
        return event.orElseThrow(() -> new IllegalArgumentException("its script needs an event"));
    }

    /** It is the same object each time, since scripts keep notes on it. A number behind a field's name picks one of its widgets. */
    @Nullable
    Object fieldNamed(String name) {
        return fields.computeIfAbsent(name, unknown -> {
            List<String> beneath = form.before().atOrBeneath(name);
            Matcher widget = WIDGET.matcher(name);
            if (!beneath.isEmpty()) {
                return new FieldObject(this, name, beneath, OptionalInt.empty()).object();
            }
            return !widget.matches()
                    ? null
                    : form.before()
                            .find(widget.group(1))
                            .filter(field -> Integer.parseInt(widget.group(2))
                                    < field.widgets().size())
                            .map(field -> new FieldObject(
                                            this,
                                            field.name(),
                                            List.of(field.name()),
                                            OptionalInt.of(Integer.parseInt(widget.group(2))))
                                    .object())
                            .orElse(null);
        });
    }

    private void defineDocument() {
        global.function("getField", given -> fieldNamed(given.named("cName").text(0)));
        global.function(
                "getNthFieldName",
                given -> given.whole(0) >= 0 && given.whole(0) < names.size() ? names.get(given.whole(0)) : "");
        global.put("numFields", names.size());
        global.procedure("calculateNow", given -> calculate.run());
        global.procedure("resetForm", given -> {
            Object listed = given.named("aFields").get(0);
            (listed == null
                            ? names.stream()
                            : Arguments.itemsOf(listed).stream()
                                    .flatMap(name -> form.before().atOrBeneath(Arguments.textOf(name)).stream()))
                    .map(form::field)
                    .filter(Field::holdsAValue)
                    .forEach(field -> form.set(field.holding(field.usual())));
        });
        global.put(
                "numPages",
                1
                        + form.before().all().stream()
                                .flatMap(field -> field.widgets().stream())
                                .mapToInt(Field.Widget::page)
                                .max()
                                .orElse(0));
        List.of("pageNum", "mouseX", "mouseY").forEach(name -> global.put(name, 0));
        List.of("getAnnot", "getAnnots", "getOCGs", "getTemplate", "getIcon")
                .forEach(name -> global.function(name, given -> null));
        global.child("Collab").idle("addStateModel removeStateModel");
        global.put("calculate", true);
        global.put("dirty", true);
        global.put("documentFileName", "");
        global.put("path", "");
        global.child("info");
        global.child("global").idle("setPersistent subscribe");
        global.child("console").idle("println show hide clear");
        global.idle("syncAnnotScan gotoNamedDest scroll");
        refuse(global);
    }

    private void defineApplication(Members app) {
        app.function("alert", given -> {
            Arguments named = given.named("cMsg", "nIcon", "nType");
            if (named.whole(2) == 0) {
                form.say(named.text(0));
                return OK;
            }
            boolean agreed = form.ask(named.text(0));
            return named.whole(2) == OK_OR_CANCEL ? (agreed ? OK : CANCEL) : agreed ? YES : NO;
        });
        // Many forms refuse to work in a viewer that seems old.
        app.put("viewerType", "Reader");
        app.put("viewerVariation", "Reader");
        app.put("viewerVersion", 24);
        app.put("formsVersion", 24);
        app.put("platform", "UNIX");
        app.put("language", "ENU");
        app.function("response", given -> null);
        app.idle("beep setTimeOut setInterval clearTimeOut clearInterval");
        refuse(app);
    }

    private void refuse(Members holder) {
        REFUSED.forEach((what, functions) -> Stream.of(functions.split(" ", -1))
                .forEach(
                        name -> holder.procedure(name, given -> form.say("Riffle does not let a form " + what + "."))));
    }

    private void defineConstants() {
        Members display = global.child("display");
        List<String> displays = List.of("visible", "hidden", "noPrint", "noView");
        displays.forEach(name -> display.put(name, displays.indexOf(name)));
        // Scripts may set a field's border, font and style from these, which changes nothing here.
        List.of("border", "font", "style", "highlight", "position", "scaleHow", "scaleWhen", "cursor", "zoomtype")
                .forEach(global::child);
    }
}
