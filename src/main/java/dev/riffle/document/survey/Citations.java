package dev.riffle.document.survey;

import dev.riffle.document.state.DocumentContext;
import dev.riffle.document.state.DocumentEvent;
import dev.riffle.document.state.Operation;
import dev.riffle.document.text.DocumentText;
import dev.riffle.jobs.EngineWork;
import dev.riffle.model.PageId;
import dev.riffle.model.Pages;
import dev.riffle.model.Target;
import dev.riffle.model.geometry.Area;
import dev.riffle.model.text.Citation;
import dev.riffle.model.text.PageDetails;
import dev.riffle.model.text.PageText;
import dev.riffle.model.text.Referents;
import java.util.List;
import java.util.Optional;

/** Makes links of citations that are only text. All pages are read for that once the reader points at the first. */
public final class Citations {
    /** In characters from its start, within which an entry names its own author. */
    private static final int OWN_NAME = 30;

    private final DocumentContext context;
    private final DocumentText text;
    private final PageSurvey<Referents.OfPage> survey;
    private Optional<Referents> referents = Optional.empty();
    private boolean wasStarted;

    public Citations(DocumentContext context, DocumentText text) {
        this.context = context;
        this.text = text;
        survey = new PageSurvey<>(
                context,
                Operation.Kind.FIND_REFERENTS,
                (source, page) -> {
                    EngineWork<String> reading = text.reading(source, page);
                    return (engine, terms) -> Referents.in(reading.run(engine, terms));
                },
                page -> Referents.OfPage.NONE);
        context.events().on(DocumentEvent.PagesChanged.class, changed -> {
            survey.stop();
            referents = Optional.empty();
            wasStarted = false;
        });
    }

    /** The page's own link at a point, or else that of a citation whose target is certain. {@link DocumentText.DetailsChanged} tells when to ask again. */
    public Optional<PageDetails.Link> linkAt(PageId page, PageDetails details, double x, double y) {
        PageText words = details.text();
        return details.linkAt(x, y)
                .or(() -> Optional.of(words)
                        .filter(any -> words.isOnText(x, y))
                        .flatMap(any -> Citation.at(words.chars(), words.offsetAt(x, y)))
                        .flatMap(citation -> targetOf(citation, page)
                                .flatMap(target -> words.areas(citation.span()).stream()
                                        .findFirst()
                                        .map(area -> new PageDetails.Link(area, target)))));
    }

    /** A caption or an entry is no link to itself. */
    private Optional<Target> targetOf(Citation citation, PageId from) {
        Pages pages = context.contents().pages();
        return referents().flatMap(all -> all.placeOf(citation.key())).flatMap(place -> {
            PageId page = pages.get(place.position()).id();
            return text.details(page)
                    .filter(details -> place.offset() < details.text().bodyLength())
                    .filter(any -> !page.equals(from)
                            || citation.span().start() < place.offset() - 1
                            || citation.span().start() > place.offset() + OWN_NAME)
                    .map(details -> {
                        Area start = details.text().box(place.offset());
                        return details.space()
                                .destination(page, start.left(), Math.max(0, start.top() - citation.roomAbove()));
                    });
        });
    }

    private Optional<Referents> referents() {
        if (!wasStarted) {
            wasStarted = true;
            Pages pages = context.contents().pages();
            survey.take(
                    List.of(context.contents()),
                    () -> {
                        referents = Optional.of(new Referents(pages.stream()
                                .map(page -> survey.answer(page.id()).orElse(Referents.OfPage.NONE))
                                .toList()));
                        context.events().publishSoon(new DocumentText.DetailsChanged());
                    },
                    () -> {});
        }
        return referents;
    }
}
