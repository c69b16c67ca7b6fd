package dev.riffle.protocol;

/**
 * The first word of a message to an engine. The serial number of the call that it starts, or cancels, comes next. A
 * call then says whether memory is short.
 */
public enum Command {
    CANCEL,
    OPEN,
    DESCRIBE,
    REACH,
    INSPECT,
    RENDER,
    RENDER_TILES,
    ENCODE,
    READ_TEXT,
    READ_DETAILS,
    READ_OUTLINE,
    READ_ATTACHMENT,
    READ_CONFINEMENT,
    HAS_ANNOTATIONS,
    FINGERPRINT,
    READ_HINTS,
    READ_XMP,
    READ_LAYERS,
    LIST_ATTACHMENTS,
    FIND_DESTINATION,
    REPAIR,
    READ_MARKS,
    READ_FORM,
    READ_SCALES,
    READ_RESTRICTIONS,
    RECOGNISE,
    LIST_LANGUAGES,
    FIND_SECRETS,
    FIND_BOXED_TEXT,
    PLAN_BLACKOUT,
    FIND_CARRIERS,
    REDACT,
    APPEND,
    PRINT,
    ASSEMBLE
}
