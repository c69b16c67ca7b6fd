package dev.riffle.model.redact;

import dev.riffle.model.Gap;
import dev.riffle.model.Recognised;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.PlainText;
import dev.riffle.model.text.Query;
import dev.riffle.model.text.RawText;
import dev.riffle.model.text.Secrets;
import dev.riffle.model.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the secrets on one page, in its own text and in what was recognised there. */
public final class SecretHits {
    /** In heights of a line. Double spacing is less. */
    private static final double FARTHEST_LINE = 2;

    private static final Pattern AMONG_DIGITS =
            Pattern.compile("(?<=\\d[-. ]?)[OoIl|SsBZ](?!\\pL{2})|(?<!\\pL)[OoIl|SsBZ](?=\\d)");
    private static final Pattern IN_ADDRESS = Pattern.compile("(?<=@[\\w.-]{1,40}),(?=\\pL)");

    private final Secrets secrets;
    private final Secrets phrases;
    private final List<SecretHit> hits = new ArrayList<>();
    private final ByRow<Integer> places = new ByRow<>();

    private SecretHits(Secrets secrets, Secrets phrases) {
        this.secrets = secrets;
        this.phrases = phrases;
    }

    /** A hit that is both in the text and in the recognised words counts once, and covers both places. */
    public static List<SecretHit> on(PageText own, Recognised recognised, Secrets secrets) {
        SecretHits found = new SecretHits(secrets, secrets.phrases());
        int layer = RawText.layerOf(own.chars());
        List<SecretHit> seen = found.in(PageText.NONE.with(recognised.seen()), 0);
        List<SecretHit> written = found.in(own, layer);
        // A layer that does not agree with the ink says nothing of where a word is, unless recognition has missed the
        // word.
        boolean layerIsWrong = recognised.words().replacesLayer() && seen.size() >= written.size();
        (layerIsWrong ? found.in(own.with(Words.NONE.replacingLayer()), Integer.MAX_VALUE) : written)
                .forEach(found::add);
        seen.forEach(found::add);
        found.in(PageText.NONE.with(recognised.elsewhere()), 0).stream()
                // A text box is drawn again from its words.
                .filter(hit -> written.stream()
                        .noneMatch(typed -> typed.kind() == SecretHit.Kind.MENTION
                                && typed.query().equals(hit.query())
                                && typed.quads().get(0).hasMiddleOf(hit.quads().get(0))))
                .forEach(hit ->
                        found.add(new SecretHit(hit.query(), SecretHit.Kind.ELSEWHERE, hit.quads(), hit.quote())));
        return found.hits;
    }

    /** Whether {@link #on} could find anything in a page's own text, which it takes far longer to fetch with its quads. */
    public static boolean mayBeIn(String raw, Secrets secrets) {
        return RawText.layerOf(raw) < RawText.bodyOf(raw).length()
                || secrets.occurIn(raw)
                || secrets.mayWrapIn(raw)
                || !secrets.brokenLigaturesIn(raw).isEmpty();
    }

    public static SecretHit at(PageText text, Span span, Query query, SecretHit.Kind kind) {
        return new SecretHit(
                query,
                kind,
                text.quads(span),
                PlainText.oneLine(text.chars(span)).strip());
    }

    /**
     * The lines of a text, each followed by the one beneath it. A phrase wraps that way even where the layout has been
     * misjudged, as when two narrow columns were taken for a table.
     */
    static PageText stacked(PageText text) {
        List<PageText.Line> lines = text.lines();
        ByRow<Integer> places = new ByRow<>();
        IntStream.range(0, lines.size())
                .forEach(at -> places.add(lines.get(at).quad().bounds(), at));
        StringBuilder chars = new StringBuilder();
        List<Integer> origins = new ArrayList<>();
        BitSet taken = new BitSet();
        for (int first = taken.nextClearBit(0); first < lines.size(); first = taken.nextClearBit(first)) {
            for (int at = first; at >= 0; ) {
                Span span = lines.get(at).span();
                chars.append(text.chars(span));
                IntStream.range(span.start(), span.end()).forEach(origins::add);
                boolean again = taken.get(at);
                taken.set(at);
                at = again ? -1 : beneath(lines, places, lines.get(at).quad());
                // No hit runs over the stand-in for an object.
                chars.append(at < 0 ? "\uFFFC\r" : Gap.WRAP);
                origins.addAll(Collections.nCopies(chars.length() - origins.size(), -1));
            }
        }
        return PageText.of(chars.toString(), at -> origins.get(at) < 0 ? Quad.NONE : text.quad(origins.get(at)));
    }

    private static int beneath(List<PageText.Line> lines, ByRow<Integer> places, Quad line) {
        int nearest = -1;
        double least = 1 + FARTHEST_LINE;
        Area reach = line.part(new Area(0, 0, 1, least)).bounds();
        for (int at : places.near(reach).distinct().sorted().toList()) {
            Area place = line.placeOf(lines.get(at).quad());
            if (place.top() > 0.5 && place.top() < least - 0.2 && place.left() < 1 && place.right() > 0) {
                nearest = at;
                least = place.top();
            }
        }
        return nearest;
    }

    /** From the given offset on, the words were recognised. */
    private List<SecretHit> in(PageText text, int recognisedFrom) {
        SecretHits found = new SecretHits(secrets, phrases);
        int body = text.bodyLength();
        secrets.hitsIn(text.chars())
                .forEach((query, spans) -> spans.stream()
                        .filter(span -> span.start() < body || !isCommentOfAMark(text, span))
                        .forEach(span -> found.add(at(
                                text,
                                span,
                                query,
                                span.start() < body ? SecretHit.Kind.EXACT : SecretHit.Kind.MENTION))));
        PageText stacked = phrases.queries().isEmpty() ? PageText.NONE : stacked(text);
        found.addAll(stacked, phrases.hitsIn(stacked.chars()), SecretHit.Kind.EXACT);
        found.addAll(text, phrases.nearHitsIn(RawText.bodyOf(text.chars()), recognisedFrom), SecretHit.Kind.NEAR);
        found.addAll(text, phrases.brokenLigaturesIn(RawText.bodyOf(text.chars())), SecretHit.Kind.NEAR);
        if (recognisedFrom == 0) {
            found.addAll(text, secrets.expressions().hitsIn(withSignsMended(text.chars())), SecretHit.Kind.NEAR);
            found.addAll(stacked, phrases.nearHitsIn(stacked.chars(), 0), SecretHit.Kind.NEAR);
        }
        return found.hits;
    }

    /** As long as before, but with digits for the letters that look like them among digits, and full stops in an address. */
    private static String withSignsMended(String recognised) {
        String digits = AMONG_DIGITS
                .matcher(recognised)
                .replaceAll(letter -> String.valueOf("0011155882".charAt("OoIl|SsBBZ".indexOf(letter.group()))));
        return IN_ADDRESS.matcher(digits).replaceAll(".");
    }

    private static boolean isCommentOfAMark(PageText text, Span span) {
        return SecretHit.mentionIn(text.chars().substring(text.chars().lastIndexOf('\n', span.start()) + 1, span.end()))
                .isPresent();
    }

    private void addAll(PageText text, Map<Query, List<Span>> found, SecretHit.Kind kind) {
        found.forEach((query, spans) -> spans.forEach(span -> add(at(text, span, query, kind))));
    }

    private void add(SecretHit hit) {
        // Text without any size has no place to mark. Its page is rebuilt, which takes it away.
        if (hit.quads().isEmpty()) {
            return;
        }
        int at = hit.quads().stream()
                .flatMap(quad -> places.near(quad.bounds()))
                .filter(index -> areOne(hits.get(index), hit))
                .findFirst()
                .orElse(hits.size());
        hit.quads().forEach(quad -> places.add(quad.bounds(), at));
        if (at == hits.size()) {
            hits.add(hit);
            return;
        }
        SecretHit known = hits.get(at);
        Stream<Quad> more = hit.quads().stream()
                .filter(quad -> known.quads().stream()
                        .noneMatch(own -> Area.WHOLE.inset(-0.01).contains(own.placeOf(quad))));
        SecretHit surer = known.kind() == SecretHit.Kind.NEAR ? hit : known;
        hits.set(
                at,
                new SecretHit(
                        hit.query(),
                        surer.kind(),
                        Stream.concat(known.quads().stream(), more).toList(),
                        surer.quote()));
    }

    private static boolean areOne(SecretHit one, SecretHit other) {
        boolean mention = one.kind() == SecretHit.Kind.MENTION;
        return one.query().equals(other.query())
                && mention == (other.kind() == SecretHit.Kind.MENTION)
                && (!mention || one.quote().equals(other.quote()))
                && one.quads().stream()
                        .anyMatch(quad -> other.quads().stream()
                                .anyMatch(own -> quad.inset(0.2).touches(own.inset(0.2))));
    }
}
