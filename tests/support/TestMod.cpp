#include "support/TestMod.h"

#include "kits/AllKits.h"

#include <QDirIterator>
#include <QTest>

namespace mw::test {
namespace {

struct OpenMod {
    explicit OpenMod(const QString& path, const Workspace::Options& options = {})
        : workspace(Workspace::open(path, allKits(), options).value()),
          files(workspace->origin().snapshot().value())
    {
    }

    Result<AssetRef> asset(const QString& id) const { return chooseAsset(workspace->assets(files), id); }

    QString refusalOf(const Result<Change>& change) const
    {
        const Result<> saved =
            change.and_then([this](const Change& made) { return workspace->origin().save(made); });
        return saved ? QString() : saved.error().toString();
    }

    std::shared_ptr<const Workspace> workspace;
    Files files;
};

/// Keeps the manual's column of fixes true.
void verifyFixesAreListed(const Findings& findings)
{
    static const std::vector<const Rule*> rules = rulesOf(allKits());
    for (const Finding& finding : findings) {
        const auto rule = std::ranges::find_if(
            rules, [&](const Rule* one) { return finding.rule == QLatin1StringView(one->id); });
        if (finding.fix && rule != rules.end() && (*rule)->traits.fix != FixKind::Safe &&
            (*rule)->traits.fix != finding.fix->kind)
            QTest::qFail(qPrintable(finding.rule + " does not declare this fix"), __FILE__, __LINE__);
    }
}

} // namespace

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString listed(const Findings& findings)
{
    verifyFixesAreListed(findings);
    QStringList items;
    for (const Finding& finding : findings) {
        // Most fixtures are bare boxes, which this note is about. ContractTest looks for it by itself.
        if (finding.rule != "model.normals-missing")
            items += severityId(finding.severity) + ' ' + finding.rule;
    }
    items.sort();
    return items.join(", ");
}

Report checkPath(const QString& path, const Workspace::Options& options)
{
    const OpenMod mod(path, options);
    Report report = *mod.workspace->check(mod.files);
    verifyFixesAreListed(report.findings);
    return report;
}

QString TestMod::path(const QString& relative) const
{
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

void TestMod::write(const QString& relative, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(relative)).path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
}

QMap<QString, QByteArray> TestMod::everything() const
{
    QMap<QString, QByteArray> all;
    QDirIterator entries(path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString entry = entries.next();
        all[QDir(path()).relativeFilePath(entry)] = readFile(entry);
    }
    return all;
}

QStringList TestMod::assetIds(const QString& relative) const
{
    const OpenMod mod(path(relative));
    QStringList ids;
    for (const AssetRef& asset : mod.workspace->assets(mod.files))
        ids += asset.id;
    return ids;
}

Value TestMod::facts(const QString& id) const
{
    const OpenMod mod(path());
    const auto asset = mod.asset(id);
    return asset ? mod.workspace->read(mod.files, *asset)->facts() : Value();
}

QString TestMod::set(const QStringList& assignments, const QString& id) const
{
    const OpenMod mod(path());
    return mod.refusalOf(mod.asset(id).and_then([&](const AssetRef& asset) -> Result<Change> {
        const auto content = mod.workspace->read(mod.files, asset);
        Assignments parsed;
        for (const QString& typed : assignments) {
            const QString key = typed.section('=', 0, 0);
            const auto value = findField(content->fields(), key).and_then([&](const FieldValue& field) {
                return field.field.parse(typed.section('=', 1));
            });
            if (!value)
                return failure(value.error());
            parsed.push_back({key, *value});
        }
        return assign(*mod.workspace, mod.files, asset, parsed);
    }));
}

QString TestMod::act(const QString& action, const QStringList& arguments, const QString& id) const
{
    QMap<QString, QString> typed;
    for (const QString& argument : arguments)
        typed[argument.section('=', 0, 0)] = argument.section('=', 1);

    const OpenMod mod(path());
    return mod.refusalOf(mod.asset(id).and_then([&](const AssetRef& asset) -> Result<Change> {
        const auto content = mod.workspace->read(mod.files, asset);
        const std::vector<Action> actions = actionsOf(*mod.workspace, mod.files, asset, *content, {});
        const auto found = std::ranges::find(actions, action, &Action::id);
        if (found == actions.end())
            return failure(Text::verbatim("no such action"));
        return performTyped(*found, typed).and_then([&](const Outcome& outcome) {
            return asset.kit->changeFor(mod.files.within(asset.root), outcome.edits);
        });
    }));
}

void TestMod::fix(FixKind upTo) const
{
    const OpenMod mod(path());
    const Repair repair = fixAll(*mod.workspace, *mod.workspace->check(mod.files),
                                 [upTo](const Finding& finding) { return finding.fix->kind <= upTo; });
    if (const QString refusal = mod.refusalOf(repair.change); !refusal.isEmpty())
        qFatal("%s", qPrintable(refusal));
}

} // namespace mw::test
