#include "kits/models/ContractAsset.h"

#include "base/Wording.h"
#include "contract/Draft.h"
#include "contract/Shipped.h"
#include "contract/Views.h"
#include "files/Path.h"
#include "kits/models/Binding.h"
#include "workspace/Origin.h"
#include "json/Editor.h"

namespace mw::models {
namespace {

Field filesField()
{
    return {"files", Text::tr("Files"), FieldType::List,
            Text::tr("The models that it covers, from the mod's root, such as karts/*.glb.")};
}

class ContractAsset : public Asset {
public:
    ContractAsset(const Mod& mod, const AssetRef& asset)
        : m_mod(mod), m_asset(asset), m_contract(readContract(mod, {asset.files.first()}))
    {
        for (const ContractUse& use : asset.contracts) {
            if (!use.tellsFaults)
                m_models += use.model;
        }
    }

    QString title() const override { return m_contract->name; }

    Findings findings() const override
    {
        Findings findings = m_contract->faults;
        // Of a lone file's folder, only the top was searched.
        if (m_models.isEmpty() && m_contract->isUsable && !m_mod.isShallow)
            findings.push_back(
                coversNothing(*m_contract, m_contract->document->locate({m_contract->path, "/files"})));
        findings.append(faultsToldBy(m_mod, m_asset));
        return findings;
    }

    Value::Map facts() const override
    {
        QStringList models;
        for (const QString& model : m_models)
            models += path::relativeTo(m_mod.files.root(), model);
        return {{"models", models}};
    }

    std::vector<FieldGroup> fields() const override
    {
        if (!m_contract->document->root().isObject())
            return {};
        FieldGroup budget{"budget", Text::tr("Budget")};
        for (const contract::Cost& cost : contract::costs())
            budget.fields.push_back(fieldAt(
                {.key = "budget." + cost.id, .label = cost.title, .type = FieldType::Number, .range = {0}},
                "max"));
        const auto corner = [&](const QString& key, const Text& label) {
            return fieldAt(
                {key, label, FieldType::Vector3, Text::tr("Width, height and length."), "m", {0}, 0.1});
        };
        Field origin{"origin", Text::tr("Origin"), FieldType::Choice};
        for (const auto& named : contract::namedOrigins())
            origin.choices.push_back({named.first, Text::verbatim(named.first)});
        FieldGroup general{"contract",
                           Text::tr("Contract"),
                           Text::tr("Its nodes, materials and hints are edited in the Source tab."),
                           {fieldAt({"name", Text::tr("Name")}), fieldAt(filesField())}};

        QStringList ids;
        for (const contract::Feature& feature : contract::features())
            ids += feature.id;
        // A list with severities or hints in it would lose them.
        const FieldValue forbid =
            fieldAt({"forbid", Text::tr("Forbidden"), FieldType::List,
                     Text::tr("Any of %1, or an extension's name.").with(ids.join(", "))});
        if (forbid.value.isNull() || forbid.field.accepts(forbid.value))
            general.fields.push_back(forbid);
        return {general,
                {"size",
                 Text::tr("Size"),
                 {},
                 {corner("size.min", Text::tr("Smallest")), corner("size.max", Text::tr("Largest")),
                  fieldAt(origin, "at")}},
                budget};
    }

    Outline outline() const override
    {
        using Role = OutlineItem::Role;
        constexpr std::array roles{Role::Group, Role::Root, Role::Socket, Role::Collider, Role::Mesh};
        Outline outline;
        for (const contract::NodeClause& clause : m_contract->nodes) {
            const rig::Selector& selector = clause.style.selector;
            outline.push_back({{m_contract->path, clause.pointer},
                               Text::verbatim(selector.name.isEmpty() ? selector.tags.back().value.toDisplay()
                                                                      : selector.name.text()),
                               !clause.max ? Text::tr("%1 or more").with(clause.min)
                               : clause.max == clause.min
                                   ? Text::tr("exactly %1").with(clause.min)
                                   : Text::tr("%1 to %2").with(clause.min, *clause.max),
                               roles[std::size_t(clause.style.role)]});
        }
        return outline;
    }

    std::vector<FieldGroup> fieldsAt(const Place& place) const override
    {
        if (std::ranges::count(m_contract->nodes, place.pointer, &contract::NodeClause::pointer) == 0)
            return {};
        const QString stem = place.pointer.mid(1).replace('/', '.') + '.';
        Field severity{stem + "severity", Text::tr("Severity"), FieldType::Choice};
        severity.choices = {
            {"error", Text::tr("Error")}, {"warning", Text::tr("Warning")}, {"note", Text::tr("Note")}};
        return {{"clause",
                 Text::tr("Clause"),
                 {},
                 {fieldAt({stem + "name", Text::tr("Name")}),
                  fieldAt({.key = stem + "min",
                           .label = Text::tr("At least"),
                           .type = FieldType::Number,
                           .range = {0}}),
                  fieldAt({.key = stem + "max",
                           .label = Text::tr("At most"),
                           .type = FieldType::Number,
                           .range = {0}}),
                  fieldAt(severity), fieldAt({stem + "hint", Text::tr("Hint")})}}};
    }

    std::vector<PreviewOption> previewOptions() const override
    {
        PreviewOption option{"model", Text::tr("Model")};
        for (const QString& model : m_models)
            option.choices.push_back({model, Text::verbatim(path::nameOf(model))});
        return m_models.size() > 1 ? std::vector{option} : std::vector<PreviewOption>();
    }

    Preview preview(const PreviewSettings& settings) const override
    {
        if (m_models.isEmpty())
            return {{.notice = Text::tr("This contract covers no model yet.")}};
        const QString model =
            m_models.contains(settings.value("model")) ? settings.value("model") : m_models.first();
        const rig::Rig rig =
            contract::rigUnder(gltf::Model::cached(*m_mod.cache, m_mod.files, model), {m_contract});
        const contract::Survey survey(rig);
        Preview shown{contract::sceneUnder({m_contract}, rig, survey),
                      contract::cardOf({m_contract}, rig, survey)};
        shown.scene.handles.clear(); // The model's fields are not this asset's.
        shown.card.note = Text::tr("Shown on %1").with(path::nameOf(model));
        return shown;
    }

private:
    /// The key is the path to the value. Where a clause is written as an object, the value is its `member`.
    FieldValue fieldAt(Field field, const QString& member = {}) const
    {
        field.optional = true;
        const QString clause = '/' + QString(field.key).replace('.', '/');
        const QString pointer = !member.isEmpty() && m_contract->document->find(clause).isObject()
                                    ? clause + '/' + member
                                    : clause;
        const Value now = m_contract->document->find(pointer).value();
        return {field,
                now,
                {m_contract->path, pointer},
                [file = m_contract->path, clause, pointer](const Value& value) {
                    return Edits{
                        {file, value.isNull() ? Edit::Step(RemoveValue{clause}) : SetValue{pointer, value}}};
                }};
    }

    Mod m_mod;
    AssetRef m_asset;
    std::shared_ptr<const contract::Contract> m_contract;
    QStringList m_models;
};

Field contractIdField()
{
    return {.key = "id",
            .label = Text::tr("Id"),
            .help = Text::tr("Names the contract and its file, ID.contract.json."),
            .pattern = "[A-Za-z0-9][A-Za-z0-9_-]*",
            .patternInWords = Text::tr("letters, digits, - and _")};
}

Result<Outcome> writeContract(const Mod& mod, const QString& id, const QByteArray& bytes)
{
    const QString file = mod.path(id + contractSuffix);
    if (mod.files.exists(file))
        return failure(Text::tr("%1 already exists. Choose another id.").with(inQuotes(path::nameOf(file))));
    return Outcome{{{file, WriteFile{bytes}}}, {file}};
}

} // namespace

std::shared_ptr<const Asset> readContractAsset(const Mod& mod, const AssetRef& asset)
{
    return std::make_shared<ContractAsset>(mod, asset);
}

Action makeContractAction(const Mod& mod, const QString& model)
{
    static const QRegularExpression others("[^a-z0-9]+");
    static const QRegularExpression ends("^-|-$");
    const QString inMod = path::relativeTo(mod.files.root(), model);
    const QString folder = path::folderOf(inMod);
    const QString id = (folder.isEmpty() ? path::stemOf(inMod) : path::nameOf(folder))
                           .toLower()
                           .replace(others, "-")
                           .remove(ends);
    return {"make-contract",
            Text::tr("Make a contract from this model"),
            Text::tr("Drafts a contract that this model keeps, to hold others of its kind to."),
            {{contractIdField(), id.isEmpty() ? "model" : id},
             {filesField(), QStringList{path::join(folder, "*." + inMod.section('.', -1))}}},
            [mod, model](const Arguments& given) -> Result<Outcome> {
                const auto read = gltf::Model::cached(*mod.cache, mod.files, model);
                if (!read->hasAllGeometry())
                    return failure(Text::tr("%1 cannot be read in full, so it is no pattern for others.")
                                       .with(inQuotes(path::nameOf(model))));
                const QString name = *given["id"].text();
                return writeContract(mod, name,
                                     json::newFile(contract::draftFrom(read, name, given["files"])));
            }};
}

Action newContractAction(const Mod& mod)
{
    Field from{.key = "from",
               .label = Text::tr("Copy of"),
               .type = FieldType::Choice,
               .help = Text::tr("A shipped contract to start from: %1.").with(shippedContracts().join(", ")),
               .optional = true};
    from.choices = verbatimChoices(shippedContracts());
    return {"contract",
            Text::tr("Contract"),
            Text::tr("Write a contract, which states what a game needs of its models"),
            {{contractIdField()}, {filesField(), QStringList{"**/*.glb", "**/*.gltf"}}, {from}},
            [mod](const Arguments& given) {
                const QString id = *given["id"].text();
                const QByteArray start =
                    given["from"].isNull() ? json::newFile(Value::Map{
                                                 {"format", 1},
                                                 {"name", id},
                                                 {"files", Value::List()},
                                                 {"nodes", Value::List()},
                                                 {"forbid", QStringList{"inverted-normals", "stray-meshes"}}})
                                           : contract::contentsOf(shippedContractFile(*given["from"].text()));
                return json::edit(start, SetValue{"/files", given["files"]})
                    .and_then([&](const QByteArray& bytes) { return writeContract(mod, id, bytes); });
            }};
}

} // namespace mw::models
