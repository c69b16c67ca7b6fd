package dev.riffle.pdfium;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.util.function.BooleanSupplier;

/** PDFium's {@code IFSDK_PAUSE}, through which it asks whether to go on. One is enough, as one render runs at a time. */
final class Pause {
    interface NeedToPauseNow extends Callback {
        int invoke(long self);
    }

    private static BooleanSupplier stop = () -> false;

    // JNA holds callbacks weakly.
    private static final NeedToPauseNow CALLBACK = self -> stop.getAsBoolean() ? 1 : 0;
    private static final Memory STRUCT = new Memory(24);

    static {
        STRUCT.clear();
        STRUCT.setInt(0, 1);
        STRUCT.setPointer(8, CallbackReference.getFunctionPointer(CALLBACK));
    }

    private Pause() {}

    static Pointer when(BooleanSupplier condition) {
        stop = condition;
        return STRUCT;
    }
}
