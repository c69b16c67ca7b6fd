package dev.riffle.app.save;

import dev.riffle.document.state.Risk;
import dev.riffle.model.Sentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one question that names everything that a save would put at risk. */
record ConsentQuestion(String title, String detail, String verb) {
    private static final int MOST_NAMES = 3;

    static ConsentQuestion about(List<Risk> risks, String target) {
        List<ConsentQuestion> parts = new ArrayList<>();
        if (risks.stream().anyMatch(Risk.Overwrites.class::isInstance)) {
            parts.add(new ConsentQuestion(
                    "Overwrite " + target + "?",
                    target + " has changed on disk, and those changes would be lost.",
                    "Overwrite"));
        }
        if (risks.contains(new Risk.ReplacesDamaged())) {
            parts.add(new ConsentQuestion(
                    "Replace the damaged file?",
                    "Whatever Riffle could not read of " + target + " would be lost for good. Save As keeps it.",
                    "Replace"));
        }
        namesIn(risks, Risk.RemovesProtection.class, Risk.RemovesProtection::name)
                .ifPresent(names -> parts.add(new ConsentQuestion(
                        "Save without protection?",
                        "The password of " + names + " will not protect those pages in " + target + ".",
                        "Save unprotected")));
        namesIn(risks, Risk.ChangesPassword.class, Risk.ChangesPassword::name)
                .ifPresent(names -> parts.add(new ConsentQuestion(
                        "Save with a different password?",
                        "The pages of " + names + " will open with the password of " + target
                                + ", and no longer with their own.",
                        "Save anyway")));
        namesIn(risks, Risk.BreaksSignature.class, Risk.BreaksSignature::name)
                .ifPresent(names -> parts.add(new ConsentQuestion(
                        "Invalidate the signature?",
                        "The signature of " + names
                                + ", and any rights that it grants, will not be valid in the saved file.",
                        "Save anyway")));
        namesIn(risks, Risk.CutsOutline.class, Risk.CutsOutline::name)
                .ifPresent(names -> parts.add(new ConsentQuestion(
                        "Save without some outline entries?",
                        "The bookmarks of " + names + " that are too deep or too many to be shown will not be in "
                                + target + ".",
                        "Save anyway")));
        namesIn(risks, Risk.LosesScripts.class, Risk.LosesScripts::name)
                .ifPresent(names -> parts.add(new ConsentQuestion(
                        "Save without some form scripts?",
                        "Some scripts of " + names + " cannot be carried over, so its form may not calculate in "
                                + target + ".",
                        "Save anyway")));
        return parts.size() == 1
                ? parts.get(0)
                : new ConsentQuestion(
                        "Save " + target + " anyway?",
                        parts.stream().map(ConsentQuestion::detail).collect(Collectors.joining("\n\n")),
                        "Save anyway");
    }

    private static <R extends Risk> Optional<String> namesIn(
            List<Risk> risks, Class<R> kind, Function<R, String> name) {
        List<String> names = risks.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .map(name)
                .distinct()
                .toList();
        return names.isEmpty() ? Optional.empty() : Optional.of(Sentences.some(names, MOST_NAMES, "file"));
    }
}
