package dev.riffle.app.help;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/** Shows as much of Markdown as the manual uses: headings, paragraphs, lists, tables and code. */
final class MarkdownView extends VBox {
    private final Function<String, Optional<Runnable>> follower;
    private final Map<String, Region> headings = new HashMap<>();

    /** {@code follower} says what a click on a link does, if anything. */
    MarkdownView(Node content, Function<String, Optional<Runnable>> follower) {
        this.follower = follower;
        getStyleClass().add("markdown");
        childrenOf(content).map(this::block).forEach(getChildren()::add);
    }

    /** Where the heading is that an anchor such as "#when-the-file-changes" names, or else 0. */
    double topOf(String anchor) {
        return Optional.ofNullable(headings.get(anchor)).map(Region::getLayoutY).orElse(0.0);
    }

    static String wordsOf(Node node) {
        if (node instanceof org.commonmark.node.Text text) {
            return text.getLiteral();
        }
        return node instanceof Code code
                ? code.getLiteral()
                : node instanceof SoftLineBreak
                        ? " "
                        : childrenOf(node).map(MarkdownView::wordsOf).collect(Collectors.joining());
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            Region title = label(wordsOf(heading), heading.getLevel() == 1 ? "chapter" : "heading");
            headings.put(
                    "#"
                            + wordsOf(heading)
                                    .toLowerCase(Locale.ROOT)
                                    .replace(' ', '-')
                                    .replaceAll("[^\\w-]", ""),
                    title);
            return title;
        }
        if (node instanceof FencedCodeBlock code) {
            return label(code.getLiteral().stripTrailing(), "listing");
        }
        return node instanceof ListBlock list ? list(list) : node instanceof TableBlock ? table(node) : paragraph(node);
    }

    private Region list(ListBlock list) {
        GridPane grid = new GridPane();
        grid.getStyleClass().add("items");
        childrenOf(list).forEach(item -> {
            int row = grid.getRowCount();
            Label sign = new Label(list instanceof OrderedList ? (row + 1) + "." : "•");
            sign.setMinWidth(USE_PREF_SIZE);
            GridPane.setValignment(sign, VPos.TOP);
            grid.addRow(row, sign, new VBox(childrenOf(item).map(this::block).toArray(Region[]::new)));
        });
        return grid;
    }

    /** A column's width goes by its longest cell, but less than in proportion. */
    private Region table(Node table) {
        List<List<Node>> rows = childrenOf(table)
                .flatMap(MarkdownView::childrenOf)
                .map(row -> childrenOf(row).toList())
                .toList();
        GridPane grid = new GridPane();
        grid.getStyleClass().add("cells");
        rows.forEach(row -> grid.addRow(
                grid.getRowCount(), row.stream().map(this::paragraph).toArray(Region[]::new)));
        double[] weights = IntStream.range(0, grid.getColumnCount())
                .mapToDouble(column -> Math.sqrt(rows.stream()
                        .mapToInt(row -> wordsOf(row.get(column)).length() + 1)
                        .max()
                        .orElse(1)))
                .toArray();
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private Region paragraph(Node node) {
        boolean isHeader = node instanceof TableCell cell && cell.isHeader();
        return new TextFlow(childrenOf(node)
                .map(inline -> {
                    Text text = new Text(wordsOf(inline));
                    text.getStyleClass()
                            .addAll(
                                    "words",
                                    inline instanceof Code
                                            ? "code"
                                            : isHeader || inline instanceof StrongEmphasis ? "strong" : "plain");
                    if (inline instanceof Link link) {
                        follower.apply(link.getDestination()).ifPresent(follow -> {
                            text.getStyleClass().add("link");
                            text.setOnMouseClicked(event -> follow.run());
                        });
                    }
                    return text;
                })
                .toArray(Text[]::new));
    }

    private static Region label(String text, String styleClass) {
        Label label = new Label(text);
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }

    private static Stream<Node> childrenOf(Node node) {
        return Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext);
    }
}
