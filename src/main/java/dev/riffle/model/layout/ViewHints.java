package dev.riffle.model.layout;

import dev.riffle.model.Target;
import java.util.Optional;

/**
 * How a file asks to be shown and printed.
 *
 * @param opening where to start
 * @param rightToLeft whether it is bound on the right
 * @param portfolio whether its attachments are its real content
 */
public record ViewHints(
        Optional<Target.Destination> opening,
        Spread spread,
        boolean rightToLeft,
        boolean portfolio,
        boolean printsAtActualSize,
        boolean hasLayers) {
    public static final ViewHints NONE = new ViewHints(Optional.empty(), Spread.ONE, false, false, false, false);
}
