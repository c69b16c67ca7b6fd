package dev.riffle.protocol;

import dev.riffle.model.text.Query;
import dev.riffle.model.text.Secrets;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * Asks where a file has some secrets, by reading its objects and not its pages' text. The answer completes "it is", and is
 * empty if it has none.
 *
 * @param outsidePages those that the pages may still show
 * @param everywhere those that no stream or name may have either
 */
public record FindSecrets(Secrets outsidePages, Secrets everywhere) implements Request<String> {
    private static final int LONGEST_ANSWER = 200;

    public static FindSecrets readFrom(WireReader in) throws IOException {
        return new FindSecrets(readSecrets(in), readSecrets(in));
    }

    public static void writeAnswer(WireWriter out, String place) throws IOException {
        out.text(place, LONGEST_ANSWER);
    }

    @Override
    public Command command() {
        return Command.FIND_SECRETS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        for (Secrets secrets : List.of(outsidePages, everywhere)) {
            out.list(secrets.queries(), query -> {
                out.text(query.typed(), Query.LONGEST);
                out.list(List.copyOf(query.options()), out::choice);
            });
        }
    }

    @Override
    public String readAnswer(WireReader in) throws IOException {
        return in.line(LONGEST_ANSWER);
    }

    private static Secrets readSecrets(WireReader in) throws IOException {
        Query.Option[] options = Query.Option.values();
        return new Secrets(in.list(
                Secrets.MOST,
                () -> new Query(
                        in.text(Query.LONGEST), Set.copyOf(in.list(options.length, () -> in.choice(options))))));
    }
}
