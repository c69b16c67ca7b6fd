package dev.riffle.protocol;

import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Rect;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;

/** Draws tiles for a view, and answers with each of them compressed. A slow render also sends them as they stand. */
public record RenderTiles(Render render) implements Request<List<CompressedPixels>> {

    public static final Codec<RenderTiles> CODEC = Render.CODEC.as(RenderTiles::new, RenderTiles::render);

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<CompressedPixels>> answer() {
        return render.forEachArea(RenderTiles::writeTile, RenderTiles::readTile);
    }

    private static void writeTile(WireWriter out, CompressedPixels tile) throws IOException {
        out.bytes(tile.kinds());
        out.bytes(tile.greys());
        out.numbers(tile.colours());
    }

    private static CompressedPixels readTile(WireReader in, Rect area) throws IOException {
        byte[] kinds = new byte[CompressedPixels.spansIn(area.width(), area.height())];
        in.fill(kinds);
        try {
            CompressedPixels tile = new CompressedPixels(area.width(), area.height(), kinds);
            in.fill(tile.greys());
            in.fill(tile.colours());
            return tile;
        } catch (IllegalArgumentException nonsense) {
            throw new ProtocolException(nonsense.getMessage());
        }
    }
}
