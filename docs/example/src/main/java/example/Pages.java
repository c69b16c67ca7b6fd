package example;

import dev.riffle.control.PdfThumbnails;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;

public class Pages {
    public static void main(String[] arguments) {
        Platform.startup(() -> {
            PdfThumbnails grid = new PdfThumbnails(Path.of(arguments[0]));
            grid.setLayout(PdfThumbnails.Layout.GRID);
            grid.setThumbnailWidth(300);
            Stage stage = new Stage();
            grid.getSelectedPages().subscribe(() -> stage.setTitle("Selected: " + grid.getSelectedPages()));
            stage.setScene(new Scene(grid, 1100, 800));
            stage.show();
        });
    }
}
