package dev.riffle.protocol;

import dev.riffle.model.form.Field;
import java.io.IOException;
import java.util.List;

/**
 * Asks how a file is signed, and what can be appended to it.
 *
 * @param fields those that get new values, which a signer may have locked
 */
public record ReadRestrictions(List<String> fields) implements Request<ReadRestrictions.Restrictions> {
    /** What the signers allow to be added. Each includes those before it. */
    public enum Allowed {
        NOTHING,
        VALUES,
        MARKS
    }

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
            boolean hasUnlistedBookmarks) {}

    public static ReadRestrictions readFrom(WireReader in) throws IOException {
        return new ReadRestrictions(in.list(Field.MOST, () -> in.text(EditsFormat.LONGEST_NAME)));
    }

    public static void writeAnswer(WireWriter out, Restrictions restrictions) throws IOException {
        out.flag(restrictions.signed());
        out.flag(restrictions.grantsRights());
        out.choice(restrictions.allowed());
        out.flag(restrictions.takesUpdates());
        out.flag(restrictions.hasUnlistedBookmarks());
    }

    @Override
    public Command command() {
        return Command.READ_RESTRICTIONS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.list(fields, name -> out.text(name, EditsFormat.LONGEST_NAME));
    }

    @Override
    public Restrictions readAnswer(WireReader in) throws IOException {
        return new Restrictions(in.flag(), in.flag(), in.choice(Allowed.values()), in.flag(), in.flag());
    }
}
