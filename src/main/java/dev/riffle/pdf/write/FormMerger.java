package dev.riffle.pdf.write;

import dev.riffle.pdf.edit.FileEditor;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.FileObjects;
import dev.riffle.pdf.objects.FormActions;
import dev.riffle.pdf.objects.Trees;
import dev.riffle.pdf.objects.Widgets;
import dev.riffle.pdf.script.Renaming;
import dev.riffle.pdf.script.ScriptText;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/**
 * Joins the forms of a document's files, so that each goes on working by itself. A later form goes beneath a field such as
 * {@code file2} if it shares a name with an earlier one, or if a script could reach from one into the other.
 */
final class FormMerger {
    private final Assembly assembly;
    private final Set<String> roots = new HashSet<>();
    private final Set<String> declared = new HashSet<>();
    private final SortedMap<String, COSBase> documentScripts = new TreeMap<>();
    private boolean hasScripts;

    private FormMerger(Assembly assembly) {
        this.assembly = assembly;
    }

    static void mergeAll(Assembly assembly) throws IOException {
        List<InputFile> forms = assembly.files().stream()
                .filter(file -> !rootsOf(file).isEmpty())
                .toList();
        if (forms.stream().allMatch(assembly.base()::equals)) {
            return;
        }
        FormMerger merger = new FormMerger(assembly);
        for (InputFile file : assembly.files()) {
            if (forms.contains(file) || file.equals(assembly.base())) {
                // The flag would hold for every form, and cost the others their appearances.
                new FileEditor(file.objects).drawFields();
                merger.add(file, forms.size() > 1);
            }
        }
        if (!merger.documentScripts.isEmpty()) {
            Cos.ensure(assembly.catalog(), COSName.NAMES)
                    .setItem(COSName.JAVA_SCRIPT, Trees.nameTree(merger.documentScripts));
        }
    }

    /** Whether a file's form would lose a script if it were joined to another. */
    static boolean hasUnreadableScript(FileObjects file) {
        return file.catalog.containsKey(COSName.ACRO_FORM)
                && FormActions.of(file.catalog, file.pages()).ownScripts().stream()
                        .anyMatch(script -> new Renaming("file", true, List.of(), Set.of())
                                .rewritten(script)
                                .isEmpty());
    }

    private void add(InputFile file, boolean hasCompany) {
        FormActions actions = FormActions.of(file.catalog, file.pages);
        List<COSDictionary> fields = rootsOf(file);
        boolean isScripted = !actions.ownScripts().isEmpty();
        boolean goesBeneath = !roots.isEmpty()
                && (hasScripts
                        || isScripted
                        || fields.stream().map(Widgets::nameOf).anyMatch(roots::contains));
        Set<String> own = actions.documentScripts().values().stream()
                .flatMap(action -> ScriptText.of(Widgets.scriptIn(action)).stream())
                .flatMap(script -> script.declared().stream())
                .collect(Collectors.toSet());
        String tag = unusedTag(assembly.files().indexOf(file) + 1, own);
        List<String> names = Widgets.fieldsOf(formOf(file)).stream()
                .filter(field -> !field.containsKey(COSName.KIDS))
                .map(Widgets::nameOf)
                .distinct()
                .toList();
        boolean isGuest = !file.equals(assembly.base());
        if (hasCompany || !declared.isEmpty()) {
            Renaming renaming = new Renaming(
                    tag,
                    goesBeneath,
                    names,
                    own.stream().filter(declared::contains).collect(Collectors.toSet()));
            actions.all().forEach(action -> rewrite(action, renaming, isGuest, goesBeneath ? tag + "." : "", names));
            // The exclamation mark sorts it before the scripts that call it.
            renaming.functions().ifPresent(script -> documentScripts.put("!" + tag, scriptAction(script)));
        }
        actions.documentScripts()
                .forEach((name, action) -> documentScripts.put(
                        isGuest ? String.format(Locale.ROOT, "%s %04d", tag, documentScripts.size()) : name, action));
        declared.addAll(own);
        declared.add("doc_" + tag);
        hasScripts |= isScripted;
        List<COSDictionary> placed = goesBeneath ? beneath(tag, fields) : fields;
        placed.stream().map(Widgets::nameOf).filter(name -> !name.isEmpty()).forEach(roots::add);
        if (isGuest) {
            join(formOf(file), fields, placed);
        }
    }

    private String unusedTag(int number, Set<String> own) {
        return IntStream.iterate(number, next -> next + 1)
                .mapToObj(next -> "file" + next)
                .filter(tag -> !roots.contains(tag)
                        && Stream.concat(declared.stream(), own.stream()).noneMatch(name -> name.endsWith("_" + tag)))
                .findFirst()
                .orElseThrow();
    }

    /** A later file's script that cannot be read is dropped, since it might reach into another form. */
    private static void rewrite(
            COSDictionary action, Renaming renaming, boolean isGuest, String prefix, List<String> names) {
        String script = Widgets.scriptIn(action);
        String rewritten =
                script.isBlank() ? script : renaming.rewritten(script).orElse(isGuest ? "" : script);
        if (!rewritten.equals(script)) {
            action.setItem(COSName.JS, scriptAction(rewritten).getItem(COSName.JS));
        }
        String kind = action.getNameAsString(COSName.S, "");
        COSName key = kind.equals("Hide") ? COSName.T : COSName.FIELDS;
        if (Set.of("ResetForm", "SubmitForm", "Hide").contains(kind)) {
            // The fields are listed one by one, since "all but these" would take in those of the other forms.
            action.setItem(
                    key,
                    COSArray.ofCOSStrings(Widgets.fieldsIn(action, names).stream()
                            .map(name -> prefix + name)
                            .toList()));
            if (action.containsKey(COSName.FLAGS)) {
                action.setInt(COSName.FLAGS, action.getInt(COSName.FLAGS, 0) & ~1);
            }
        }
    }

    /** A widget without a name stays where it is, or all such would become one field. */
    private static List<COSDictionary> beneath(String tag, List<COSDictionary> fields) {
        Map<Boolean, List<COSDictionary>> byName = fields.stream()
                .collect(Collectors.partitioningBy(
                        field -> field.containsKey(COSName.T) || field.containsKey(COSName.KIDS)));
        COSDictionary parent = new COSDictionary();
        parent.setString(COSName.T, tag);
        parent.setItem(COSName.KIDS, Cos.array(byName.getOrDefault(true, List.of())));
        byName.getOrDefault(true, List.of()).forEach(field -> field.setItem(COSName.PARENT, new COSObject(parent)));
        return Stream.concat(Stream.of(parent), byName.getOrDefault(false, List.of()).stream())
                .toList();
    }

    private void join(COSDictionary from, List<COSDictionary> fields, List<COSDictionary> placed) {
        COSDictionary form = Cos.ensure(assembly.catalog(), COSName.ACRO_FORM);
        for (COSDictionary field : fields) {
            List.of(COSName.DA, COSName.Q).stream()
                    .filter(key -> !field.containsKey(key))
                    .forEach(key -> field.setItem(key, from.getItem(key)));
        }
        Cos.append(form, COSName.FIELDS, placed.stream().map(COSObject::new).toList());
        Cos.append(form, COSName.CO, Cos.dictionaries(from, COSName.CO));
        form.removeItem(COSName.XFA);
        COSDictionary fonts = Cos.ensure(Cos.ensure(form, COSName.DR), COSName.FONT);
        Cos.dictionary(Cos.dictionary(from, COSName.DR), COSName.FONT)
                .forEach((name, font) -> fonts.setItem(name, fonts.containsKey(name) ? fonts.getItem(name) : font));
    }

    private static COSDictionary scriptAction(String script) {
        COSDictionary action = new COSDictionary();
        action.setItem(COSName.S, COSName.JAVA_SCRIPT);
        action.setString(COSName.JS, script);
        return action;
    }

    private static COSDictionary formOf(InputFile file) {
        return Cos.dictionary(file.catalog, COSName.ACRO_FORM);
    }

    private static List<COSDictionary> rootsOf(InputFile file) {
        return Cos.dictionaries(formOf(file), COSName.FIELDS);
    }
}
