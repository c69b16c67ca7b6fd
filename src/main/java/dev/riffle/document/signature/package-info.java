/**
 * A document's digital signatures: having them checked, the certificates that are trusted, and signing with the user's key. A key never leaves
 * this process.
 */
@NullMarked
package dev.riffle.document.signature;

import org.jspecify.annotations.NullMarked;
