package dev.riffle.app.tab;

import dev.riffle.app.actions.Action;
import dev.riffle.view.mark.CommentsPane;
import dev.riffle.view.page.PageView;
import dev.riffle.view.sidebar.HitList;
import dev.riffle.view.sidebar.LayersPane;
import dev.riffle.view.sidebar.OutlinePane;
import dev.riffle.view.thumbnail.ThumbnailStrip;
import javafx.scene.Node;

/** Makes the panel of the sidebar that an action names. */
final class SidebarPanels {

    private SidebarPanels() {}

    static Node create(Action panel, DocumentPane pane, DocumentTab.Host host, ContextMenus menus) {
        PageView pageView = pane.pageView();
        return switch (panel) {
            case COMMENTS ->
                CommentsPane.ofAll(
                        pageView, pane.markup(), () -> host.window().commands().run(Action.EXPORT_COMMENTS));
            case REDACTIONS ->
                CommentsPane.ofRedactions(
                        pageView, pane.markup(), () -> host.window().commands().run(Action.APPLY_REDACTIONS));
            case ATTACHMENTS -> new AttachmentsPane(pane, host.window());
            case SIGNATURES -> new SignaturesPane(pane.tab(), host.window());
            case OUTLINE -> new OutlinePane(pageView);
            case HITS -> new HitList(pageView);
            case LAYERS -> new LayersPane(pageView);
            default -> {
                ThumbnailStrip strip = new ThumbnailStrip(pageView);
                strip.setOnContextMenuRequested(event -> menus.onThumbnail(strip, event));
                strip.allowEditing((files, gap) -> host.inserter().insert(pane, files, gap));
                yield strip;
            }
        };
    }
}
