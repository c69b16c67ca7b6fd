package dev.riffle.model.edit;

import dev.riffle.model.DocumentInfo;
import dev.riffle.model.Sentences;
import java.util.HashMap;
import java.util.Map;

/**
 * The edits to a file as a whole.
 *
 * @param withoutMetadata whether all that the file has goes
 * @param tags those that are then set. An empty one is removed.
 */
public record FileProperties(boolean withoutMetadata, Map<DocumentInfo.Tag, String> tags, Protection protection) {
    public static final FileProperties AS_THEY_ARE = new FileProperties(false, Map.of(), Protection.AS_IT_IS);
    public static final int LONGEST_TAG = 4000;

    /** Throws {@link IllegalArgumentException}, with a reason for people. */
    public FileProperties {
        tags = Map.copyOf(tags);
        tags.forEach((tag, text) -> {
            if (text.length() > LONGEST_TAG) {
                throw new IllegalArgumentException(
                        tag.title() + " takes at most " + Sentences.count(LONGEST_TAG, "character"));
            }
        });
    }

    public FileProperties with(Protection other) {
        return new FileProperties(withoutMetadata, tags, other);
    }

    /** What a file that says this about itself will say once it is saved. */
    public DocumentInfo applyTo(DocumentInfo info) {
        Map<DocumentInfo.Tag, String> all = new HashMap<>(withoutMetadata ? Map.of() : info.tags());
        all.putAll(tags);
        boolean isKept = protection.change() == Protection.Change.NONE;
        return new DocumentInfo(
                all,
                info.version(),
                isKept ? info.encrypted() : protection.change() == Protection.Change.SET,
                isKept ? info.permissionBits() : -1,
                info.form(),
                info.signatures(),
                info.attachments());
    }
}
