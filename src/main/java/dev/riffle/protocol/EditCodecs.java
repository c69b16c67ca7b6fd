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
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageStamp;
import dev.riffle.model.Words;
import dev.riffle.model.geometry.Quad;
import dev.riffle.model.text.PageText;

/** How a page's edits travel. */
final class EditCodecs {
    static final Codec<Words> WORDS = record(f -> new Words(
            f.get(text(PageText.MOST_CHARS), Words::text),
            f.get(Codec.numbers(Quad.NUMBERS * Words.MOST), Words::numbers),
            f.get(FLAG, Words::replacesLayer)));

    private static final Codec<PageStamp> STAMP = record(f -> new PageStamp(
            f.get(text(PageStamp.LONGEST), PageStamp::text),
            f.get(choice(PageStamp.Place.values()), PageStamp::place),
            f.get(REAL, PageStamp::size),
            f.get(PageCodecs.CROP, PageStamp::crop),
            f.get(TURN, PageStamp::turn)));

    private static final Codec<ContentEdits> CONTENT_EDITS = record(f -> new ContentEdits(
            f.get(WORDS.optional(), ContentEdits::words),
            f.get(STAMP.optional(), ContentEdits::stamp),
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
