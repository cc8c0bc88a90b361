#include "base/Language.h"
#include "files/Sha256.h"
#include "review/html/Sections.h"

namespace mw::html {
namespace {

QString pageResource(const QString& name)
{
    QFile file(":/report/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll()).remove('\r');
}

Html pageHead(const Text& title, const QString& script)
{
    // The browser itself then refuses any other script, and any request.
    const QString policy =
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
        QByteArray::fromHex(sha256(script.toUtf8()).toLatin1()).toBase64() + '\'';
    return tag("head",
               {tag("meta", {}, {{"charset", "utf-8"}}),
                tag("meta", {}, {{"http-equiv", "Content-Security-Policy"}, {"content", policy}}),
                tag("meta", {}, {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}),
                tag("title", {title}), tag("style", {Html::trusted(pageResource("report.css"))})});
}

Html pageFigures(const Review& review)
{
    Html figures;
    for (const overview::Figure& figure : overview::figuresOf(review.overview, review.marks))
        figures += tag("div.tone-" + figure.tone, {tag("dd", {figure.value}), tag("dt", {figure.label})});
    return tag("dl.figures", {figures});
}

/// What the reviewer asks of the author comes first, since the contact sheet may be long.
Section requestsSection(const Review& review)
{
    Section section{"requests", Text::tr("Needs work")};
    Html rows;
    for (const overview::Entry& entry : review.overview.entries) {
        const overview::Mark mark = review.marks.value(entry.asset().id);
        if (mark.standing() != overview::Standing::NeedsWork)
            continue;
        ++section.count;
        rows += tag("li",
                    {tag("div", {tag("b", {tag("bdi", {entry.name})}), tag("code", {entry.asset().id}),
                                 mark.comment.isEmpty() ? Html() : tag("blockquote", {mark.comment})})},
                    {{"data-of", anchorOf(entry.asset().id)}});
    }
    section.body = rows.isEmpty() ? Html() : tag("ul.panel", {rows});
    return section;
}

} // namespace

Result<Against> compareAgainst(const QString& path, const compare::Version& now, const Progress& progress)
{
    const auto older =
        Workspace::open(path, now.workspace.kits(),
                        {.bases = now.workspace.origin().bases(),
                         .trustConfig = now.workspace.origin().isArchive() && now.workspace.trustsConfig(),
                         .contracts = now.workspace.origin().contracts()});
    const auto files = older.and_then([](const auto& opened) { return opened->origin().snapshot(); });
    if (!files)
        return failure(files.error());
    const std::optional<Report> report = (*older)->check(*files, nullptr, progress);
    auto comparison = report ? compare::between({**older, *report}, now, progress) : std::nullopt;
    if (!comparison)
        return failure(Text::tr("Comparing was cancelled."));
    return Against{QFileInfo((*older)->origin().opened()).fileName(), std::move(*comparison)};
}

QByteArray pageOf(const Review& review)
{
    Html links;
    Html sections;
    for (const auto make : {requestsSection, uncheckedSection, changesSection, findingsSection, assetsSection,
                            budgetsSection, unusedSection, waiversSection}) {
        const Section section = make(review);
        if (section.body.isEmpty())
            continue;
        const Html count = tag("b", {describeCount(section.count)});
        links += tag("a", {section.title, count}, {{"href", '#' + section.id}});
        sections += tag("section", {tag("h2", {section.title, count}), section.body}, {{"id", section.id}});
    }
    const QString search = Text::tr("Search findings and assets").toString();
    links += tag("input", {}, {{"type", "search"}, {"placeholder", search}, {"aria-label", search}});

    const overview::Verdict verdict = overview::verdictOf(review.overview, review.marks);
    const QString script = pageResource("report.js");
    const Html header =
        tag("header", {tag("p.eyebrow", {Text::tr("Mod review")}), tag("h1", {review.overview.name}),
                       tag("div.verdict." + verdict.id(),
                           {tag("span.emblem", {}),
                            tag("div", {tag("strong", {verdict.title()}), tag("p", {verdict.reason})})}),
                       pageFigures(review)});
    const Html page = tag(
        "html",
        {pageHead(Text::tr("%1: %2").with(review.overview.name, verdict.title()), script),
         tag("body", {header, tag("nav", {tag("div", {links})}),
                      tag("main", {tag("p.notice.filtered",
                                       {Text::tr("Filters are on, so some findings or assets are left out.")},
                                       {{"hidden", {}}}),
                                   sections}),
                      tag("footer", {Text::tr("Written by Modwright %1.").with(QString(MODWRIGHT_VERSION))}),
                      tag("dialog", {}), tag("script", {Html::trusted(script)})})},
        {{"lang", language::current().replace('_', '-')}});
    return "<!DOCTYPE html>\n" + page.markup().toUtf8() + '\n';
}

} // namespace mw::html
