package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.BITS;
import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.REAL;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;
import static dev.riffle.protocol.PageCodecs.PAGE;
import static dev.riffle.protocol.PageCodecs.TURN;

import dev.riffle.model.ContentEdits;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Outline;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageKey;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Words;
import dev.riffle.model.edit.Bookmark;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;

/** How a page's edits travel. */
final class EditCodecs {
    static final Codec<Words> WORDS = record(f -> new Words(
            f.get(text(PageText.MOST_CHARS), Words::text),
            f.get(Codec.numbers(Quad.NUMBERS * Words.MOST), Words::numbers),
            f.get(FLAG, Words::replacesLayer)));

    static final Codec<String> AFFIX = text(PageStamp.LONGEST_AFFIX);
    private static final Codec<Integer> DIGITS = Codec.number(1, PageStamp.MOST_DIGITS);

    private static final Codec<IndexSheet.Line> LINE = record(f -> new IndexSheet.Line(
            f.get(Codec.COUNT, IndexSheet.Line::depth),
            f.get(text(Bookmark.LONGEST_TITLE), IndexSheet.Line::title),
            f.get(text(Bookmark.LONGEST_TITLE), IndexSheet.Line::number),
            new PageKey(
                    f.get(Codec.COUNT, line -> line.target().file()),
                    f.get(Codec.COUNT, line -> line.target().index()))));

    private static final Codec<IndexSheet> SHEET = record(f -> new IndexSheet(
            f.get(text(Bookmark.LONGEST_TITLE), IndexSheet::title),
            f.get(PageCodecs.SIZE, IndexSheet::paper),
            f.get(Codec.COUNT, IndexSheet::levels),
            f.get(FLAG, IndexSheet::isFirst),
            f.get(LINE.list(Outline.MOST_ENTRIES), IndexSheet::lines)));

    private static final Codec<PageStamp> STAMP = record(f -> new PageStamp(
            f.get(AFFIX, PageStamp::prefix),
            f.get(Codec.COUNT, PageStamp::number),
            f.get(DIGITS, PageStamp::digits),
            f.get(AFFIX, PageStamp::suffix),
            f.get(choice(PageStamp.Place.values()), PageStamp::place),
            f.get(REAL, PageStamp::size),
            f.get(PageCodecs.CROP, PageStamp::crop),
            f.get(TURN, PageStamp::turn)));

    private static final Codec<ContentEdits> CONTENT_EDITS = record(f -> new ContentEdits(
            f.get(WORDS.optional(), ContentEdits::words),
            f.get(STAMP.optional(), ContentEdits::stamp),
            f.get(SHEET.optional(), ContentEdits::index),
            f.get(FLAG, ContentEdits::losesStamps),
            f.get(REAL, ContentEdits::tilt)));

    static final Codec<PageEdits> EDITS = record(f -> f.get(FLAG, PageEdits::isEmpty)
            ? PageEdits.NONE
            : new PageEdits(
                    f.get(MarkCodecs.mark(true).list(Integer.MAX_VALUE), PageEdits::marks),
                    f.get(BITS.list(Integer.MAX_VALUE), PageEdits::removed),
                    f.get(FormCodecs.VALUES, PageEdits::values),
                    f.get(CONTENT_EDITS, PageEdits::content)));

    static final Codec<Page.Content> CONTENT =
            record(f -> new Page.Content(f.get(PAGE, Page.Content::id), f.get(EDITS, Page.Content::edits)));

    private EditCodecs() {}
}
