package dev.riffle.document.signature;

import dev.riffle.async.CancelToken;
import dev.riffle.async.Registration;
import dev.riffle.model.Sentences;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.cms.Attribute;
import org.bouncycastle.asn1.cms.AttributeTable;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.SignerInformationStore;
import org.bouncycastle.tsp.TSPAlgorithms;
import org.bouncycastle.tsp.TSPException;
import org.bouncycastle.tsp.TimeStampRequest;
import org.bouncycastle.tsp.TimeStampRequestGenerator;
import org.bouncycastle.tsp.TimeStampResponse;

/** A timestamping authority that the user has named. It is sent only a digest of a signature. */
public record TimestampServer(URI address) {
    /** For a timestamp with its certificates. */
    static final int MOST_BYTES = 16 << 10;

    private static final int PATIENCE_MILLIS = 20_000;

    /** Throws {@link IllegalArgumentException}, with a reason for people, unless it is an address on the web. */
    public static TimestampServer at(String typed) {
        String text = typed.strip();
        try {
            URI address = new URI(text.contains("://") ? text : "http://" + text);
            if (address.getScheme().matches("(?i)https?")
                    && address.getHost() != null
                    && address.getUserInfo() == null) {
                return new TimestampServer(address);
            }
        } catch (URISyntaxException malformed) {
            // It is refused like any other text.
        }
        throw new IllegalArgumentException(
                "a timestamp server needs an address such as http://host/path, without a password");
    }

    /** The signature with a timestamp of itself. It waits for the server. */
    CMSSignedData stamp(CMSSignedData signature, CancelToken token) throws IOException {
        SignerInformation signer = signature.getSignerInfos().iterator().next();
        try {
            TimeStampRequestGenerator generator = new TimeStampRequestGenerator();
            generator.setCertReq(true);
            TimeStampRequest request = generator.generate(
                    TSPAlgorithms.SHA256,
                    MessageDigest.getInstance("SHA-256").digest(signer.getSignature()),
                    new BigInteger(Long.SIZE, new SecureRandom()));
            TimeStampResponse response = new TimeStampResponse(post(request.getEncoded(), token));
            response.validate(request);
            if (response.getTimeStampToken() == null) {
                throw new IOException("it refused: "
                        + Sentences.start(Sentences.oneLine(String.valueOf(response.getStatusString())), 200));
            }
            Attribute stamp = new Attribute(
                    PKCSObjectIdentifiers.id_aa_signatureTimeStampToken,
                    new DERSet(response.getTimeStampToken().toCMSSignedData().toASN1Structure()));
            return CMSSignedData.replaceSigners(
                    signature,
                    new SignerInformationStore(
                            SignerInformation.replaceUnsignedAttributes(signer, new AttributeTable(stamp))));
        } catch (IOException | TSPException | NoSuchAlgorithmException failure) {
            token.throwIfCancelled();
            throw new IOException(
                    "no timestamp came from " + address.getHost() + " (" + reasonOf(failure) + ")", failure);
        }
    }

    private static String reasonOf(Exception failure) {
        return failure instanceof UnknownHostException
                ? "there is no such host"
                : failure instanceof TSPException
                        ? "its answer is no timestamp of this signature"
                        : String.valueOf(failure.getMessage());
    }

    private byte[] post(byte[] query, CancelToken token) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(PATIENCE_MILLIS);
        connection.setReadTimeout(PATIENCE_MILLIS);
        connection.setInstanceFollowRedirects(false);
        connection.setRequestProperty("Content-Type", "application/timestamp-query");
        connection.setDoOutput(true);
        Registration stopping = token.onCancel(why -> connection.disconnect());
        try (stopping) {
            try (OutputStream out = connection.getOutputStream()) {
                out.write(query);
            }
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("it answered with status " + connection.getResponseCode());
            }
            return connection.getInputStream().readNBytes(MOST_BYTES);
        } finally {
            connection.disconnect();
        }
    }
}
