package dev.riffle.pdfium;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The start of a file with some bytes added behind it, as PDFium's {@code FPDF_FILEACCESS}. It must outlive the document that reads it. */
final class UpdatedFile implements AutoCloseable {
    interface GetBlock extends Callback {
        int invoke(@Nullable Pointer parameter, NativeLong position, Pointer buffer, NativeLong size);
    }

    private final FileChannel file;
    private final long length;
    private final byte[] update;
    private final GetBlock getBlock = this::read;
    private final Memory struct = new Memory(24);

    UpdatedFile(String path, long mostBytes, byte[] update) throws IOException {
        this.file = FileChannel.open(Path.of(path));
        this.length = Math.min(file.size(), mostBytes);
        this.update = update;
        struct.clear();
        struct.setNativeLong(0, new NativeLong(length + update.length));
        struct.setPointer(8, CallbackReference.getFunctionPointer(getBlock));
    }

    Pointer struct() {
        return struct;
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException nothingToLose) {
            // It was only read.
        }
    }

    private int read(@Nullable Pointer parameter, NativeLong position, Pointer buffer, NativeLong size) {
        ByteBuffer bytes = buffer.getByteBuffer(0, size.longValue());
        try {
            while (bytes.hasRemaining()) {
                long at = position.longValue() + bytes.position();
                if (at >= length) {
                    bytes.put(update, (int) (at - length), bytes.remaining());
                } else if (file.read(bytes, at) < 0) {
                    return 0;
                }
            }
            return 1;
        } catch (IOException | IndexOutOfBoundsException unreadable) {
            return 0;
        }
    }
}
