package dev.riffle.model.signature;

/** What a signature, or all of a file's, comes to. The worst is first. */
public enum Verdict {
    /** What was signed has been altered, or the certificate was revoked. */
    INVALID,
    UNCHECKED,
    /** What was signed is intact, but nobody whom the user trusts vouches for the signer. */
    UNTRUSTED,
    /** What was added later is allowed, but may cover or replace something that was signed. */
    CHANGED,
    VALID
}
