#include "kits/darts/assets/DartAsset.h"

#include "kits/darts/assets/RecordFields.h"
#include "kits/darts/checks/Checks.h"
#include "kits/darts/records/Matching.h"
#include "kits/darts/records/RecordEdits.h"
#include "rig/NodeViews.h"

namespace mw::darts {
namespace {

class PartAsset : public DartAsset {
public:
    PartAsset(const Stock& stock, const PartRecord& part) : DartAsset(stock), m_part(part) {}

    QString title() const override { return m_part.title(); }
    std::vector<FieldGroup> fields() const override { return partFields(stock(), m_part); }
    std::optional<Kind> subject() const override { return m_part.kind.value_or(Kind::Barrel); }
    Query query() const override { return {*subject(), m_part.length.value_or(0), lookFor(m_part)}; }

    Findings findings() const override
    {
        Findings findings = fileFindings(m_part);
        findings.append(checkPart(stock(), m_part));
        return findings;
    }

    Value::Map facts() const override
    {
        const Loaded light = load(stock().mod, m_part, Quality::Light);
        const Loaded loaded = full();
        const Body* body = loaded.body.get();
        Value::Map facts = modelFacts(stock(), &m_part);
        facts.insert(facts.end(),
                     {{"triangleBudget", m_part.kind == Kind::Barrel ? Value(barrelBudget) : Value()},
                      {"lightTriangles", light.body ? Value(light.body->triangles) : Value()},
                      {"closed", body != nullptr ? Value(body->isClosed) : Value()},
                      {"volume", body != nullptr ? Value(rounded(std::abs(body->volume.total), 2)) : Value()},
                      {"offered", refusalOf(stock().mod.files, m_part) == Fault::None},
                      {"generated", loaded.fault != Fault::None}});
        std::ranges::move(historyFacts(m_part), std::back_inserter(facts));
        return facts;
    }

    Outline outline() const override
    {
        const auto model = full().model;
        return model ? rig::outlineOf(rig::Rig(model, std::nullopt)) : Outline();
    }

    std::vector<AxisHandle> handles(const PreviewSettings& settings) const override
    {
        return handlesOf(stock(), stage(settings));
    }

    std::vector<Action> actions(const std::vector<Place>& /*selection*/) const override
    {
        std::vector<Action> actions;
        if (m_part.kind)
            actions.push_back(shopItemAction());
        if (const Loaded loaded = full(); loaded.fault == Fault::None && mayMend(stock(), loaded))
            actions.push_back(lightVersionAction(*loaded.body));
        actions.push_back(saveDartAction());
        return actions;
    }

protected:
    bool hasPartView() const override { return true; }

    Choices ownChoices() const override
    {
        Choices choices = usualChoices(stock(), true);
        choices[keyOf(*subject(), "part")] = m_part.id;
        return choices;
    }

    Place placeOf(Kind kind) const override
    {
        const Loaded loaded = kind == subject() ? full() : Loaded();
        return loaded.node ? loaded.model->document().placeOfNode(*loaded.node) : Place();
    }

    std::vector<Text> remarks() const override
    {
        std::vector<Text> remarks = historyRemarks(m_part);
        if (m_part.kind == Kind::Flight)
            remarks.push_back(Text::tr("The game uses a built-in outline and length, not this model's."));
        return remarks;
    }

private:
    Loaded full() const { return load(stock().mod, m_part, Quality::Full); }

    Action shopItemAction() const
    {
        const Kind kind = *m_part.kind;
        const QString space = m_part.id.contains('.') ? m_part.id.section('.', 0, 0) : "my";
        Field id = recordIdField();
        id.help = Text::tr("Unique and namespaced, as in acme.equipment.meteor-23.");
        Field name = recordNameField();
        name.optional = false;
        return {"make-shop-item",
                Text::tr("Make a shop item"),
                Text::tr("Adds equipment whose look.model names this part, so that players can get it."),
                {{id, space + ".equipment." + m_part.id.section('.', -1)},
                 {name, m_part.title()},
                 {{.key = "color",
                   .label = Text::tr("Colour"),
                   .type = FieldType::Color,
                   .help = Text::tr("Its look's primary colour.")},
                  kind == Kind::Flight ? "#1f5fd1" : "#8a8f98"},
                 {{.key = "metal",
                   .label = Text::tr("Metal"),
                   .type = FieldType::Boolean,
                   .help = Text::tr("Whether it shines as metal.")},
                  kind == Kind::Point || kind == Kind::Barrel}},
                [this, kind](const Arguments& given) -> Result<Outcome> {
                    if (stock().catalog->item(given["id"].toDisplay()) != nullptr)
                        return failure(
                            Text::tr("There is an item %1 already.").with(inQuotes(given["id"].toDisplay())));
                    Value::Map look{
                        {"primary", given["color"]}, {"metal", given["metal"]}, {"model", m_part.id}};
                    if (const auto shape = m_part["match"]["shape"].string(); shape && kind == Kind::Flight)
                        look.push_back({stock().standIns().lookKeys.shape, *shape});
                    return addRecord(stock(), RecordFile::Role::Equipment,
                                     {{"id", given["id"]},
                                      {"kind", itemKindOf(kind)},
                                      {"name", given["name"]},
                                      {"look", look}});
                }};
    }

    Action lightVersionAction(const Body& body) const
    {
        return {
            "add-lod",
            Text::tr("Generate a light LOD"),
            Text::tr("Adds a simplified node to the model, and makes it the second of the record's lods."),
            {{{.key = "triangles",
               .label = Text::tr("Triangles"),
               .type = FieldType::Number,
               .help = Text::tr("The full part has %1.").with(body.triangles),
               .range = {.min = 4}},
              usualLightTriangles(body)}},
            [this](const Arguments& given) {
                return addLightVersion(stock(), m_part, qint64(std::min(*given["triangles"].number(), 1e9)))
                    .map([](const Edits& edits) { return Outcome{edits}; });
            }};
    }

    const PartRecord& m_part;
};

} // namespace

std::shared_ptr<const Asset> readPart(const Stock& stock, const PartRecord& part)
{
    return std::make_shared<PartAsset>(stock, part);
}

} // namespace mw::darts
