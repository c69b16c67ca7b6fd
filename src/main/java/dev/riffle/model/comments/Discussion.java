package dev.riffle.model.comments;

import dev.riffle.model.PageId;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.geometry.Rotation;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Dimension;
import dev.riffle.model.mark.Figure;
import dev.riffle.model.mark.Mark;
import dev.riffle.model.mark.MarkKinds;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mark with all the replies to it and to them, the oldest first. */
public record Discussion(PageId page, Mark mark, List<Mark> replies) {
    /** One for each mark that is no reply, in the order that they are drawn. A reply that has lost its mark is in none. */
    public static List<Discussion> among(PageId page, List<Mark> marks) {
        Map<Long, List<Mark>> byParent = marks.stream()
                .filter(Mark::isReply)
                .collect(Collectors.groupingBy(reply -> reply.comment().parent().orElseThrow()));
        return marks.stream()
                .filter(mark -> !mark.isReply())
                .map(mark -> new Discussion(page, mark, repliesTo(mark, byParent)))
                .toList();
    }

    /** By the line that each begins on or nearest to, of a page's lines in reading order. Without lines, from the top. */
    public static List<Discussion> inReadingOrder(List<Discussion> onPage, List<Quad> lines, Rotation turn) {
        record Placed(Discussion discussion, int line, double within) {}
        return onPage.stream()
                .map(discussion -> {
                    Figure figure = discussion.mark().figure();
                    Quad start = discussion.mark().kind().isOnText()
                                    && !figure.paths().isEmpty()
                            ? figure.parts().get(0)
                            : Quad.of(figure.box());
                    double x = start.middleX();
                    double y = start.middleY();
                    return IntStream.range(0, lines.size())
                            .boxed()
                            .min(Comparator.comparingDouble(at -> lines.get(at).distanceAsRead(x, y)))
                            .map(at -> new Placed(discussion, at, lines.get(at).along(x, y)))
                            .orElseGet(() -> new Placed(
                                    discussion, 0, figure.box().turned(turn).top()));
                })
                .sorted(Comparator.comparingInt(Placed::line).thenComparingDouble(Placed::within))
                .map(Placed::discussion)
                .toList();
    }

    /** The ids that go when one of its marks is deleted: that one's, and those of the replies to it. */
    public List<Long> idsFrom(Mark one) {
        Set<Long> ids = new LinkedHashSet<>(List.of(one.id()));
        boolean grown = true;
        while (grown) {
            grown = ids.addAll(replies.stream()
                    .filter(reply -> ids.contains(reply.comment().parent().orElseThrow()))
                    .map(Mark::id)
                    .toList());
        }
        return List.copyOf(ids);
    }

    /** By the latest reply that sets a state, whoever made it. */
    public boolean isResolved() {
        return replies.stream()
                .flatMap(reply -> reply.comment().resolves().stream())
                .reduce((earlier, later) -> later)
                .orElse(false);
    }

    /** The reply by which an author resolves it, or reopens it. An author's later states reply to that author's last. */
    public Mark toggling(String author) {
        Mark last = replies.stream()
                .filter(reply -> reply.comment().resolves().isPresent()
                        && reply.comment().author().equals(author))
                .reduce((earlier, later) -> later)
                .orElse(mark);
        return Mark.create(
                MarkKinds.NOTE,
                Figure.filling(mark.figure().box(), 0, Rotation.NONE),
                mark.colour(),
                Comment.by(author).resolving(!isResolved()).inReplyTo(last));
    }

    /** A note's icon says that it has one, and a text box and a measurement show their own words. */
    public boolean hasUnseenComment(PageSize size) {
        boolean showsItsWords = mark.kind().isText()
                || (mark.kind() instanceof Dimension measured
                        && mark.comment().text().equals(measured.labelOf(mark, size)));
        return mark.kind() != MarkKinds.NOTE
                && (!replies.isEmpty()
                        || (!showsItsWords && !mark.comment().text().isBlank()));
    }

    /** All that a filter looks through. */
    public String words() {
        return Stream.concat(Stream.of(mark), replies.stream())
                .map(each -> each.comment().author() + "\n" + each.comment().text())
                .collect(Collectors.joining("\n", mark.kind().title() + "\n" + mark.quote() + "\n", ""));
    }

    private static List<Mark> repliesTo(Mark mark, Map<Long, List<Mark>> byParent) {
        List<Mark> all = new ArrayList<>(byParent.getOrDefault(mark.id(), List.of()));
        for (int at = 0; at < all.size(); at++) {
            all.addAll(Objects.requireNonNullElse(byParent.remove(all.get(at).id()), List.of()));
        }
        all.sort(Comparator.comparing(reply -> reply.comment().time().orElse(Instant.EPOCH)));
        return List.copyOf(all);
    }
}
