package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.IndexSheet;
import dev.riffle.model.PageStamp;
import dev.riffle.model.edit.Numbering;
import dev.riffle.model.edit.Positions;
import dev.riffle.model.edit.SavedNumbering;

/** Asks for the stamps and the index that Riffle put into the file. */
public record ReadNumbering() implements Request<SavedNumbering> {
    @Override
    public Codec<SavedNumbering> answer() {
        Codec<Numbering.Stamps> stamps = record(f -> new Numbering.Stamps(
                f.get(EditCodecs.AFFIX, Numbering.Stamps::prefix),
                f.get(Codec.COUNT, Numbering.Stamps::first),
                f.get(Codec.COUNT, Numbering.Stamps::digits),
                f.get(EditCodecs.AFFIX, Numbering.Stamps::suffix),
                f.get(Codec.choice(PageStamp.Place.values()), Numbering.Stamps::place),
                f.get(Codec.REAL, Numbering.Stamps::size)));
        Codec<Positions> pages = PageCodecs.INDEX
                .list(MOST_PAGES)
                .as(Positions::of, some -> some.stream().boxed().toList());
        return record(f -> new SavedNumbering(
                f.get(stamps.optional(), SavedNumbering::stamps),
                f.get(pages, SavedNumbering::stamped),
                f.get(pages, SavedNumbering::index),
                f.get(Codec.number(0, IndexSheet.MOST_LEVELS), SavedNumbering::indexLevels)));
    }
}
