package dev.riffle.document.render;

import dev.riffle.model.PageId;
import java.util.List;

/**
 * What a status line needs to know.
 *
 * @param stoppable whether Esc has something to stop: a visible render, or one that has run for long
 * @param slowPages the pages whose render has run for long
 * @param stopped how many visible pages are stopped
 * @param stale whether the file has changed and its new version cannot be read
 */
public record Activity(boolean stoppable, List<PageId> slowPages, int stopped, boolean stale) {
    public static final Activity NONE = new Activity(false, List.of(), 0, false);
}
