#include "kits/specs/SpecKit.h"

#include "files/Path.h"
#include "gltf/Editing.h"
#include "kits/specs/Spec.h"
#include "kits/specs/SpecRules.h"

namespace mw::specs {
namespace {

struct Sighting {
    bool namesLocalSchema = false;

    bool operator==(const Sighting&) const = default;
};

Sighting lookForSchema(const Files& files, const QString& file)
{
    constexpr qint64 searchedBytes = 1 << 20;
    const QByteArray start = files.readStart(file, searchedBytes).value_or("");
    const QByteArray text = Encoding(start).decode(start);
    if (!text.contains("$schema"))
        return {};
    // A file stays a spec while it has a syntax error, which then is reported.
    static const QRegularExpression member(R"re("\$schema"\s*:\s*"([^"]*)")re");
    const json::Document document(start.size() < searchedBytes ? start : files.contents(file).value_or(""));
    const QString reference = document.root() ? document.root()["$schema"].string().value_or(QString())
                                              : member.match(QString::fromUtf8(text)).captured(1);
    return {!reference.section('#', 0, 0).isEmpty() && isLocalReference(reference)};
}

class SpecAsset : public Asset {
public:
    SpecAsset(const Mod& mod, const QString& path) : m_spec(mod, path) {}

    Findings findings() const override { return m_spec.findings(); }
    Value::Map facts() const override { return {}; }
    std::vector<FieldGroup> fields() const override { return fieldsOf(m_spec); }
    std::vector<Action> actions(const std::vector<Place>& selection) const override
    {
        return listActionsOf(m_spec, selection);
    }

    Preview preview(const PreviewSettings& /*settings*/) const override
    {
        const Schema* schema = m_spec.schema();
        if (schema == nullptr)
            return {{.notice = Text::tr("The file or its schema cannot be read, so there is no form.")}};
        return {{.notice = Text::tr("A manifest has no picture. Edit it in the Form or Source tab.")},
                {.stats = {{Text::tr("Schema"), Text::verbatim(path::nameOf(schema->file))}},
                 .note = Text::verbatim(schema->title)}};
    }

private:
    Spec m_spec;
};

class SpecKit : public Kit {
public:
    QString id() const override { return "specs"; }
    Text title() const override { return Text::tr("Manifests"); }
    std::vector<const RuleSet*> rules() const override { return {&rules::spec::all}; }

    std::vector<AssetRef> claim(const Mod& mod, const QStringList& unclaimed) const override
    {
        std::vector<AssetRef> assets;
        for (const QString& file : unclaimed) {
            if (path::hasSuffix(file, QLatin1StringView(".json")) &&
                mod.cache->glimpse(mod.files, file, lookForSchema).namesLocalSchema)
                assets.push_back({.kind = "spec", .files = {file}});
        }
        return assets;
    }

    std::shared_ptr<const Asset> read(const Mod& mod, const AssetRef& asset) const override
    {
        return std::make_shared<SpecAsset>(mod, asset.files.first());
    }

    Result<Change> changeFor(const Files& files, const Edits& edits) const override
    {
        return gltf::changeFor(files, edits);
    }
};

} // namespace

const Kit& kit()
{
    static const SpecKit instance;
    return instance;
}

} // namespace mw::specs
