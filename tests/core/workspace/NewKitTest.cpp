#include "gltf/Editing.h"
#include "kits/AllKits.h"
#include "review/Listing.h"
#include "review/html/ReviewPage.h"
#include "support/Suite.h"
#include "support/TestMod.h"
#include "json/Document.h"

namespace mw::test::horns {

RuleSet hornRules;
const Rule& tooLoud = hornRules.add("horn.too-loud", Severity::Error, Text::verbatim("A horn is too loud"),
                                    Text::verbatim("The dial ends at 10."));

class Horn : public Asset {
public:
    Horn(const Files& files, const QString& file)
        : m_place{file, "/volume"}, m_json(files.contents(file).value_or(""))
    {
    }

    Value::Map facts() const override { return {{"isSilent", volume() == 0}}; }
    Preview preview(const PreviewSettings& /*settings*/) const override { return {}; }

    Findings findings() const override
    {
        Findings findings;
        if (volume() > 10)
            findings.add(tooLoud, m_json.locate(m_place), Text::verbatim("It goes to eleven.")).fix =
                Fix{FixKind::Safe, Text::verbatim("Turn it down"), setting(10)};
        return findings;
    }

    std::vector<FieldGroup> fields() const override
    {
        const Field field{.key = "volume", .type = FieldType::Number, .range = {0, 10}};
        return {
            {.fields = {{field, volume(), m_place, [this](const Value& value) { return setting(value); }}}}};
    }

private:
    double volume() const { return m_json.find(m_place.pointer).number().value_or(0); }
    Edits setting(const Value& value) const { return {{m_place.file, SetValue{m_place.pointer, value}}}; }

    Place m_place;
    json::Document m_json;
};

class HornKit : public Kit {
public:
    QString id() const override { return "horns"; }
    Text title() const override { return Text::verbatim("Horns"); }
    std::vector<const RuleSet*> rules() const override { return {&hornRules}; }

    std::vector<AssetRef> claim(const Mod& /*mod*/, const QStringList& unclaimed) const override
    {
        std::vector<AssetRef> assets;
        for (const QString& file : unclaimed.filter(".horn.json"))
            assets.push_back({"horn", file.section('.', 0, 0), {file}});
        return assets;
    }

    std::shared_ptr<const Asset> read(const Mod& mod, const AssetRef& asset) const override
    {
        return std::make_shared<Horn>(mod.files, asset.files.first());
    }

    Result<Change> changeFor(const Files& files, const Edits& edits) const override
    {
        return gltf::changeFor(files, edits);
    }
};

/// A kit that nothing else has heard of gets every command by joining the list.
class NewKitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void getsEveryCommand()
    {
        const HornKit kit;
        Kits kits = allKits();
        kits.insert(kits.begin(), &kit);
        const TestMod mod;
        mod.write("fog.horn.json", "{ \"volume\": 11 }");
        const auto workspace = Workspace::open(mod.path(), kits, {}).value();
        const Files files = workspace->origin().snapshot().value();

        const Report loud = *workspace->check(files);
        QCOMPARE(listed(loud.findings), "error horn.too-loud");
        QCOMPARE(findRule(kits, "horn.too-loud").value(), &tooLoud);
        Listing listing;
        listing.add(loud, workspace->origin());
        QVERIFY(Value(jsonOf(listing)).toJson().contains("horn:fog"));
        QCOMPARE(Value(loud.find("horn:fog")->facts)["isSilent"].toJson(), "false");

        const AssetRef horn = workspace->choose(files, "horn:fog").value();
        QVERIFY(!assign(*workspace, files, horn, {{"volume", 12}}));
        const Change muted = assign(*workspace, files, horn, {{"volume", 0}}).value();
        QCOMPARE(*muted.find("fog.horn.json")->after, "{ \"volume\": 0 }");

        const Repair repair = fixAll(*workspace, loud, [](const Finding&) { return true; });
        QCOMPARE(*repair.change.find("fog.horn.json")->after, "{ \"volume\": 10 }");
        QCOMPARE(listed(repair.after.findings), "");

        const compare::Comparison changes = *compare::between({*workspace, loud}, {*workspace, repair.after});
        QCOMPARE(compare::textOf(changes).value(0), "~ horn:fog");
        QVERIFY(compare::textOf(changes).value(1).contains("volume: 11 → 10"));
        QVERIFY(changes.files.empty() && changes.lost.size() == 1);

        const overview::Overview overview = overview::overviewOf(*workspace, loud);
        const QByteArray page = html::pageOf({*workspace, loud, overview});
        QVERIFY(page.contains("horn:fog") && page.contains("It goes to eleven."));
    }
};

MW_SUITE(NewKitTest)

} // namespace mw::test::horns

#include "NewKitTest.moc"
