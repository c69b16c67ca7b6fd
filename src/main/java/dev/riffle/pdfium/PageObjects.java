package dev.riffle.pdfium;

import static dev.riffle.pdfium.Binding.PDFIUM;

import com.sun.jna.Pointer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Looks through a page's objects, those inside form XObjects included. */
final class PageObjects {
    private static final int IMAGE = 3;
    private static final int FORM = 5;

    private PageObjects() {}

    static boolean hasJpeg2000(Pointer page) {
        return anyImage(page, PageObjects::isJpeg2000);
    }

    private static boolean anyImage(Pointer page, Predicate<Pointer> test) {
        long address = Pointer.nativeValue(page);
        return IntStream.range(0, Direct.FPDFPage_CountObjects(address))
                .anyMatch(at -> anyImageIn(Direct.FPDFPage_GetObject(address, at), test));
    }

    private static boolean anyImageIn(long object, Predicate<Pointer> test) {
        return switch (Direct.FPDFPageObj_GetType(object)) {
            case IMAGE -> test.test(new Pointer(object));
            case FORM ->
                IntStream.range(0, Direct.FPDFFormObj_CountObjects(object))
                        .anyMatch(at -> anyImageIn(Direct.FPDFFormObj_GetObject(object, at), test));
            default -> false;
        };
    }

    private static boolean isJpeg2000(Pointer image) {
        int last = PDFIUM.FPDFImageObj_GetImageFilterCount(image) - 1;
        return Strings.utf8((buffer, length) -> PDFIUM.FPDFImageObj_GetImageFilter(image, last, buffer, length))
                .equals("JPXDecode");
    }
}
