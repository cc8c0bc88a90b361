#include "kits/darts/assets/DartAsset.h"

#include "base/Fixes.h"
#include "base/Spelling.h"
#include "files/FileRules.h"
#include "files/Path.h"
#include "files/Sha256.h"
#include "kits/darts/assembly/Prints.h"
#include "kits/darts/assets/Creators.h"
#include "kits/darts/checks/Checks.h"
#include "json/JsonRules.h"

namespace mw::darts {
namespace {

constexpr int newestDartFormat = 1;

QString pointerTo(const QString& key)
{
    return '/' + QString(key).replace('.', '/');
}

class SavedDart : public DartAsset {
public:
    SavedDart(const Stock& stock, QString path)
        : DartAsset(stock), m_path(std::move(path)),
          m_bytes(readOrReport(stock.mod.files, m_path, {{m_path}}, m_unreadable).value_or(QByteArray())),
          m_document(m_bytes)
    {
    }

    bool storesBuild() const override { return true; }
    QString title() const override { return root()["name"].string().value_or(QString()); }

    Findings findings() const override
    {
        if (!m_unreadable.empty())
            return m_unreadable;
        Findings findings = json::check(m_document, m_path);
        if (isNewer())
            findings.add(
                rules::file::newerFormat, locate("format"),
                Text::tr("%1 has format %2, and this Modwright reads only format %3.")
                    .with(path::nameOf(m_path), *m_document.root()["format"].number(), newestDartFormat),
                Text::tr("Update Modwright."));
        else if (m_document.root() && !root())
            findings.add(rules::dart::savedDart, m_document.locate({m_path}),
                         Text::tr("A saved dart must be a JSON object."));
        if (root())
            checkBuild(findings);
        return findings;
    }

    Value::Map facts() const override
    {
        if (!root())
            return {};
        const Assembly assembly = ownAssembly();
        Value::Map facts{{"triangles", assembly.triangles()},
                         {"min", roundedVector(assembly.bounds().min, 4)},
                         {"max", roundedVector(assembly.bounds().max, 4)},
                         {"sha256", sha256(m_bytes)}};
        std::ranges::move(assembly.toValue(), std::back_inserter(facts));
        return facts;
    }

    std::vector<FieldGroup> fields() const override
    {
        if (!root())
            return {};
        const Field name{.key = "name",
                         .label = Text::tr("Name"),
                         .help = Text::tr("For the list of assets."),
                         .optional = true};
        std::vector<FieldGroup> groups{
            {"dart",
             Text::tr("Dart"),
             Text::tr("A saved dart is Modwright's own. The game does not read it."),
             {bind(name), bind(sportField())}}};
        for (const Kind kind : allKinds) {
            FieldGroup& group = groups.emplace_back(FieldGroup{idOf(kind), titleOf(kind)});
            for (const Field& field : slotFields(stock(), kind))
                group.fields.push_back(bind(field));
        }
        return groups;
    }

    std::vector<Action> actions(const std::vector<Place>& /*selection*/) const override
    {
        if (!root())
            return {};
        const Field image{.key = "image",
                          .label = Text::tr("Image"),
                          .type = FieldType::File,
                          .help = Text::tr("Its left edge goes along the spine, and its top at the front."),
                          .pattern = "*.png *.jpg *.jpeg"};
        return {saveDartAction(),
                {"use-print",
                 Text::tr("Print an image on the flight"),
                 Text::tr("Copies a picture into the mod, and draws it in the flight's uv square."),
                 {{image}},
                 [this](const Arguments& given) { return usePrint(given["image"].toDisplay()); }}};
    }

    Preview preview(const PreviewSettings& settings) const override
    {
        return root() ? DartAsset::preview(settings) : Preview{{.notice = findings().front().message}};
    }

protected:
    Place placeOf(Kind kind) const override { return {m_path, '/' + idOf(kind)}; }

    Choices ownChoices() const override
    {
        Choices choices;
        for (const Field& field : root() ? buildFields(stock()) : std::vector<Field>())
            choices[field.key] = m_document.find(pointerTo(field.key)).value();
        return choices;
    }

private:
    bool isNewer() const { return m_document.root()["format"].number() > newestDartFormat; }
    json::Node root() const
    {
        return m_document.root().isObject() && !isNewer() ? m_document.root() : json::Node();
    }
    Location locate(const QString& key) const { return m_document.locate({m_path, pointerTo(key)}); }

    FieldValue bind(const Field& field) const
    {
        const QString pointer = pointerTo(field.key);
        return {field,
                m_document.find(pointer).value(),
                {m_path, pointer},
                [this, pointer, key = field.key](const Value& value) -> Result<Edits> {
                    if (key.endsWith(".part") && !value.isNull()) {
                        if (const auto part =
                                findPart(stock(), *kindOf(key.section('.', 0, 0)), *value.text());
                            !part)
                            return failure(part.error());
                    }
                    return Edits{{m_path, setOrRemove(pointer, value)}};
                }};
    }

    void checkBuild(Findings& findings) const
    {
        const Choices chosen = ownChoices();
        for (const Field& field : buildFields(stock())) {
            if (const auto checked = field.checked(chosen[field.key]); !checked)
                findings.add(rules::dart::savedDart, locate(field.key), checked.error());
        }
        const Assembly assembly = ownAssembly();
        for (const Placed& part : assembly.parts) {
            if (const json::Node slot = root().member(idOf(part.kind)); slot && !slot.isObject())
                findings.add(
                    rules::dart::savedDart, locate(idOf(part.kind)),
                    Text::tr("%1 must be an object, such as {\"part\": \"…\"}.").with(idOf(part.kind)));
            if (const QString& id = assembly.build.slots[part.kind].part;
                !id.isEmpty() && part.record == nullptr)
                reportPart(findings, part.kind, id);
            if (!part.collapse().isEmpty())
                findings.add(rules::dart::stretchCollapses, locate(keyOf(part.kind, "length")),
                             part.collapse(), Text::tr("Ask for a longer part, or widen its span."));
        }
        if (const QString& image = assembly.build.print.image; !image.isEmpty()) {
            if (const auto print = printImage(stock().mod, image); !print)
                findings.add(rules::dart::savedDart, locate("flight.image"), print.error());
        }
        if (!assembly.overLimits().isEmpty())
            findings.add(rules::dart::sportLimit, locate("limits"), assembly.overLimits());
    }

    void reportPart(Findings& findings, Kind kind, const QString& id) const
    {
        const Catalog& catalog = *stock().catalog;
        const QString key = keyOf(kind, "part");
        const auto meant = nearMatch(id, catalog.partIds(kind));
        if (catalog.hasUnreadFile())
            return;
        if (!meant && catalog.part(id) == nullptr && !catalog.hasCorePack()) {
            findings
                .add(rules::dart::notChecked, locate(key),
                     Text::tr("The part %1 is not in the mod, so a generated one is drawn.")
                         .with(inQuotes(id)),
                     Text::tr("Give the game as the base."))
                .wantsBase = true;
            return;
        }
        Finding& finding =
            findings.add(rules::dart::savedDart, locate(key), findPart(stock(), kind, id).error());
        if (meant)
            finding.fix = Fix{FixKind::Suggested,
                              Text::tr("Use %1").with(*meant),
                              {{m_path, SetValue{pointerTo(key), *meant}}}};
    }

    Result<Outcome> usePrint(const QString& file) const
    {
        return readOutside(file).and_then([&](const QByteArray& bytes) -> Result<Outcome> {
            if (const auto image = decodeImage(bytes); !image)
                return failure(Text::tr("%1 cannot be drawn: %2.").with(inQuotes(file), image.error()));
            const Files& files = stock().mod.files;
            const QString path =
                pathForCopy(files, stock().mod.path("darts/prints/" + QFileInfo(file).fileName()), bytes);
            return Outcome{{{path, WriteFile{bytes}},
                            {m_path, SetValue{"/flight/image", path::relativeTo(files.root(), path)}}}};
        });
    }

    QString m_path;
    Findings m_unreadable;
    QByteArray m_bytes;
    json::Document m_document;
};

} // namespace

std::shared_ptr<const Asset> readSavedDart(const Stock& stock, const QString& path)
{
    return std::make_shared<SavedDart>(stock, path);
}

} // namespace mw::darts
