package dev.riffle.view;

import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Where a node stands in the scene graph. */
public final class Nodes {
    private Nodes() {}

    /** Whether the node, or any node that it lies in, is of the wanted kind. */
    public static boolean isWithin(@Nullable Node node, Predicate<Node> wanted) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(wanted);
    }
}
