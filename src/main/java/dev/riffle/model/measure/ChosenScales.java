package dev.riffle.model.measure;

import java.util.Map;
import java.util.Optional;

/**
 * The scales that a reader has set in a file.
 *
 * @param pageCount how many pages it had. If that has changed, the positions can no longer be trusted.
 */
public record ChosenScales(Optional<Scale> forAll, int pageCount, Map<Integer, Scale> byPosition) {
    public static final ChosenScales NONE = new ChosenScales(Optional.empty(), 0, Map.of());

    public ChosenScales {
        byPosition = Map.copyOf(byPosition);
    }

    public boolean isEmpty() {
        return forAll.isEmpty() && byPosition.isEmpty();
    }
}
