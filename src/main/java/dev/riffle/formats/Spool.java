package dev.riffle.formats;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * A temporary file of pieces, such as pictures on their way from one engine to another. Its key is never stored, so nothing
 * of a protected document lies on the disk in the clear. Safe on any thread that may do I/O.
 */
public final class Spool implements AutoCloseable {
    private static final int BLOCK_BYTES = 16;

    private final RandomAccessFile file;
    private final String key;

    private Spool(RandomAccessFile file, String key) {
        this.file = file;
        this.key = key;
    }

    /** Overwrites a file. It is never left empty, since engines are given no empty file. */
    public static Spool create(Path path) throws IOException {
        byte[] key = new byte[BLOCK_BYTES];
        new SecureRandom().nextBytes(key);
        RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw");
        file.setLength(1);
        return new Spool(file, HexFormat.of().formatHex(key));
    }

    public static Spool open(String path, String key) throws IOException {
        return new Spool(new RandomAccessFile(path, "r"), key);
    }

    public String key() {
        return key;
    }

    /** Returns its offset. */
    public synchronized long add(byte[] piece) throws IOException {
        long offset = file.length();
        file.seek(offset);
        file.write(turned(piece, offset));
        return offset;
    }

    public synchronized byte[] read(long offset, int length) throws IOException {
        byte[] piece = new byte[length];
        file.seek(offset);
        file.readFully(piece);
        return turned(piece, offset);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** In counter mode, encrypting and decrypting are the same. Each piece counts from its own offset. */
    private byte[] turned(byte[] piece, long offset) throws IOException {
        try {
            Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(
                    Cipher.ENCRYPT_MODE,
                    new SecretKeySpec(HexFormat.of().parseHex(key), "AES"),
                    new IvParameterSpec(
                            ByteBuffer.allocate(BLOCK_BYTES).putLong(offset).array()));
            return cipher.doFinal(piece);
        } catch (GeneralSecurityException missing) {
            throw new IOException("this Java has no AES", missing);
        }
    }
}
