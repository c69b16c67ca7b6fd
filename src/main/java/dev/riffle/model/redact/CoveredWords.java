package dev.riffle.model.redact;

import dev.riffle.model.edit.Positions;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out, from the text beneath the marks, what must also go from the rest of a file. */
public final class CoveredWords {
    private static final int SHORTEST_WORD = 3;

    /** A phrase of this many letters is not found in a file's content by chance. */
    private static final int DISTINCT = 6;

    /** A longer phrase is a passage, whose ordinary words are bound to stand elsewhere. */
    private static final int LONGEST_NAME = 6;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern TRIMMED = Pattern.compile("[\\p{L}\\p{N}].*[\\p{L}\\p{M}\\p{N}]");

    private final List<Query> wanted;
    private final Set<String> phrases = new LinkedHashSet<>();
    private final Set<String> words = new LinkedHashSet<>();

    /** Those that may name somebody, and that the user should hear of if they stand elsewhere. */
    private final Map<Query, String> names = new LinkedHashMap<>();

    private final BitSet surveyed = new BitSet();
    private final Map<Query, BitSet> shown = new HashMap<>();

    /** The wanted queries are to be on no page. The covered phrases may still be, where they were not marked. */
    public CoveredWords(List<Query> wanted, List<String> covered) {
        this.wanted = wanted;
        wanted.stream().filter(query -> !query.isExpression()).forEach(query -> add(query.typed(), true));
        covered.stream()
                .flatMap(phrase -> TRIMMED.matcher(phrase).results())
                .forEach(phrase -> add(phrase.group(), false));
    }

    /** What to look for on each page of the copy. */
    public Secrets candidates() {
        return new Secrets(Stream.concat(
                        Stream.concat(phrases.stream(), words.stream()).map(Secrets::queryFor), names.keySet().stream())
                .toList());
    }

    /** Which of the candidates a page shows. It replaces what was said of that page before. */
    public void shownOn(int position, Set<Query> found) {
        if (surveyed.get(position)) {
            shown.values().forEach(pages -> pages.clear(position));
            shown.values().removeIf(BitSet::isEmpty);
        }
        surveyed.set(position);
        found.forEach(
                query -> shown.computeIfAbsent(query, first -> new BitSet()).set(position));
    }

    /** What goes from every string: each phrase, and each of their words that no page still shows. */
    public Secrets outsidePages() {
        return new Secrets(Stream.of(wanted.stream(), phrases.stream().map(Secrets::queryFor), unshown(words))
                .flatMap(each -> each)
                .toList());
    }

    /** What goes from everywhere, the content of the pages included. */
    public Secrets everywhere() {
        return new Secrets(Stream.concat(
                        wanted.stream(), unshown(phrases).filter(query -> Secrets.lettersIn(query.typed()) >= DISTINCT))
                .toList());
    }

    public Map<String, Positions> standing() {
        Map<String, Positions> standing = new LinkedHashMap<>();
        names.forEach((query, name) ->
                Optional.ofNullable(shown.get(query)).ifPresent(pages -> standing.put(name, Positions.of(pages))));
        return standing;
    }

    private void add(String phrase, boolean isWanted) {
        List<String> own = WORD.matcher(phrase)
                .results()
                .map(MatchResult::group)
                .filter(word -> word.length() <= Secrets.LONGEST)
                .toList();
        if (phrase.length() <= Secrets.LONGEST && !isWanted) {
            phrases.add(phrase);
        }
        own.stream().filter(word -> word.length() >= SHORTEST_WORD && !isWanted).forEach(words::add);
        if (own.size() <= LONGEST_NAME && phrase.length() <= Secrets.LONGEST) {
            Stream.concat(
                            Stream.of(phrase)
                                    .filter(any -> !isWanted
                                            && (own.size() == 1
                                                    || !phrase.chars()
                                                            .filter(Character::isLetterOrDigit)
                                                            .allMatch(Character::isLowerCase))),
                            own.stream()
                                    .filter(word -> isWanted
                                            ? !Character.isDigit(word.charAt(0))
                                            : Character.isUpperCase(word.charAt(0))))
                    .filter(name -> name.length() >= SHORTEST_WORD)
                    .forEach(name -> names.putIfAbsent(
                            new Query(name.toLowerCase(Locale.ROOT), Set.of(Query.Option.WHOLE_WORDS)), name));
        }
    }

    private Stream<Query> unshown(Set<String> all) {
        return all.stream().map(Secrets::queryFor).filter(query -> !shown.containsKey(query));
    }
}
