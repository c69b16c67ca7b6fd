package example;

import dev.riffle.control.PdfView;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

public class Reader {
    public static void main(String[] arguments) {
        Platform.startup(() -> {
            PdfView view = new PdfView(Path.of(arguments[0]));
            Stage stage = new Stage();
            stage.titleProperty().bind(view.pageProperty().asString("Page %d"));
            stage.setScene(new Scene(view, 1100, 800));
            stage.show();
        });
    }
}
