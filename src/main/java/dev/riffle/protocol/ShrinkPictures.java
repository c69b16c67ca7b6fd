package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.PageId;
import dev.riffle.model.Quality;
import dev.riffle.model.geometry.PageSize;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;

/** Asks for a page's larger pictures, each reduced and encoded again where that makes it smaller. */
public record ShrinkPictures(PageId page, PageSize size, Quality quality)
        implements Request<List<ShrinkPictures.Smaller>> {
    public enum Coding {
        /** The picture is best as it is. */
        UNCHANGED,
        GREY_JPEG,
        COLOUR_JPEG,
        /** CCITT Group 4. */
        FAX
    }

    public record Coded(Coding coding, int width, int height) {
        public static final Coded UNCHANGED = new Coded(Coding.UNCHANGED, 0, 0);

        /** Where pages show one picture at several sizes, the finest must win. */
        public boolean isFinerThan(Coded other) {
            if (coding == other.coding || (isJpeg() && other.isJpeg())) {
                return width > other.width;
            }
            return coding == Coding.UNCHANGED || other.coding == Coding.FAX;
        }

        private boolean isJpeg() {
            return coding == Coding.GREY_JPEG || coding == Coding.COLOUR_JPEG;
        }
    }

    /** The key is that of the picture which it replaces: see {@link #keyOf}. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Smaller(String key, Coded coded, byte[] bytes) {}

    private static final int MOST_PICTURES = 4096;
    private static final int LARGEST = 100 << 20;
    static final Codec<String> KEY = Codec.text(80);
    static final Codec<Coded> CODED = record(f -> new Coded(
            f.get(Codec.choice(Coding.values()), Coded::coding),
            f.get(Codec.COUNT, Coded::width),
            f.get(Codec.COUNT, Coded::height)));

    public static final Codec<ShrinkPictures> CODEC = record(f -> new ShrinkPictures(
            f.get(PageCodecs.PAGE, ShrinkPictures::page),
            f.get(PageCodecs.SIZE, ShrinkPictures::size),
            f.get(Codec.choice(Quality.values()), ShrinkPictures::quality)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<List<ShrinkPictures.Smaller>> answer() {
        return Codec.<Smaller>record(f -> new Smaller(
                        f.get(KEY, Smaller::key),
                        f.get(CODED, Smaller::coded),
                        f.get(Codec.blob(LARGEST), Smaller::bytes)))
                .list(MOST_PICTURES);
    }

    /** PDFium does not tell which object a picture is, so the writer finds it by its stored bytes. */
    public static String keyOf(int width, int height, ByteBuffer stored) {
        int length = stored.remaining();
        CRC32 checksum = new CRC32();
        checksum.update(stored);
        return width + " " + height + " " + length + " " + checksum.getValue();
    }
}
