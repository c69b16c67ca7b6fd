package dev.riffle.pdf.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.ongres.saslprep.SASLprep;
import dev.riffle.model.edit.Protection;
import dev.riffle.pdf.objects.Cos;
import dev.riffle.pdf.objects.Encryption;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.PDEncryption;
import org.apache.pdfbox.pdmodel.encryption.ProtectionPolicy;
import org.apache.pdfbox.pdmodel.encryption.SecurityHandler;
import org.apache.pdfbox.pdmodel.encryption.StandardSecurityHandler;

/**
 * Gives a file a new password, with AES-256, or takes its password away.
 *
 * <p>The standard has a password normalised, which some readers do and others do not. So the user's password is the normalised
 * one, and the owner's is the one as it was typed. PDFBox would normalise both.
 */
final class Passwords {
    private static final int KEY_BYTES = 32;
    private static final int SALT_BYTES = 8;
    private static final int ALL_ALLOWED = -4;
    private static final int LEAST_ROUNDS = 64;

    private final SecureRandom random = new SecureRandom();
    private final byte[] key = randomBytes(KEY_BYTES);
    private final COSDictionary dictionary = new COSDictionary();

    private Passwords() {}

    static void change(Assembly assembly) throws IOException {
        Protection protection = assembly.request().properties().protection();
        if (protection.change() == Protection.Change.NONE) {
            return;
        }
        assembly.trailer().removeItem(COSName.ENCRYPT);
        if (protection.change() == Protection.Change.SET) {
            PDDocument document = assembly.base().document;
            PDEncryption encryption;
            try {
                encryption = new Passwords().encryptionBy(protection.password());
            } catch (GeneralSecurityException missing) {
                throw new IOException("this Java has no AES-256", missing);
            }
            assembly.trailer().setItem(COSName.ID, Encryption.nextIdentifiers(assembly.trailer()));
            assembly.trailer().setItem(COSName.ENCRYPT, encryption);
            document.setEncryptionDictionary(encryption);
            Conformance.dropArchivalAndExchangeClaims(assembly);
            if (document.getVersion() < 2) {
                document.setVersion(1.7f);
                COSDictionary extension =
                        Cos.ensure(Cos.ensure(assembly.catalog(), COSName.EXTENSIONS), COSName.getPDFName("ADBE"));
                extension.setName("BaseVersion", "1.7");
                extension.setInt("ExtensionLevel", Math.max(8, extension.getInt("ExtensionLevel")));
            }
        }
    }

    /** Revision 6 of the standard security handler. */
    private PDEncryption encryptionBy(String password) throws GeneralSecurityException {
        dictionary.setName(COSName.FILTER, "Standard");
        dictionary.setInt(COSName.V, 5);
        dictionary.setInt(COSName.R, 6);
        dictionary.setInt(COSName.LENGTH, 8 * KEY_BYTES);
        dictionary.setInt(COSName.P, ALL_ALLOWED);
        COSDictionary filter = Cos.ensure(Cos.ensure(dictionary, COSName.CF), COSName.STD_CF);
        filter.setItem(COSName.CFM, COSName.AESV3);
        filter.setInt(COSName.LENGTH, KEY_BYTES);
        filter.setName("AuthEvent", "DocOpen");
        dictionary.setItem(COSName.STM_F, COSName.STD_CF);
        dictionary.setItem(COSName.STR_F, COSName.STD_CF);

        byte[] user = putPassword(COSName.U, COSName.UE, new SASLprep().prepareQuery(password), new byte[0]);
        putPassword(COSName.O, COSName.OE, password, user);
        byte[] permissions = ByteBuffer.allocate(16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(ALL_ALLOWED)
                .put("Tadb".getBytes(ISO_8859_1))
                .put(randomBytes(4))
                .array();
        dictionary.setItem(COSName.PERMS, new COSString(encrypted(permissions, key, new byte[16])));

        StandardSecurityHandler handler = new StandardSecurityHandler();
        handler.setEncryptionKey(key);
        PDEncryption encryption = new PDEncryption(dictionary);
        encryption.setSecurityHandler(asHandler(handler));
        return encryption;
    }

    /** Writes the entry that tests a password and the one that it unlocks the key from, and returns the first. */
    @CanIgnoreReturnValue
    private byte[] putPassword(COSName test, COSName lockedKey, String password, byte[] user)
            throws GeneralSecurityException {
        byte[] bytes = password.getBytes(UTF_8);
        byte[] testSalt = randomBytes(SALT_BYTES);
        byte[] keySalt = randomBytes(SALT_BYTES);
        byte[] entry = joined(hashOf(bytes, testSalt, user), testSalt, keySalt);
        dictionary.setItem(test, new COSString(entry));
        dictionary.setItem(lockedKey, new COSString(encrypted(key, hashOf(bytes, keySalt, user), new byte[16])));
        return entry;
    }

    /** Algorithm 2.B of ISO 32000-2. */
    private static byte[] hashOf(byte[] password, byte[] salt, byte[] user) throws GeneralSecurityException {
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(joined(password, salt, user));
        for (int round = 0, last = 0; round < LEAST_ROUNDS || last > round - 32; round++) {
            byte[] repeated =
                    joined(Collections.nCopies(64, joined(password, hash, user)).toArray(byte[][]::new));
            byte[] mixed = encrypted(repeated, Arrays.copyOf(hash, 16), Arrays.copyOfRange(hash, 16, 32));
            int choice = new BigInteger(1, Arrays.copyOf(mixed, 16))
                    .mod(BigInteger.valueOf(3))
                    .intValue();
            hash = MessageDigest.getInstance("SHA-" + (256 + 128 * choice)).digest(mixed);
            last = mixed[mixed.length - 1] & 255;
        }
        return Arrays.copyOf(hash, KEY_BYTES);
    }

    private static byte[] encrypted(byte[] blocks, byte[] key, byte[] start) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/CBC/NoPadding");
        cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(start));
        return cipher.doFinal(blocks);
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }

    /** PDFBox's own handler does not have the type that PDFBox asks for. */
    @SuppressWarnings("unchecked")
    private static SecurityHandler<ProtectionPolicy> asHandler(SecurityHandler<?> handler) {
        return (SecurityHandler<ProtectionPolicy>) handler;
    }

    private byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
