package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.app.actions.Action;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class PreferencesTest extends WindowFixture {
    @Test
    void aKeyThatWasChangedIsTakenFromItsOwnerAndLastsUntilItIsReset() throws Exception {
        open(new TestPdf().coloured(3));
        showKeyOf("Next page");

        robot.push(KeyCode.SPACE);
        onScreen(() -> assertThat(texts()).anyMatch(text -> text.startsWith("Space needs Ctrl or Alt")));
        robot.push(KeyCode.F1);
        onScreen(() -> assertThat(texts()).contains("F1 was taken from “Keyboard shortcuts”."));
        restart();
        awaitRest();
        robot.push(KeyCode.N).push(KeyCode.F1);

        onScreen(() -> assertThat(position()).isEqualTo(1));
        showKeyOf("Next page");
        press("Reset all");
        onScreen(() -> assertThat(List.of(Action.NEXT_PAGE.keyText(), Action.KEYS.keyText()))
                .containsExactly("N", "F1"));
    }

    @Test
    void anOptionTakesEffectAtOnceUnlessItIsRefused() {
        robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
        press("Trim margins");
        List<Node> fields = Fx.get(() -> List.copyOf(find(".preferences .form").lookupAll(".text-field")));

        Fx.run(() -> fields.forEach(field -> ((TextField) field).setText("sh -c %f")));

        onScreen(() -> {
            assertThat(window.context().options().trimMargins.get()).isTrue();
            assertThat(window.context().options().markStyles.author()).isEqualTo("sh -c %f");
            assertThat(preferences.get("editor")).isEmpty();
            assertThat(texts()).anyMatch(text -> text.startsWith("Not saved: a shell could"));
        });
    }

    private void showKeyOf(String command) {
        robot.push(KeyCode.SHORTCUT, KeyCode.COMMA);
        press("Keyboard shortcuts");
        Fx.run(() -> ((TextField) find(".key-editor .text-field")).setText(command.toLowerCase(Locale.ROOT)));
        press(command);
    }
}
