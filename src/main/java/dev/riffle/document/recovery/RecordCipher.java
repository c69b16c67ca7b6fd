package dev.riffle.document.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** Encrypts a journal's records with a key that is made from the password of the file that they are about. */
final class RecordCipher {
    /**
     * A guess costs more here than with any PDF. More rounds would gain nothing, since the PDF lies beside the journal.
     */
    private static final int ROUNDS = 20_000;

    private static final int KEY_BITS = 256;
    private static final int TAG_BITS = 128;
    private static final int SALT_BYTES = 16;
    private static final int NONCE_BYTES = 12;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final SecretKey key;

    /** The salt is in Base64. */
    RecordCipher(String password, String salt) {
        try {
            PBEKeySpec recipe =
                    new PBEKeySpec(password.toCharArray(), Base64.getDecoder().decode(salt), ROUNDS, KEY_BITS);
            key = new SecretKeySpec(
                    SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                            .generateSecret(recipe)
                            .getEncoded(),
                    "AES");
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every Java has PBKDF2", missing);
        }
    }

    static String newSalt() {
        return Base64.getEncoder().encodeToString(random(SALT_BYTES));
    }

    String encrypt(String text) {
        try {
            byte[] nonce = random(NONCE_BYTES);
            byte[] secret = cipher(Cipher.ENCRYPT_MODE, nonce).doFinal(text.getBytes(UTF_8));
            return Base64.getEncoder()
                    .encodeToString(ByteBuffer.allocate(NONCE_BYTES + secret.length)
                            .put(nonce)
                            .put(secret)
                            .array());
        } catch (GeneralSecurityException missing) {
            throw new IllegalStateException("Every Java has AES", missing);
        }
    }

    /** Empty if it was encrypted with another password. */
    Optional<String> decrypt(String encrypted) {
        try {
            byte[] bytes = Base64.getDecoder().decode(encrypted);
            return Optional.of(new String(
                    cipher(Cipher.DECRYPT_MODE, bytes).doFinal(bytes, NONCE_BYTES, bytes.length - NONCE_BYTES), UTF_8));
        } catch (GeneralSecurityException otherKey) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, byte[] nonce) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce, 0, NONCE_BYTES));
        return cipher;
    }

    private static byte[] random(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
