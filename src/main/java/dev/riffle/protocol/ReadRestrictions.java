package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.FLAG;
import static dev.riffle.protocol.Codec.choice;
import static dev.riffle.protocol.Codec.record;

import dev.riffle.model.form.Field;
import dev.riffle.model.signature.Allowed;
import java.io.IOException;
import java.util.List;

/**
 * Asks how a file is signed, and what can be appended to it.
 *
 * @param fields those that get new values, which a signer may have locked
 * @param joinsAnother whether its pages are to go into another file
 * @param mayAppend if not, it is not asked whether the file takes updates, which needs every page read
 */
public record ReadRestrictions(List<String> fields, boolean joinsAnother, boolean mayAppend)
        implements Request<ReadRestrictions.Restrictions> {

    public static final Codec<ReadRestrictions> CODEC = record(f -> new ReadRestrictions(
            f.get(FormCodecs.NAME.list(Field.MOST), ReadRestrictions::fields),
            f.get(FLAG, ReadRestrictions::joinsAnother),
            f.get(FLAG, ReadRestrictions::mayAppend)));

    /**
     * What stands in the way of changing a file.
     *
     * @param grantsRights whether it has the kind of signature that only switches features on in old Acrobat Readers
     * @param takesUpdates whether its tables are sound, and it claims no standard that a mark could break
     */
    public record Restrictions(
            boolean signed,
            boolean grantsRights,
            Allowed allowed,
            boolean takesUpdates,
            boolean hasUnlistedBookmarks,
            boolean losesScripts) {}

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<Restrictions> answer() {
        return record(f -> new Restrictions(
                f.get(FLAG, Restrictions::signed),
                f.get(FLAG, Restrictions::grantsRights),
                f.get(choice(Allowed.values()), Restrictions::allowed),
                f.get(FLAG, Restrictions::takesUpdates),
                f.get(FLAG, Restrictions::hasUnlistedBookmarks),
                f.get(FLAG, Restrictions::losesScripts)));
    }
}
