#include "review/compare/Renames.h"

#include "files/Sha256.h"

#include <QRegularExpression>

namespace mw::compare {
namespace {

/// Its file's hash or, where it has a name of its own, its facts and fields without that name.
QString namelessPrintOf(const AssetRef& asset, const Side& side)
{
    if (isNamedByPath(asset, side.workspace().origin()))
        return sha256(side.contents(side.nameOf(asset.files.first())).value_or(""));
    const auto content = side.workspace().read(side.report().files, asset);
    Value::Map all = content->facts();
    for (const FieldGroup& group : content->fields()) {
        for (const FieldValue& field : group.fields)
            all.push_back({field.field.key, field.value});
    }
    const auto word = [](const QString& name) { return "\\b" + QRegularExpression::escape(name) + "\\b"; };
    const QRegularExpression names(word(asset.name) + '|' + word(asset.name.section('/', -1)));
    return side.unwrapped(Value(all).toJson()).remove(names);
}

} // namespace

void noteRenames(std::vector<AssetChange>& changes, const Side& before, const Side& after)
{
    QSet<QString> goneKinds;
    QSet<QString> newKinds;
    for (const AssetChange& change : changes) {
        if (change.kind == Kind::Removed)
            goneKinds += change.before->kind;
        if (change.kind == Kind::Added)
            newKinds += change.after->kind;
    }
    const QSet<QString> kinds = goneKinds & newKinds;

    struct Alike {
        std::vector<AssetChange*> removed;
        std::vector<AssetChange*> added;
    };
    std::map<std::pair<QString, QString>, Alike> byContent;
    for (AssetChange& change : changes) {
        const bool isAdded = change.kind == Kind::Added;
        const AssetRef& asset = isAdded ? *change.after : *change.before;
        if (change.kind == Kind::Modified || !kinds.contains(asset.kind))
            continue;
        Alike& alike = byContent[{asset.kind, namelessPrintOf(asset, isAdded ? after : before)}];
        (isAdded ? alike.added : alike.removed).push_back(&change);
    }
    for (const auto& [content, alike] : byContent) {
        if (alike.removed.size() != 1 || alike.added.size() != 1)
            continue;
        AssetChange& was = *alike.removed.front();
        AssetChange& is = *alike.added.front();
        const Place place{is.after->files.first(), is.after->pointer};
        was.details.push_back({"renamed", was.id, is.id, Text::tr("it is now %1").with(is.id)});
        is.details.push_back({"renamed", was.id, is.id, Text::tr("it was %1").with(was.id), place});
    }
}

} // namespace mw::compare
