package dev.riffle.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UntrustedTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///etc/passwd",
                "javascript:alert(1)",
                "smb://host/share",
                "/bin/sh",
                "--help",
                "http:",
                "mailto:-x",
                ""
            })
    void onlyWebAndMailAddressesAreTargets(String address) {
        assertThat(Target.Web.of(address)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "www.example.org/a b|https://www.example.org/a%20b",
                "HTTP://example.org/é?q=100%|HTTP://example.org/%C3%A9?q=100%25",
                "https://example.org/\u202Efdp|https://example.org/%E2%80%AEfdp",
                "mailto:a@example.org?attach=/secret&subject=Hi|mailto:a@example.org?subject=Hi"
            })
    void anAddressIsShownAsItWillBeOpened(String written, String opened) {
        assertThat(Target.Web.of(written).orElseThrow().address()).hasToString(opened);
    }

    @ParameterizedTest
    @CsvSource({
        "../../.bashrc,bashrc",
        "C:\\Windows\\a.dll,a.dll",
        "a\u202Efdp.exe,afdp.exe",
        "con.txt,_con.txt",
        "..,attachment",
        "報告 1.xlsx,報告 1.xlsx"
    })
    void anAttachmentGetsASafeName(String untrusted, String safe) {
        assertThat(SafeNames.of(untrusted)).isEqualTo(safe);
    }
}
