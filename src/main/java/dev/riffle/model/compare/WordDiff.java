package dev.riffle.model.compare;

import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words that one version of a page has, and the other lacks. */
final class WordDiff {
    /** The key is what is compared: the word's plain text, without inner hyphens. */
    record Word(String key, Span span) {}

    /** Words of the earlier version, and those that take their place. The offsets say where that is in each text. */
    record Hunk(List<Word> removed, List<Word> added, int offsetBefore, int offsetAfter) {}

    /** Indexes of the same word in both versions, and the match before it. */
    private record Match(int before, int after, @Nullable Match previous) {}

    /** The limit on pairs of equal words, one from each version. A page of prose has a few thousand. */
    private static final long MOST_PAIRS = 5_000_000;

    /** This many words in a row that are also on another page are no coincidence. */
    private static final int PHRASE = 3;

    /** This many words at the top or the foot of a page may be its heading or its number. */
    private static final int MARGINAL = 10;

    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

    /**
     * One word, or one character of a script without spaces. A word that is hyphenated at the foot of a page is not
     * joined to the page number.
     */
    private static final Pattern WORD =
            Pattern.compile("[" + UNSPACED + "]|(?:[^\\s\\p{Z}\u0002" + UNSPACED + "]|\u0002(?!\\d))+\u0002?");

    private static final Pattern INNER_HYPHEN = Pattern.compile("(?<=\\p{L})-(?=\\p{L})");

    private final List<Word> before;
    private final List<Word> after;
    private final Deque<Match> matches = new ArrayDeque<>();

    private WordDiff(List<Word> before, List<Word> after) {
        this.before = before;
        this.after = after;
    }

    /** Empty if the texts are too repetitive to align. */
    static Optional<WordDiff> between(String rawBefore, String rawAfter) {
        WordDiff diff = new WordDiff(wordsOf(rawBefore), wordsOf(rawAfter));
        return diff.align() ? Optional.of(diff) : Optional.empty();
    }

    List<Hunk> hunks() {
        List<Hunk> hunks = new ArrayList<>();
        Match last = new Match(-1, -1, null);
        for (Match next : Stream.concat(matches.stream(), Stream.of(new Match(before.size(), after.size(), null)))
                .toList()) {
            if (next.before() > last.before() + 1 || next.after() > last.after() + 1) {
                hunks.add(new Hunk(
                        before.subList(last.before() + 1, next.before()),
                        after.subList(last.after() + 1, next.after()),
                        offsetAt(before, next.before()),
                        offsetAt(after, next.after())));
            }
            last = next;
        }
        return hunks;
    }

    /** Each word that both have, as it is in the earlier and in the later. */
    Stream<List<Word>> kept() {
        return matches.stream().map(match -> List.of(before.get(match.before()), after.get(match.after())));
    }

    static boolean isPhrase(List<Word> run) {
        return run.size() >= PHRASE;
    }

    static Set<List<String>> phrasesOf(List<String> raws) {
        return raws.stream()
                .map(WordDiff::wordsOf)
                .flatMap(
                        words -> IntStream.rangeClosed(0, words.size() - PHRASE).mapToObj(at -> phraseAt(words, at)))
                .collect(Collectors.toSet());
    }

    /** The words that some of these pages break at their foot, with both halves of each. */
    static Set<String> brokenAcross(List<String> raws) {
        List<List<Word>> pages = raws.stream().map(WordDiff::wordsOf).toList();
        Set<String> all = pages.stream().flatMap(List::stream).map(Word::key).collect(Collectors.toSet());
        List<String> tails = pages.stream()
                .flatMap(page -> page.stream().limit(MARGINAL))
                .map(Word::key)
                .toList();
        Set<String> broken = new HashSet<>();
        for (List<Word> page : pages) {
            for (Word head : page.subList(Math.max(0, page.size() - MARGINAL), page.size())) {
                if (head.key().matches(".*\\p{L}-?")) {
                    String start = head.key().replaceFirst("-$", "");
                    tails.stream()
                            .filter(tail -> all.contains(start + tail))
                            .forEach(tail -> broken.addAll(List.of(head.key(), tail, start + tail)));
                }
            }
        }
        return broken;
    }

    /** The words of a run that are neither in one of the phrases, nor broken. */
    static List<Word> without(Set<List<String>> phrases, Set<String> broken, List<Word> run) {
        BitSet known = new BitSet();
        IntStream.rangeClosed(0, run.size() - PHRASE)
                .filter(at -> phrases.contains(phraseAt(run, at)))
                .forEach(at -> known.set(at, at + PHRASE));
        return IntStream.range(0, run.size())
                .filter(at -> !known.get(at))
                .mapToObj(run::get)
                .filter(word -> !broken.contains(word.key()))
                .toList();
    }

    /** The longest common subsequence, as Hunt and Szymanski find it. */
    private boolean align() {
        Map<String, List<Integer>> places = IntStream.iterate(after.size() - 1, at -> at >= 0, at -> at - 1)
                .boxed()
                .collect(Collectors.groupingBy(at -> after.get(at).key()));
        if (before.stream()
                        .mapToLong(word ->
                                places.getOrDefault(word.key(), List.of()).size())
                        .sum()
                > MOST_PAIRS) {
            return false;
        }
        // For each length, the chain of matches that ends soonest.
        List<Match> chains = new ArrayList<>();
        for (int at = 0; at < before.size(); at++) {
            for (int place : places.getOrDefault(before.get(at).key(), List.of())) {
                int length = -1
                        - Collections.binarySearch(
                                chains, new Match(at, place, null), Comparator.comparingInt(Match::after));
                if (length >= 0) {
                    Match longer = new Match(at, place, length == 0 ? null : chains.get(length - 1));
                    if (length == chains.size()) {
                        chains.add(longer);
                    } else {
                        chains.set(length, longer);
                    }
                }
            }
        }
        for (Match link = chains.isEmpty() ? null : chains.get(chains.size() - 1);
                link != null;
                link = link.previous()) {
            matches.push(link);
        }
        return true;
    }

    /** Hyphens inside words are dropped, so that breaking a word elsewhere does not count as a change. */
    private static List<Word> wordsOf(String raw) {
        return WORD.matcher(RawText.bodyOf(raw))
                .results()
                .map(word -> new Word(
                        INNER_HYPHEN.matcher(PlainText.of(word.group())).replaceAll(""),
                        new Span(word.start(), word.end())))
                .toList();
    }

    private static List<String> phraseAt(List<Word> words, int at) {
        return words.subList(at, at + PHRASE).stream().map(Word::key).toList();
    }

    /**
     * The offset of the last character before a word, or for the first word that of its start. It is -1 if there are no
     * words.
     */
    private static int offsetAt(List<Word> words, int index) {
        return words.isEmpty()
                ? -1
                : index == 0
                        ? words.get(0).span().start()
                        : words.get(index - 1).span().end() - 1;
    }
}
