package dev.riffle.async;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The numbers are those of docs/async.md. */
class MailboxRulesTest extends ExecutorFixture {
    private final Mailbox mailbox = new Mailbox(loop);

    @Test
    void rule18EventsRunOneAtATimeInOrderOnTheUiThread() throws Exception {
        within(onAnotherThread(() ->
                IntStream.range(0, 100).allMatch(n -> mailbox.post(() -> log.add(loop.isCurrentThread() ? n : -1)))));

        drain();

        assertThat(log)
                .containsExactlyElementsOf(IntStream.range(0, 100).boxed().toList());
    }

    @Test
    void rule19AReplyDuringASlowChangeOfStateIsDeliveredOnceAfterwardsInOrder() throws Exception {
        var executor = executor(1, 2);
        mailbox.post(() -> {
            log.add("change begins");
            for (String name : List.of("reply 1", "reply 2")) {
                executor.submit(trivial().reply(Delivery.ON_WORKER, outcome -> mailbox.post(() -> log.add(name))));
            }
            within(onAnotherThread(() -> executor.awaitIdle(LONG)));
            log.add("change ends");
        });

        drain();
        drain();

        assertThat(log).containsExactly("change begins", "change ends", "reply 1", "reply 2");
    }

    @Test
    void rule19ANewerViewportReplacesAnOlderOne() throws Exception {
        mailbox.postLatest("viewport", () -> log.add("old"));
        mailbox.post(() -> log.add("reply"));
        mailbox.postLatest("viewport", () -> log.add("new"));

        drain();

        assertThat(log).containsExactly("reply", "new");
    }

    @Test
    void rule20PostingNeverBlocks() throws Exception {
        mailbox.post(() -> log.add(
                within(onAnotherThread(() -> IntStream.range(0, 10_000).allMatch(n -> mailbox.post(() -> {}))))));

        drain();

        assertThat(log).containsExactly(true);
    }

    @Test
    void rule20AnEventForAClosedMailboxIsRefusedAndWhatItCarriesIsFreed() {
        assertThat(mailbox.post(() -> log.add("ran"), () -> log.add("freed the waiting one")))
                .isTrue();

        mailbox.close();

        assertThat(mailbox.post(() -> log.add("ran"), () -> log.add("freed the late one")))
                .isFalse();
        assertThat(log).containsExactly("freed the waiting one", "freed the late one");
    }

    @Test
    void rule21PublishedTypesGrowWithoutBreakingCallers() {
        Map<Class<?>, Set<String>> whatUsersImplement = Map.of(
                Work.class, Set.of("run"),
                Registration.class, Set.of("close"),
                UiLoop.class, Set.of("post", "isCurrentThread", "pumpUntil", "exited"));

        List<Class<?>> published = new com.tngtech.archunit.core.importer.ClassFileImporter()
                        .withImportOption(new com.tngtech.archunit.core.importer.ImportOption.DoNotIncludeTests())
                        .importPackages("dev.riffle.async")
                        .stream()
                        .<Class<?>>map(type -> type.reflect())
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .toList();

        assertThat(published).contains(TaskExecutor.class).allSatisfy(type -> {
            assertThat(type.getSimpleName()).doesNotEndWith("Ex");
            if (type.isInterface() && !type.isSealed()) {
                assertThat(Arrays.stream(type.getMethods())
                                .filter(method -> !method.isDefault())
                                .map(Method::getName))
                        .containsExactlyInAnyOrderElementsOf(whatUsersImplement.get(type));
            } else {
                assertThat(type.isSealed() || Modifier.isFinal(type.getModifiers()))
                        .isTrue();
            }
        });
    }

    /** Runs the events that have been posted so far. */
    private void drain() throws InterruptedException {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        mailbox.post(() -> reached.complete(true));
        loop.pumpUntil(reached);
    }
}
