package dev.riffle.model.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AFNumber_Format(2, 0, 0, 0, "$", true);          | 1200.5         | $1,200.50
        AFNumber_Format(2, 0, 0, 0, "$", true);          | $ 1,200.505    | $1,200.51
        AFNumber_Format(2, 0, 0, 0, "$", true);          | 1 200,5        | $1,200.50
        AFNumber_Format(2, 0, 0, 0, "$", true);          | 1,200          | $1,200.00
        AFNumber_Format(2, 0, 0, 0, "$", true);          | −.5            | -$0.50
        AFNumber_Format(2, 0, 0, 0, "", true);           | 12.-           | 12.00
        AFNumber_Format(2, 0, 0, 0, "", true);           | 12-            | -12.00
        AFNumber_Format(2, 2, 0, 0, "", true);           | 1.200,-        | 1.200,00
        AFNumber_Format(2, 2, 0, 0, "", true);           | –1.200,–       | -1.200,00
        AFNumber_Format(0, 1, 2, 0, "", false)           | (１２３４)     | (1234)
        AFNumber_Format(2, 2, 0, 0, " \\u20ac", false); | 1.200          | 1.200,00 €
        AFNumber_Format(2, 2, 0, 0, " zł", false);       | 1,200 zł       | 1,20 zł
        AFNumber_Format(3, 2, 0, 0, "", false);          | 1,659          | 1,659
        AFNumber_Keystroke(1, 4, 0, 0, "", false);       | 1,234,567.89   | 1'234'567.9
        /* made by a tool */ AFPercent_Format(1, 0)      | 0.155          | 15.5%
        AFPercent_Format(0, 0)                           | 15 %           | 15%
        AFDate_FormatEx("dd.mm.yyyy");                   | 5/3/27         | 05.03.2027
        AFDate_FormatEx("dd.mm.yyyy");                   | 2027-03-05     | 05.03.2027
        AFDate_FormatEx("mm/dd/yyyy");                   | 5th March 1987 | 03/05/1987
        AFDate_FormatEx("mm/dd/yyyy");                   | 03051987       | 03/05/1987
        AFDate_FormatEx("yyyy-mm-dd");                   | 2 Jan 27       | 2027-01-02
        AFDate_FormatEx("yyyy-mm-dd");                   | Jan 2, 2027    | 2027-01-02
        AFDate_FormatEx("yyyy-mm-dd");                   | 20270102       | 2027-01-02
        AFDate_FormatEx("mm/dd/yy");                     | 1/2/1945       | 01/02/1945
        AFDate_FormatEx("mm/dd/yy");                     | 1/2/1985       | 01/02/85
        AFDate_FormatEx("dddd, mmm d, yyyy");            | 1/1/2027       | Friday, Jan 1, 2027
        AFDate_Format(12)                                | 3/5/27 2:30pm  | 3/5/27 2:30 pm
        AFTime_Format(0)                                 | 2:30 p.m.      | 14:30
        AFSpecial_Format(2)                              | 555.010.0199   | (555) 010-0199
        AFSpecial_Format(2)                              | 0100199        | 010-0199
        AFSpecial_KeystrokeEx("AA-999")                  | ab 123         | ab-123
        event.value = util.printf("%d", event.value)     | any text       | any text
        """)
    void whatPeopleTypeIsShownAsTheFormAsks(String script, String typed, String shown) {
        Format format = Format.of(script, "");

        String value = format.read(typed);

        assertThat(format.show(value)).isEqualTo(shown);
        assertThat(format.read(format.forTyping(value))).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        AFNumber_Format(2, 0, 0, 0, "", true)  | twelve    | Enter a number
        AFNumber_Format(2, 0, 0, 0, "", true)  | 1.2.3     | Enter a number
        AFNumber_Format(2, 0, 0, 0, "", true)  | 12 50     | Enter a number
        AFNumber_Format(2, 0, 0, 0, "$", true) | 5 €       | Enter an amount in $
        AFPercent_Format(0, 0)                 | 15        | Enter a percentage with its sign, such as 15%
        AFDate_FormatEx("mm/dd/yyyy")          | 2/30/2027 | Enter a date such as 11/23/2026
        AFDate_FormatEx("mm/dd/yyyy")          | soon      | Enter a date such as 11/23/2026
        AFDate_FormatEx("mm/dd/yyyy")          | 2/3       | Enter a date such as 11/23/2026
        AFDate_FormatEx("mm/dd/yyyy")          | 1/2/49    | Enter a date such as 11/23/2026
        AFDate_FormatEx("mm/yyyy")             | 5 Mai 27  | Enter a date such as 11/2026
        AFDate_FormatEx("yyyy-mm-dd")          | 2/1/27    | Enter a date such as 2026-11-23
        AFTime_Format(0)                       | 25:00     | Enter a time such as 14:30
        AFSpecial_Format(0)                    | 1234      | Enter 5 digits
        """)
    void whatCouldOnlyBeGuessedIsRefused(String script, String typed, String reason) {
        assertThatThrownBy(() -> Format.of(script, "").read(typed))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessage(reason);
    }
}
