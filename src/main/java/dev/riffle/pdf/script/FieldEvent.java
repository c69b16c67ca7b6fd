package dev.riffle.pdf.script;

import org.mozilla.javascript.Context;

/** The {@code event} of one script of one field. */
final class FieldEvent {
    private final Members members;
    private final String target;
    private boolean isRead;

    /** The source is the field that the user has changed, if there is one. */
    FieldEvent(FormScope scope, String kind, String target, String source, String value) {
        this.target = target;
        members = Members.in(scope.global());
        members.put("type", "Field");
        members.put("name", kind);
        members.put("target", scope.fieldNamed(target));
        members.put("targetName", target);
        members.put("source", source.isEmpty() ? null : scope.fieldNamed(source));
        members.put("value", value);
        members.put("rc", true);
        members.put("commitKey", 1);
        members.put("modifier", false);
        members.put("shift", false);
        members.put("fieldFull", false);
        setChange("", "");
        members.put("willCommit", true);
    }

    Object object() {
        return members.object();
    }

    String target() {
        return target;
    }

    String value() {
        return Arguments.textOf(members.get("value"));
    }

    void setValue(String value) {
        members.put("value", value);
    }

    /** Takes a value that a standard helper has made of what was typed. */
    void setRead(String value) {
        setValue(value);
        isRead = true;
    }

    boolean isRead() {
        return isRead;
    }

    /** Makes it the event of a key that adds to the end of the value, or of an option that is chosen. */
    void setChange(String change, String export) {
        members.put("change", change);
        members.put("changeEx", export);
        members.put("willCommit", false);
        members.put("selStart", value().length());
        members.put("selEnd", value().length());
    }

    boolean willCommit() {
        return Context.toBoolean(members.get("willCommit"));
    }

    /** The value with the change in place of what is selected. */
    String merged() {
        String value = value();
        int start = offset("selStart", 0, value.length());
        return willCommit()
                ? value
                : value.substring(0, start)
                        + Arguments.textOf(members.get("change"))
                        + value.substring(offset("selEnd", start, value.length()));
    }

    boolean isAccepted() {
        return Context.toBoolean(members.get("rc"));
    }

    void refuse() {
        members.put("rc", false);
    }

    private int offset(String name, int least, int most) {
        return Math.max(least, Math.min((int) Context.toNumber(members.get(name)), most));
    }
}
