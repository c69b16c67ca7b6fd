package dev.riffle.pdf.script;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.RhinoException;
import org.mozilla.javascript.Script;
import org.mozilla.javascript.Scriptable;

/** Runs scripts without Java's classes, and stops one that takes too many steps or too much memory. */
final class Interpreter extends ContextFactory {
    /** About half a second. A script that goes through 5,000 fields takes a tenth of that. */
    private static final long MOST_STEPS = 50_000_000;

    private static final long MOST_NEW_BYTES = 64L << 20;
    private static final int STEPS_BETWEEN_LOOKS = 10_000;
    private static final int DEEPEST_CALL = 1000;
    private static final int MOST_COMPILED = 20_000;

    /** A script cannot catch an error. */
    private static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop(String reason) {
            super(reason);
        }
    }

    private final Map<String, Script> compiled = new HashMap<>();
    private long steps;
    private long bytesAtStart;
    private int depth;
    private boolean hasStopped;

    /** Returns why the script failed, if it did. A script that another one sets off shares its limits. */
    Optional<String> run(String source, Scriptable scope) {
        if (depth++ == 0) {
            steps = 0;
            bytesAtStart = bytesInUse();
        }
        try {
            Context context = Context.getCurrentContext();
            if (compiled.size() > MOST_COMPILED) {
                compiled.clear();
            }
            compiled.computeIfAbsent(source, text -> context.compileString(text, "script", 1, null))
                    .exec(context, scope, scope);
            return Optional.empty();
        } catch (RhinoException thrown) {
            return Optional.of("its script failed (" + thrown.details() + ")");
        } catch (IllegalArgumentException refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        } catch (RuntimeException | StackOverflowError confused) {
            return Optional.of("its script failed");
        } catch (Stop | OutOfMemoryError stop) {
            hasStopped = true;
            return Optional.of(
                    stop instanceof Stop ? String.valueOf(stop.getMessage()) : "its script took too much memory");
        } finally {
            depth--;
        }
    }

    /** Whether a script has been stopped, which may have left much behind in its scope. */
    boolean hasStopped() {
        return hasStopped;
    }

    @Override
    protected Context makeContext() {
        Context context = super.makeContext();
        context.setInterpretedMode(true);
        context.setLanguageVersion(Context.VERSION_ES6);
        context.setClassShutter(anyClass -> false);
        context.setMaximumInterpreterStackDepth(DEEPEST_CALL);
        context.setInstructionObserverThreshold(STEPS_BETWEEN_LOOKS);
        return context;
    }

    @Override
    protected void observeInstructionCount(Context context, int more) {
        steps += more;
        if (steps > MOST_STEPS) {
            throw new Stop("its script did not end");
        }
        if (bytesInUse() - bytesAtStart > 2 * MOST_NEW_BYTES) {
            System.gc();
            if (bytesInUse() - bytesAtStart > MOST_NEW_BYTES) {
                throw new Stop("its script took too much memory");
            }
        }
    }

    private static long bytesInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
