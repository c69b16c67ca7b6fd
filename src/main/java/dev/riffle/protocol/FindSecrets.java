package dev.riffle.protocol;

import static dev.riffle.protocol.Codec.choices;
import static dev.riffle.protocol.Codec.line;
import static dev.riffle.protocol.Codec.record;
import static dev.riffle.protocol.Codec.text;

import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.io.IOException;

/**
 * Asks where a file has some secrets, by reading its objects and not its pages' text. The answer completes "it is", and is
 * empty if it has none.
 *
 * @param outsidePages those that the pages may still show
 * @param everywhere those that no stream or name may have either
 */
public record FindSecrets(Secrets outsidePages, Secrets everywhere) implements Request<String> {
    private static final int LONGEST_ANSWER = 200;

    private static final Codec<Query> QUERY = record(f ->
            new Query(f.get(text(Query.LONGEST), Query::typed), f.get(choices(Query.Option.values()), Query::options)));

    private static final Codec<Secrets> SECRETS = QUERY.list(Secrets.MOST).as(Secrets::new, Secrets::queries);

    public static final Codec<FindSecrets> CODEC = record(
            f -> new FindSecrets(f.get(SECRETS, FindSecrets::outsidePages), f.get(SECRETS, FindSecrets::everywhere)));

    @Override
    public void writeTo(WireWriter out) throws IOException {
        CODEC.write(out, this);
    }

    @Override
    public Codec<String> answer() {
        return line(LONGEST_ANSWER);
    }
}
