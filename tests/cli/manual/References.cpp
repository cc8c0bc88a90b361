#include "References.h"

#include "base/Language.h"
#include "kits/AllKits.h"
#include "kits/effects/data/FieldTable.h"
#include "support/TestMod.h"

#include <QRegularExpression>

namespace mw::manual {
namespace {

constexpr auto generatedNotice =
    "<!-- Made from the code. To write it again: MODWRIGHT_UPDATE_DOCS=1 ./dev test -R ReferenceTest -->\n";

QString asMarkdown(const Text& text)
{
    static const QRegularExpression markup(R"(([\\`*<|\[]|\b_|_\b))");
    return text.toString().simplified().replace(markup, R"(\\1)");
}

QString asCode(QString text)
{
    return text.isEmpty() ? text : '`' + text.replace('|', "\\|") + '`';
}

QString asSentence(const Text& text)
{
    return text.isEmpty() || text.toString().endsWith('.') ? asMarkdown(text) : asMarkdown(text) + '.';
}

QString tableRow(const QStringList& cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString rulesPage()
{
    QString page = R"(# Rules

Every rule, by family. `modwright rules ID` prints one, and F1 lists them in the window.

- **Severity** is the worst that the rule reports. A [waiver](ci.md#waivers) can change it.
- **Fix** is the best that it offers; some of its findings may have a lesser one, or none. `modwright fix` applies those that
  are *safe*. A *suggested* one guesses or deletes, so it waits for your click or for `fix --suggested`.
)";
    QString family;
    for (const Rule* rule : rulesOf(allKits())) {
        if (const QString own = QString(rule->id).section('.', 0, 0); std::exchange(family, own) != own)
            page += "\n## " + family + "\n\n| Rule | Severity | Fix | What and why |\n|---|---|---|---|\n";
        const std::optional<FixKind> fix = rule->traits.fix;
        page += tableRow({asCode(rule->id), severityId(rule->severity),
                          fix ? (fix == FixKind::Safe ? "safe" : "suggested") : "",
                          "**" + asSentence(rule->summary) + "** " + asMarkdown(rule->explanation)});
    }
    return page;
}

/// What the example assets of one kind declare. A cell on which they differ depends on the asset, and is left
/// out.
class FieldSurvey {
public:
    /// `names` are the mod's own: a choice or a default among them is no part of the declaration.
    void add(const QString& key, const Field& field, const Value& usual, const QSet<QString>& names)
    {
        static const QStringList types{"text", "number", "true or false", "`#RRGGBB`", "choice", "`x,y,z`",
                                       "JSON", "list",   "JSON object",   "file",      "folder"};
        QStringList choices;
        bool areNames = false;
        for (const Choice& choice : field.choices) {
            choices += asCode(choice.id);
            areNames = areNames || names.contains(choice.id);
        }
        const QStringList cells{types.at(int(field.type)),
                                field.unit,
                                choices.isEmpty() || areNames
                                    ? rangeOf(field)
                                    : (field.type == FieldType::Choice ? "" : "such as ") +
                                          choices.join(", "),
                                names.contains(usual.toDisplay()) ? "" : asCode(usual.toDisplay()),
                                asSentence(field.help),
                                asSentence(field.label)};
        if (!m_cells.contains(key)) {
            m_keys += key;
            m_cells[key] = cells;
        }
        for (qsizetype at = 0; at < cells.size(); ++at) {
            if (m_cells[key][at] != cells[at])
                m_cells[key][at].clear();
        }
    }

    QString table() const
    {
        QString table = "\n| Key | Type | Unit | Range | Default | Help |\n|---|---|---|---|---|---|\n";
        for (const QString& key : m_keys) {
            QStringList cells = QStringList{asCode(key)} + m_cells[key];
            const QString label = cells.takeLast();
            if (cells.last().isEmpty())
                cells.last() = label;
            table += tableRow(cells);
        }
        return m_keys.isEmpty() ? QString() : table;
    }

private:
    static QString rangeOf(const Field& field)
    {
        const Range& range = field.range;
        QStringList ends;
        if (std::isfinite(range.min))
            ends += (range.lowEnd == LowEnd::Excluded ? "above " : "from ") + formatNumber(range.min);
        if (std::isfinite(range.max))
            ends += "to " + formatNumber(range.max);
        return ends.isEmpty() ? asMarkdown(field.patternInWords)
                              : ends.join(range.lowEnd == LowEnd::Excluded ? ", up " : " ");
    }

    QStringList m_keys;
    QMap<QString, QStringList> m_cells;
};

/// With placeholders for what a mod numbers or names. A bike's slots are the game's, each with its own help.
QString generalKey(QString key, const QString& kind)
{
    static const QRegularExpression index(R"((?<!stretch)\[\d+\])");
    static const QRegularExpression slot(R"(^sockets\.\w+)");
    key.replace(index, "[n]");
    return kind == "bike" && !key.endsWith(".rotation") ? key : key.replace(slot, "sockets.<slot>");
}

struct KindSurvey {
    FieldSurvey fields;
    QMap<QString, std::pair<QString, FieldSurvey>> actions; ///< By id, each with its introduction.
};

/// By the kit's id, then by kind of asset.
using KitSurveys = QMap<QString, QMap<QString, KindSurvey>>;

void addAction(KindSurvey& kind, const Action& action, const QSet<QString>& names)
{
    auto& [introduction, parameters] = kind.actions[action.id];
    introduction = "**" + asSentence(action.title) + "** " + asSentence(action.help);
    for (const auto& [field, proposed] : action.parameters) {
        const bool isNamedAfterAsset = field.type == FieldType::String || field.type == FieldType::List;
        parameters.add(field.key, field, isNamedAfterAsset ? Value() : proposed, names);
    }
}

/// Breaks up what the examples share by chance, which would otherwise look like a default.
void varyExamples(const test::TestMod& mod)
{
    const QString receipt = "library/packs/village/PROVENANCE.json";
    mod.write(receipt, mod.read(receipt).replace("Modwright examples", "Another").replace("CC0-1.0", "MIT"));
    mod.write("models/needle.glb", mod.read("darts/darts/models/needle-point.glb"));
    // Only a computed value is offered `replace-expression`.
    mod.write("effects/scripts/computed.cs", "datablock ParticleData(A) { sizes[0] = 2 * 3; };\n"
                                             "datablock ParticleData(B) { sizes[1] = 2 * 3; };\n");
}

void surveyExamples(ExampleSet set, KitSurveys& surveys)
{
    const test::TestMod mod;
    const Change examples = examplesOf(allKits(), set);
    for (const FileChange& file : examples.files())
        mod.write(file.path, *file.after);
    if (set == ExampleSet::Sound)
        varyExamples(mod);
    const auto workspace = Workspace::open(mod.path(), allKits(), {}).value();
    const Files files = workspace->origin().snapshot().value();
    const std::vector<AssetRef> assets = workspace->assets(files);
    QSet<QString> names;
    for (const AssetRef& asset : assets)
        names += asset.name;

    for (const AssetRef& asset : assets) {
        const auto content = workspace->read(files, asset);
        for (const OutlineItem& item : content->outline())
            names += item.name.toString();
        KindSurvey& kind = surveys[asset.kit->id()][asset.kind];
        for (const FieldGroup& group : content->fields()) {
            for (const FieldValue& row : group.fields) {
                // A broken asset has rows for its mistakes, and a contract declares a model's extras.
                if (set == ExampleSet::Sound && !row.field.key.startsWith("extras."))
                    kind.fields.add(generalKey(row.field.key, asset.kind), row.field, row.field.fallback,
                                    names);
            }
        }
        for (const Action& action : actionsOf(*workspace, files, asset, *content, {}))
            addAction(kind, action, names);
    }
}

QString fieldsPage(const Kit& kit, const QMap<QString, KindSurvey>& kinds)
{
    QString page = QString(R"(# %1: fields and actions

What `modwright set` and `modwright do` take, and the window's form and **Asset** menu show, in [this kit](%2.md).
A blank range or default depends on the asset, or there is none. For one asset, `modwright info` lists the fields with their
values, and `modwright do` with no action lists the actions with their defaults.
)")
                       .arg(kit.title().toString(), kit.id());
    for (const auto& [kind, survey] : kinds.asKeyValueRange()) {
        page += "\n## " + kind + '\n';
        // A datablock has more to say of each field than a form does.
        page += kind == "datablock" ? QString::fromUtf8(effects::fieldReference()) : survey.fields.table();
        for (const auto& [id, action] : survey.actions.asKeyValueRange())
            page += "\n### do " + id + "\n\n" + action.first.trimmed() + '\n' + action.second.table();
    }
    return page;
}

} // namespace

QMap<QString, QString> referencePages()
{
    const language::English english;
    KitSurveys surveys;
    surveyExamples(ExampleSet::Sound, surveys);
    surveyExamples(ExampleSet::Broken, surveys);
    QMap<QString, QString> pages{{"rules.md", generatedNotice + rulesPage()}};
    for (const Kit* kit : allKits()) {
        if (surveys.contains(kit->id()))
            pages[kit->id() + "-fields.md"] = generatedNotice + fieldsPage(*kit, surveys[kit->id()]);
    }
    return pages;
}

} // namespace mw::manual
