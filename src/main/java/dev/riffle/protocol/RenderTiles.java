package dev.riffle.protocol;

import dev.riffle.model.CompressedPixels;
import dev.riffle.model.Rect;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** Draws tiles for a view, and answers with each of them compressed. A slow render also sends them as they stand. */
public record RenderTiles(Render render) implements Request<List<CompressedPixels>> {

    /** Cuts the tiles out of a bitmap that holds {@code drawn}. */
    public void writeAnswer(WireWriter out, ByteBuffer bitmap, Rect drawn) throws IOException {
        IntBuffer all = bitmap.asIntBuffer();
        int[] argb = new int[0];
        for (Rect area : render.areas()) {
            argb = argb.length < area.area() ? new int[(int) area.area()] : argb;
            Rect inside = area.relativeTo(drawn);
            for (int y = 0; y < area.height(); y++) {
                all.get((inside.y() + y) * drawn.width() + inside.x(), argb, y * area.width(), area.width());
            }
            CompressedPixels tile = CompressedPixels.of(area.width(), area.height(), argb);
            out.bytes(tile.kinds());
            out.bytes(tile.greys());
            out.numbers(tile.colours());
        }
    }

    @Override
    public Command command() {
        return Command.RENDER_TILES;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        render.writeTo(out);
    }

    @Override
    public List<CompressedPixels> readAnswer(WireReader in) throws IOException {
        List<CompressedPixels> tiles = new ArrayList<>();
        for (Rect area : render.areas()) {
            tiles.add(readTile(in, area));
        }
        return tiles;
    }

    /** No length comes over the wire: each follows from the area that was asked for. */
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
