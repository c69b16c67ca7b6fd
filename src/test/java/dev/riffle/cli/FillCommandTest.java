package dev.riffle.cli;

import static dev.riffle.testing.ScriptedForm.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.testing.Forms;
import dev.riffle.testing.Programs;
import dev.riffle.testing.Qpdf;
import dev.riffle.testing.Reader;
import dev.riffle.testing.ScriptedForm;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIf(Reader.ARE_PRESENT)
class FillCommandTest extends CommandFixture {
    @Test
    void everyKindIsFilledInAsIfTypedAndListedAgain() throws Exception {
        Path out = folder.resolve("out.pdf");

        assertThat(riffle(
                        "fill",
                        Forms.everyKind("", "").save(folder.resolve("form.pdf")),
                        "--set",
                        "name=a=b",
                        "agree=yes",
                        "size=1",
                        "country=japan",
                        "--set",
                        "days=pl",
                        "days=Peru",
                        "fees=1 200,5",
                        "travel=$34",
                        "--out",
                        out))
                .isEqualTo(new Result(0, "", ""));

        assertThat(Programs.run("pdftotext", out, "-")).contains("a=b", "Japan", "$1,234.50", "246.9");
        assertThat(riffle("info", "--json", out).out().replaceAll("\\s|\"", ""))
                .contains(
                        "{name:agree,type:checkbox,page:1,value:Yes,options:[Yes],readOnly:false",
                        "name:days,type:list,page:1,value:[Poland,Peru]",
                        "name:secret,type:text,page:1,readOnly",
                        "name:total,type:text,page:1,value:1234.5,readOnly:true,required:false,calculated:true,hidden:false}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        nome=x        | it has no field “nome”
        fees=-1       | fees was refused: Enter a number from 0
        travel=much   | travel was refused: Enter a number
        total=1       | total: it is read-only
        code=123456   | code: it takes at most 5 characters
        country=Chile | country: it takes one of “Poland”, “Japan”
        """)
    void aValueThatTheFormCannotTakeWritesNothing(String setting, String reason) throws Exception {
        Result result = riffle(
                "fill",
                Forms.everyKind("", "").save(folder.resolve("form.pdf")),
                "--set",
                setting,
                "--out",
                folder.resolve("out.pdf"));

        assertThat(result.status()).isOne();
        assertThat(result.err()).contains(reason);
        assertThat(folder.resolve("out.pdf")).doesNotExist();
    }

    @Test
    void aTotalThatCouldNotBeCalculatedIsNoSuccessUntilItIsGiven() throws Exception {
        Path form = new ScriptedForm()
                .field("a", "")
                .total("total", "7", "missing('a')")
                .save(folder.resolve("form.pdf"));
        Path out = folder.resolve("out.pdf");

        Result result = riffle("fill", form, "--set", "a=1", "--out", out);
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains("total could not be calculated");
        assertThat(Programs.run("pdftotext", out, "-")).doesNotContain("7");

        assertThat(riffle("fill", form, "--set", "a=1", "total=22", "--flatten", "--out", out)
                        .status())
                .isZero();
        assertThat(Programs.run("pdftotext", out, "-")).contains("22");
    }

    @Test
    void combinedFormsEachCalculateFromTheirOwnFieldsAndFunctions() throws Exception {
        Path twice = folder.resolve("twice.pdf");
        Path all = folder.resolve("all.pdf");
        assertThat(riffle(
                        "combine",
                        claim(1, "/NeedAppearances false"),
                        claim(2, "/NeedAppearances true"),
                        "--out",
                        twice))
                .isEqualTo(new Result(0, "", ""));
        assertThat(riffle("combine", claim(3, ""), twice, "--out", all)).isEqualTo(new Result(0, "", ""));
        Path out = folder.resolve("out.pdf");

        assertThat(riffle("fill", all, "--set", "cost1=100", "file3.cost1=200", "file3.file2.cost1=300", "--out", out))
                .isEqualTo(new Result(0, "", ""));

        assertThat(Programs.run("pdftotext", "-raw", out, "-").replaceAll("\\s+", " "))
                .contains("100 3 103 309 5 ", "200 1 201 201 5 ", "300 2 302 604 5 ");
        assertThat(Qpdf.everythingIn(all)).doesNotContain("/NeedAppearances true");
    }

    @Test
    void theUserIsToldOfAScriptThatCannotBeCarriedOver() throws Exception {
        Path odd =
                new ScriptedForm().total("cost1", "", "getField('cost2') +* 1").save(folder.resolve("odd.pdf"));

        assertThat(riffle("combine", claim(1, ""), odd, "--out", folder.resolve("out.pdf"))
                        .err())
                .contains("some scripts of odd.pdf cannot be carried over");
    }

    private Path claim(int rate, String formEntries) throws IOException {
        return new ScriptedForm()
                .field("cost1", "", on("V", "event.rc = event.target.name == 'cost1'"))
                .total("cost2", "", "event.value = rate")
                .total("sum", "", "AFSimple_Calculate('SUM', 'cost1, cost2')")
                .total("times", "", "event.value = this.times('s' + 'um')")
                .total(
                        "count",
                        "",
                        "event.value = 0; for (var i = 0; i < this.numFields; i++) if (eval('getField(getNth(i))')) event.value++")
                .withFunctions(
                        "var rate = " + rate
                                + "; times = function (name) { return rate * this.getField(name).value; }; getNth = function (i) { return 'sum'; }")
                .withFormEntries(formEntries)
                .save(folder.resolve("claim" + rate + ".pdf"));
    }
}
