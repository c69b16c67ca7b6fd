/**
 * Riffle and all its libraries as one module, for jlink, which cannot link the automatic modules among them. Classes in
 * a runtime's image have a start-up archive that holds wherever the runtime is moved.
 */
open module dev.riffle {
    requires java.desktop;
    requires java.logging;
    requires jdk.charsets;
    requires jdk.crypto.cryptoki;
    requires jdk.management;
    requires jdk.unsupported;

    uses com.ongres.stringprep.Profile;
    uses org.apache.commons.logging.LogFactory;
    uses org.kordamp.ikonli.IkonHandler;
    uses org.mozilla.javascript.NullabilityDetector;
    uses org.mozilla.javascript.RegExpLoader;
    uses org.mozilla.javascript.config.RhinoPropertiesLoader;
    uses org.mozilla.javascript.xml.XMLLoader;

    provides com.ongres.stringprep.Profile with
            com.ongres.saslprep.SASLprep;
    provides org.kordamp.ikonli.IkonHandler with
            org.kordamp.ikonli.feather.FeatherIkonHandler;
    provides org.mozilla.javascript.RegExpLoader with
            org.mozilla.javascript.regexp.RegExpLoaderImpl;
}
