package dev.riffle.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.DocumentState;
import dev.riffle.testing.Fx;
import dev.riffle.testing.TestPdf;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** What the window does with input that comes while a long file's later pages are being sized. */
class LongOpeningTest extends WindowFixture {
    @Test
    void keysWaitAndThenRunInOrder() throws Exception {
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        whileSizing(() -> Stream.of(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.L, false, !mac, false, mac),
                        new KeyEvent(KeyEvent.KEY_TYPED, "4", "", KeyCode.UNDEFINED, false, false, false, false),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false),
                        new KeyEvent(KeyEvent.KEY_TYPED, "2", "", KeyCode.UNDEFINED, false, false, false, false),
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false))
                .forEach(pageView()::fireEvent));

        onScreen(() -> assertThat(position()).isEqualTo(41));
    }

    @Test
    void noMenuOffersAnEdit() throws Exception {
        CompletableFuture<Integer> windows = new CompletableFuture<>();
        whileSizing(() -> {
            pageView()
                    .fireEvent(new ContextMenuEvent(
                            ContextMenuEvent.CONTEXT_MENU_REQUESTED, 300, 300, 300, 300, false, null));
            windows.complete(Window.getWindows().size());
        });

        assertThat(windows.get()).isEqualTo(1);
    }

    private void whileSizing(Runnable input) throws IOException {
        Path file = new TestPdf().coloured(4500).save(folder.resolve("long.pdf"));
        Fx.run(() -> {
            window.open(List.of(file));
            document().on(DocumentEvent.StateChanged.class, changed -> {
                if (changed.state() instanceof DocumentState.Sizing) {
                    input.run();
                }
            });
        });
    }
}
