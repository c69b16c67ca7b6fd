package dev.riffle.protocol;

import dev.riffle.model.signature.SignatureLook;
import java.io.IOException;
import java.time.Instant;

/**
 * Asks for an incremental update with a signature that is still blank. It has {@link #BLANK_RANGE} for its byte range, and zeros for
 * its contents. The owner fills in both.
 *
 * @param signer the name to show
 * @param room how many bytes the contents may take
 */
public record PrepareSignature(Open file, SignatureLook look, String signer, Instant time, int room)
        implements Request<byte[]> {
    /** Each number but the first of the byte range. */
    public static final long BLANK_RANGE = 9_999_999_999_999L;

    private static final int LARGEST_UPDATE_BYTES = 64 << 20;

    private static final Codec<SignatureLook> LOOK = Codec.record(f -> new SignatureLook(
            f.get(FormCodecs.NAME, SignatureLook::field),
            f.get(PageCodecs.INDEX, SignatureLook::position),
            f.get(MarkCodecs.EXACT_AREA.optional(), SignatureLook::area),
            f.get(MarkCodecs.PICTURE, SignatureLook::picture),
            f.get(Codec.text(SignatureLook.LONGEST_REASON), SignatureLook::reason)));

    public static final Codec<PrepareSignature> CODEC = Codec.record(f -> new PrepareSignature(
            f.get(Open.CODEC, PrepareSignature::file),
            f.get(LOOK, PrepareSignature::look),
            f.get(FormCodecs.NAME, PrepareSignature::signer),
            f.get(CheckSignatures.INSTANT, PrepareSignature::time),
            f.get(Codec.COUNT, PrepareSignature::room)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<byte[]> answer() {
        return Codec.blob(LARGEST_UPDATE_BYTES);
    }
}
