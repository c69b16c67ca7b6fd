package dev.riffle.document.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.render.Viewport.Kind;
import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Page;
import dev.riffle.model.PageEdits;
import dev.riffle.model.PageId;
import dev.riffle.model.Raster;
import dev.riffle.model.Tile;
import dev.riffle.model.geometry.PageSize;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileCacheTest {
    private final TileCache cache = new TileCache();
    private final WantedSet wanted = new WantedSet();

    @Test
    void itKeepsWhatIsWantedAndAsMuchAgainOfWhatWasUsedLast() {
        IntStream.range(0, 4).forEach(index -> draw(Kind.PAGES, small(index, 0), true));
        show(Kind.PAGES, small(0, 0));
        assertThat(cache.find(tileOf(small(1, 0)))).isPresent();

        cache.trim(wanted);

        assertThat(IntStream.range(0, 4).filter(index -> !cache.lacks(tileOf(small(index, 0)))))
                .containsExactly(0, 1);
        assertThat(cache.bytes()).isEqualTo(2 * blank(small(0, 0)).bytes());
    }

    @Test
    void pagesNeverPushOutThumbnails() {
        draw(Kind.THUMBNAILS, small(0, 0), true);
        show(Kind.THUMBNAILS, small(1, 0));
        IntStream.range(2, 50).forEach(index -> draw(Kind.PAGES, small(index, 0), true));

        cache.trim(wanted);

        assertThat(cache.preview(small(0, 0).page())).hasSize(1);
        assertThat(cache.bytes()).isEqualTo(blank(small(0, 0)).bytes());
    }

    @Test
    void aViewThatIsPutAwayKeepsTheThumbnailsThatItShowedAndNoOthers() {
        IntStream.range(0, 3).forEach(index -> draw(Kind.THUMBNAILS, small(index, 0), true));
        show(Kind.THUMBNAILS, small(1, 0));

        show(Kind.THUMBNAILS);
        cache.trim(wanted);

        assertThat(IntStream.range(0, 3).filter(index -> !cache.lacks(tileOf(small(index, 0)))))
                .containsExactly(1);
        assertThat(wanted.needs(new TileCache())).isEmpty();
    }

    @Test
    void aPartialPictureIsShownButStillNeededAndNeverReplacesAFinishedOne() {
        Raster raster = small(0, 0);

        draw(Kind.PAGES, raster, false);
        assertThat(cache.find(tileOf(raster))).isPresent();
        assertThat(cache.lacks(tileOf(raster))).isTrue();
        draw(Kind.PAGES, raster, true);
        draw(Kind.PAGES, raster, false);

        assertThat(cache.lacks(tileOf(raster))).isFalse();
        assertThat(cache.bytes()).isEqualTo(blank(raster).bytes());
    }

    @Test
    void aNewRevisionIsDrawnAgainForThatPageAloneWhileTheOldOneStandsIn() {
        draw(Kind.THUMBNAILS, small(0, 0), true);
        draw(Kind.THUMBNAILS, small(1, 0), true);

        show(Kind.THUMBNAILS, small(0, 0), small(1, 7));

        assertThat(wanted.needs(cache)).extracting(Need::raster).containsExactly(small(1, 7));
        assertThat(cache.preview(small(1, 7).page())).hasSize(1);
    }

    private void draw(Kind kind, Raster raster, boolean finished) {
        cache.put(kind, new DrawnTile(tileOf(raster), blank(raster), finished));
    }

    private void show(Kind kind, Raster... rasters) {
        wanted.update(
                kind,
                new Viewport(
                        kind,
                        Arrays.stream(rasters)
                                .map(raster -> new Viewport.Demand(raster, raster.bounds()))
                                .toList(),
                        List.of(),
                        false));
    }

    private static Raster small(int index, long revision) {
        PageEdits edits = revision == 0 ? PageEdits.NONE : new PageEdits(List.of(), List.of(revision), List.of());
        return Raster.of(new Page(new PageId(1, index), PageSize.LETTER, "").with(edits), 0.1);
    }

    private static CompressedPixels blank(Raster raster) {
        return CompressedPixels.of(raster.width(), raster.height(), new int[raster.width() * raster.height()]);
    }

    private static Tile tileOf(Raster raster) {
        return new Tile(raster, raster.bounds());
    }
}
