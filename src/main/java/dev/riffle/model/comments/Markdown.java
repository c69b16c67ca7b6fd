package dev.riffle.model.comments;

import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Sentences;
import dev.riffle.model.mark.Comment;
import dev.riffle.model.mark.Mark;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A document's comments as Markdown. Their text is escaped, though some viewers turn an e-mail address into a link
 * regardless.
 */
public final class Markdown {
    private static final Pattern SIGNS =
            Pattern.compile("[\\\\`*_\\[\\]<>#|~&$]|^[-+=]|(?<=^\\d{1,9})[.)]|:(?=//)|(?<=(?i:www))\\.");

    private Markdown() {}

    /** The discussions are in the order of their pages. */
    public static String of(String title, List<Discussion> discussions, Pages pages) {
        StringBuilder text = new StringBuilder("# Comments on " + plain(title) + "\n");
        PageId page = null;
        for (Discussion discussion : discussions) {
            if (!discussion.page().equals(page)) {
                page = discussion.page();
                text.append("\n## Page ")
                        .append(plain(pages.captionAt(pages.positionOf(page).orElseThrow())))
                        .append('\n');
            }
            Mark mark = discussion.mark();
            text.append("\n- **")
                    .append(mark.kind().title())
                    .append("**")
                    .append(byline(mark.comment()))
                    .append('\n');
            if (!mark.quote().isBlank()) {
                text.append("\n  > ").append(plain(mark.quote())).append('\n');
            }
            text.append(paragraphs(mark.comment().text(), "  "));
            for (Mark reply : discussion.replies()) {
                text.append("\n  - **Reply**")
                        .append(byline(reply.comment()))
                        .append('\n')
                        .append(paragraphs(reply.comment().text(), "    "));
            }
        }
        return text.toString();
    }

    private static String byline(Comment comment) {
        return (comment.author().isEmpty() ? "" : " by " + plain(comment.author()))
                + comment.time()
                        .map(time -> ", " + LocalDate.ofInstant(time, ZoneId.systemDefault()))
                        .orElse("");
    }

    private static String paragraphs(String text, String indent) {
        return text.lines()
                .map(Markdown::plain)
                .filter(line -> !line.isEmpty())
                .map(line -> "\n" + indent + line + "\n")
                .collect(Collectors.joining());
    }

    private static String plain(String text) {
        return SIGNS.matcher(Sentences.oneLine(text)).replaceAll("\\\\$0");
    }
}
