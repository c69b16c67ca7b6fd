package dev.riffle.model.edit;

import dev.riffle.model.PageStamp;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.geometry.Rotation;
import java.util.Optional;

/**
 * How a draft's pages are numbered. It goes by their positions, so it stays right when they move.
 *
 * @param relabelled whether they are called 1 to N, whatever their files call them
 */
public record Numbering(boolean relabelled, Optional<Stamps> stamps) {
    public static final Numbering NONE = new Numbering(false, Optional.empty());

    /** A number on each page, padded with zeros to the given digits. */
    public record Stamps(String prefix, int first, int digits, String suffix, PageStamp.Place place, double size) {
        public static final int BATES_DIGITS = 6;
        public static final double USUAL_SIZE = 10;

        private static final int LARGEST_FIRST = 999_999_999;

        /** Throws {@link IllegalArgumentException}, with a reason for people. */
        public Stamps {
            if (Math.max(prefix.length(), suffix.length()) > PageStamp.LONGEST_AFFIX
                    || (prefix + suffix).chars().anyMatch(Character::isISOControl)) {
                throw new IllegalArgumentException(
                        "the text beside a number is one line of at most " + PageStamp.LONGEST_AFFIX + " characters");
            }
            if (first < 0 || first > LARGEST_FIRST) {
                throw new IllegalArgumentException("the first number must be between 0 and " + LARGEST_FIRST);
            }
            if (digits < 1 || digits > PageStamp.MOST_DIGITS) {
                throw new IllegalArgumentException("a number has between 1 and " + PageStamp.MOST_DIGITS + " digits");
            }
            if (!(size >= 4 && size <= 144)) {
                throw new IllegalArgumentException("the size must be between 4 and 144 points");
            }
        }

        /** The settings that a stamp was made with, if it is on the page at this position. */
        public static Stamps giving(PageStamp stamp, int position) {
            return new Stamps(
                    stamp.prefix(),
                    Math.max(stamp.number() - position, stamp.number() == 0 ? 0 : 1),
                    stamp.digits(),
                    stamp.suffix(),
                    stamp.place(),
                    stamp.size());
        }

        public String textAt(int position) {
            return at(position, Area.WHOLE, Rotation.NONE).text();
        }

        /** The stamp of the page at a position, which has the given crop and rotation. */
        public PageStamp at(int position, Area crop, Rotation turn) {
            return new PageStamp(prefix, first + position, digits, suffix, place, size, crop, turn);
        }
    }
}
