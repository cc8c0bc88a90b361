#include "review/ci/Baseline.h"

#include "base/Language.h"
#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Save.h"
#include "files/Wrapper.h"
#include "json/Document.h"
#include "json/Editor.h"

namespace mw::ci {
namespace {

constexpr const char* baselineKind = "modwright-baseline";

struct BaselineEntry {
    QString root;
    QString file;
    QString rule;
    QString severity;
    QString asset;
    QString pointer;
    QString message;

    static BaselineEntry of(const Listed& listed)
    {
        const Finding& finding = listed.finding;
        return {QDir::cleanPath(listed.root), listed.path,   finding.rule,
                severityId(finding.severity), listed.sharer, finding.location.place.pointer,
                inEnglish(finding.message)};
    }

    static BaselineEntry of(json::Node entry)
    {
        const auto text = [&](std::string_view key) { return entry[key].string().value_or(QString()); };
        return {text("root"),  text("file"),    text("rule"),   text("severity"),
                text("asset"), text("pointer"), text("message")};
    }

    Value toValue() const
    {
        Value::Map members{{"root", root},         {"file", file},   {"rule", rule},
                           {"severity", severity}, {"asset", asset}, {"pointer", pointer},
                           {"message", message}};
        std::erase_if(members, [](const Value::Member& member) { return member.value.text()->isEmpty(); });
        return members;
    }

    QStringList exact() const { return {root, file, rule, severity, asset, pointer, message}; }

    /// Whether it is `other` but for a folder that wraps either, as those of archives do.
    bool isWrapped(BaselineEntry other) const
    {
        const QString otherFile = std::exchange(other.file, file);
        return isSameButForWrapper(file, otherFile) && withoutPlaces() == other.withoutPlaces();
    }

    QStringList withoutPlaces() const
    {
        static const QRegularExpression index(R"((?<=/)\d+(?=/|$))");
        static const QRegularExpression place(
            R"((?<=\bline |\bcolumn |\bnode |\bNode |\w:|[a-z]/)\d+\b|(?<=\w\[)\d+(?=\]))");
        return {root,
                file,
                rule,
                severity,
                asset,
                QString(pointer).remove(index),
                QString(message).remove(place)};
    }
};

/// A mistyped path must fail, whatever was accepted before.
bool isAcceptable(const Listed& listed)
{
    return listed.finding.rule != QLatin1StringView(rules::file::nothingFound.id);
}

Result<> checkBaseline(const QString& name, const json::Document& document)
{
    if (!document.faults().empty())
        return failure(Text::tr("%1 is no baseline: its JSON has a fault on line %2.")
                           .with(name, document.positionOf(document.faults().front().offset).line));
    if (const auto format = document.root()["format"].number(); format > 1)
        return failure(
            Text::tr("%1 has format %2, and this Modwright reads only format %3.").with(name, *format, 1));
    if (!document.root()["kind"].equals(baselineKind) || !document.root()["findings"].isArray())
        return failure(Text::tr("%1 is no baseline that Modwright wrote.").with(name));
    return {};
}

} // namespace

QStringList identityOf(const Listed& listed)
{
    return BaselineEntry::of(listed).withoutPlaces();
}

Result<qsizetype> applyBaseline(const QString& name, const QByteArray& baseline, Listing& listing)
{
    const json::Document document(baseline);
    if (const Result<> sound = checkBaseline(name, document); !sound)
        return failure(sound.error());
    QHash<QStringList, int> exact;
    QHash<QStringList, int> spare;
    QMultiHash<QString, BaselineEntry> byName;
    for (const json::Node node : document.root()["findings"]) {
        const BaselineEntry entry = BaselineEntry::of(node);
        byName.insert(path::nameOf(entry.file), entry);
        ++exact[entry.exact()];
        ++spare[entry.withoutPlaces()];
    }

    // Those that have not moved go first, so that of two alike it is the new one that is reported.
    const qsizetype before = std::ssize(listing.baselined);
    const std::array<std::function<bool(const BaselineEntry&)>, 3> passes{
        [&](const BaselineEntry& entry) {
            return exact[entry.exact()]-- > 0 && spare[entry.withoutPlaces()]-- > 0;
        },
        [&](const BaselineEntry& entry) { return spare[entry.withoutPlaces()]-- > 0; },
        [&](const BaselineEntry& entry) {
            return std::ranges::any_of(
                byName.values(path::nameOf(entry.file)), [&](const BaselineEntry& known) {
                    return known.isWrapped(entry) && spare[known.withoutPlaces()]-- > 0;
                });
        }};
    for (const auto& accepts : passes) {
        std::vector<Listed> rest;
        for (Listed& listed : listing.findings) {
            const bool isKnown = isAcceptable(listed) && accepts(BaselineEntry::of(listed));
            (isKnown ? listing.baselined : rest).push_back(std::move(listed));
        }
        listing.findings = std::move(rest);
    }
    return document.root()["findings"].size() - (std::ssize(listing.baselined) - before);
}

Result<> writeBaseline(const QString& file, const Listing& listing)
{
    std::vector<BaselineEntry> entries;
    for (const std::vector<Listed>* list : {&listing.findings, &listing.baselined}) {
        for (const Listed& listed : *list) {
            if (isAcceptable(listed))
                entries.push_back(BaselineEntry::of(listed));
        }
    }
    std::ranges::sort(entries, std::less(), &BaselineEntry::exact);
    Value::List findings;
    for (const BaselineEntry& entry : entries)
        findings.push_back(entry.toValue());

    QFile present(file);
    const QByteArray old = present.open(QIODevice::ReadOnly) ? present.readAll() : QByteArray();
    if (old.trimmed().isEmpty())
        return saveOutput(
            file, json::newFile(Value::Map{{"format", 1}, {"kind", baselineKind}, {"findings", findings}}));
    return checkBaseline(file, json::Document(old))
        .and_then([&] { return json::edit(old, SetValue{"/findings", findings}); })
        .and_then([&](const QByteArray& bytes) { return saveOutput(file, bytes); });
}

} // namespace mw::ci
