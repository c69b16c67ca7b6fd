package dev.riffle.model.edit;

import java.util.Optional;

/**
 * What Riffle put on a file's pages in an earlier save.
 *
 * @param stamps the settings that they were numbered with
 * @param stamped the indexes of the pages that have a stamp
 * @param index those of the pages of its index
 */
public record SavedNumbering(Optional<Numbering.Stamps> stamps, Positions stamped, Positions index, int indexLevels) {
    public static final SavedNumbering NONE = new SavedNumbering(Optional.empty(), Positions.of(), Positions.of(), 0);
}
