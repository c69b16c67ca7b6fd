package dev.riffle.app.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.riffle.jobs.BackgroundQueue;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** The manual: the user's pages of the docs, which the build puts among the resources. */
final class ManualPane extends HBox {
    private record Topic(String file, String title, org.commonmark.node.Node content) {
        @Override
        public String toString() {
            return title;
        }
    }

    static final List<String> FILES = List.of(
            "viewer",
            "tabs",
            "search",
            "comparing",
            "drawings",
            "tex",
            "printing",
            "overview",
            "annotations",
            "forms",
            "signatures",
            "scans",
            "bundles",
            "sending",
            "redaction",
            "recovery",
            "command-line",
            "settings",
            "limits",
            "security");

    private final ListView<Topic> topics = new ListView<>();
    private final ScrollPane page = new ScrollPane();
    private @Nullable MarkdownView shown;

    ManualPane(BackgroundQueue background) {
        getStyleClass().add("manual");
        getChildren().addAll(topics, page);
        topics.setAccessibleText("Topics");
        page.setFitToWidth(true);
        setHgrow(page, Priority.ALWAYS);
        page.addEventFilter(KeyEvent.KEY_PRESSED, this::leaf);
        topics.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, now) -> Optional.ofNullable(now).ifPresent(this::show));
        background.run(
                ManualPane::readAll,
                all -> {
                    topics.getItems().setAll(all);
                    topics.getSelectionModel().selectFirst();
                },
                reason -> page.setContent(new Label("The manual could not be read: " + reason + ".")));
    }

    @Override
    public void requestFocus() {
        page.requestFocus();
    }

    /** A scroll pane by itself moves only a few lines for these keys. */
    private void leaf(KeyEvent event) {
        int screens = switch (event.getCode()) {
            case PAGE_DOWN -> 1;
            case PAGE_UP -> -1;
            case SPACE -> event.isShiftDown() ? -1 : 1;
            default -> 0;
        };
        if (screens != 0 && shown != null) {
            double screen = page.getViewportBounds().getHeight();
            double next = page.getVvalue() + screens * 0.9 * screen / Math.max(1, shown.getHeight() - screen);
            page.setVvalue(Math.max(0, Math.min(next, 1)));
            event.consume();
        }
    }

    private void show(Topic topic) {
        shown = new MarkdownView(topic.content(), this::follower);
        page.setContent(shown);
        page.setVvalue(0);
    }

    /** What a click on a link does. Empty for a link that leaves the manual. */
    private Optional<Runnable> follower(String link) {
        String file = link.replaceFirst("#.*", "");
        return topics.getItems().stream()
                .filter(topic -> file.isEmpty()
                        ? topic.equals(topics.getSelectionModel().getSelectedItem())
                        : topic.file().equals(file))
                .findAny()
                .map(topic -> () -> {
                    topics.getSelectionModel().select(topic);
                    page.applyCss();
                    page.layout();
                    MarkdownView view = requireNonNull(shown);
                    page.setVvalue(view.topOf(link.substring(file.length()))
                            / Math.max(1, view.getHeight() - page.getHeight()));
                });
    }

    private static List<Topic> readAll() throws IOException {
        Parser parser =
                Parser.builder().extensions(List.of(TablesExtension.create())).build();
        List<Topic> all = new ArrayList<>();
        for (String name : FILES) {
            try (InputStream in = requireNonNull(ManualPane.class.getResourceAsStream(name + ".md"), name)) {
                org.commonmark.node.Node content = parser.parse(new String(in.readAllBytes(), UTF_8));
                all.add(new Topic(name + ".md", MarkdownView.wordsOf(content.getFirstChild()), content));
            }
        }
        return all;
    }
}
