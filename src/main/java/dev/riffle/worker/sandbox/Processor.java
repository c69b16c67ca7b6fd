package dev.riffle.worker.sandbox;

import java.util.HexFormat;
import java.util.Optional;

/** The processors on which an engine can be confined. */
enum Processor {
    X86_64(
            0xC000003E,
            "f30f1efa" // endbr64
                    + "488b5618" // mov rdx, [rsi + 24]
                    + "488b3a" // mov rdi, [rdx]
                    + "31f6" // xor esi, esi
                    + "b8be010000" // mov eax, 446
                    + "0f05" // syscall
                    + "488902" // mov [rdx], rax
                    + "c3"), // ret
    ARM64(
            0xC00000B7,
            "290c40f9" // ldr x9, [x1, 24]
                    + "200140f9" // ldr x0, [x9]
                    + "010080d2" // mov x1, 0
                    + "c83780d2" // mov x8, 446
                    + "010000d4" // svc 0
                    + "200100f9" // str x0, [x9]
                    + "c0035fd6"); // ret

    /** Its {@code AUDIT_ARCH}, by which seccomp tells its calls from those of a 32-bit program. */
    final int audit;

    private final String handler;

    Processor(int audit, String handler) {
        this.audit = audit;
        this.handler = handler;
    }

    static Optional<Processor> ofThisMachine() {
        return switch (System.getProperty("os.name") + " " + System.getProperty("os.arch")) {
            case "Linux amd64" -> Optional.of(X86_64);
            case "Linux aarch64" -> Optional.of(ARM64);
            default -> Optional.empty();
        };
    }

    /**
     * The machine code of this signal handler. It runs on the JVM's own threads too, where no Java can.
     *
     * <pre>{@code
     * void handle(int signal, siginfo_t *info) {
     *     long *slot = info->si_ptr;
     *     *slot = landlock_restrict_self(*slot, 0);
     * }
     * }</pre>
     */
    byte[] restrictingHandler() {
        return HexFormat.of().parseHex(handler);
    }
}
