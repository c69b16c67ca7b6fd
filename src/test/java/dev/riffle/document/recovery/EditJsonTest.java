package dev.riffle.document.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import dev.riffle.model.IndexSheet;
import dev.riffle.model.Page;
import dev.riffle.model.PageId;
import dev.riffle.model.PageKey;
import dev.riffle.model.Pages;
import dev.riffle.model.edit.Draft;
import dev.riffle.model.edit.Edit;
import dev.riffle.model.edit.History;
import dev.riffle.model.geometry.PageSize;
import dev.riffle.testing.RandomEdits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EditJsonTest {
    @Test
    void everyKindOfEditIsReadAsItWasWritten() {
        List<Pages> files = IntStream.range(0, 30)
                .mapToObj(file -> new Pages(IntStream.range(0, 5)
                        .mapToObj(index -> new Page(new PageId(file, index), PageSize.LETTER, ""))
                        .toList()))
                .toList();
        RandomEdits edits = new RandomEdits(3, files);
        History history = History.of(Draft.of(5));
        Set<Class<?>> kinds = new HashSet<>();
        Edit index = new Edit.All(List.of(
                new Edit.Insert(99, IndexSheet.MOST_SHEETS, "", "Index", 0),
                new Edit.SetIndex(
                        99,
                        IndexSheet.of(
                                2, List.of(new IndexSheet.Line(1, "“Ł", "B-2", new PageKey(0, 1))), PageSize.LETTER))));
        for (int step = 0; step <= 400; step++) {
            Edit edit = step == 400 ? index : edits.nextOfAnyKind(history.present());
            assertThat(EditJson.parse(
                            JsonParser.parseString(EditJson.format(edit).toString())
                                    .getAsJsonObject()))
                    .isEqualTo(edit);
            history = history.then(edit);
            kinds.add(edit.getClass());
            edit.parts().forEach(part -> kinds.add(part.getClass()));
        }
        assertThat(kinds).containsExactlyInAnyOrder(Edit.class.getPermittedSubclasses());
    }

    @Test
    void anEditOfALaterReleaseIsRefused() {
        assertThatThrownBy(() -> EditJson.parse(JsonParser.parseString("{'kind':'staple','source':1,'pages':1,'gap':0}")
                        .getAsJsonObject()))
                .hasMessageContaining("staple");
    }
}
