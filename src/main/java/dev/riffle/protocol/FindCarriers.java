package dev.riffle.protocol;

import java.io.IOException;
import java.util.List;

/** Asks for the pages that have no mark, but hold a secret, or something that lies beneath a mark on another page. */
public record FindCarriers(List<Redact.Rebuilt> marked, FindSecrets secrets) implements Request<List<Integer>> {
    public static FindCarriers readFrom(WireReader in) throws IOException {
        return new FindCarriers(Redact.readRebuilt(in), FindSecrets.readFrom(in));
    }

    public static void writeAnswer(WireWriter out, List<Integer> indexes) throws IOException {
        out.list(indexes, out::number);
    }

    @Override
    public Command command() {
        return Command.FIND_CARRIERS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        Redact.write(out, marked);
        secrets.writeTo(out);
    }

    @Override
    public List<Integer> readAnswer(WireReader in) throws IOException {
        return in.list(MOST_PAGES, () -> in.number(0, MOST_PAGES - 1));
    }
}
