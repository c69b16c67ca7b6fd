package dev.riffle.async;

/** A callback or a timer that can be taken back. Closing it twice, or after it has fired, does nothing. */
public interface Registration extends AutoCloseable {
    Registration NONE = () -> {};

    @Override
    void close();

    /** One registration that stands for this and another. */
    default Registration and(Registration other) {
        return () -> {
            close();
            other.close();
        };
    }
}
