/** A PDF viewer. Other programs may use its controls and {@link dev.riffle.render.PdfRenderer}; all else is internal. */
module dev.riffle {
    requires transitive javafx.controls;
    requires com.ongres.saslprep;
    requires com.sun.jna;
    requires transitive java.desktop;
    requires java.logging;
    requires java.xml;
    requires jdk.management;
    requires org.apache.fontbox;
    requires org.apache.pdfbox;
    requires org.apache.pdfbox.io;
    requires org.apache.commons.logging;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;
    requires pdfium;
    requires re2j;
    requires static transitive org.jspecify;
    requires static atlantafx.base;
    requires static com.google.errorprone.annotations;
    requires static com.google.gson;
    requires static info.picocli;
    requires static org.bouncycastle.pkix;
    requires static org.bouncycastle.provider;
    requires static org.bouncycastle.util;
    requires static org.commonmark;
    requires static org.commonmark.ext.gfm.tables;
    requires static org.mozilla.rhino;

    exports dev.riffle.control;
    exports dev.riffle.render;

    opens dev.riffle.pdfium to
            com.sun.jna;
}
