package dev.riffle.engine.wire;

import dev.riffle.model.text.Secrets;
import java.io.IOException;

/** Asks whether a file has any of some secrets outside the content of its pages. */
public record FindSecrets(Secrets secrets) implements Request<Boolean> {
    public static FindSecrets readFrom(WireReader in) throws IOException {
        return new FindSecrets(new Secrets(in.list(Secrets.MOST, () -> in.text(Secrets.LONGEST))));
    }

    @Override
    public Command command() {
        return Command.FIND_SECRETS;
    }

    @Override
    public void writeTo(WireWriter out) throws IOException {
        out.list(secrets.phrases(), phrase -> out.text(phrase, Secrets.LONGEST));
    }

    @Override
    public Boolean readAnswer(WireReader in) throws IOException {
        return in.flag();
    }
}
