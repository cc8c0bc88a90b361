#include "EffectMod.h"
#include "kits/effects/EffectKit.h"
#include "kits/effects/script/ExpressionReader.h"
#include "kits/effects/script/ScriptMap.h"
#include "scene/Motion.h"
#include "support/Zip.h"

namespace mw::effects {
namespace {

/// What players get for one field of the datablock `T`.
struct ValueCase {
    const char* name;
    const char* script;
    const char* field;
    double expected;
    double tolerance = 1e-6;
};

// The first nine are the examples of the format's reference, to the digits that it gives.
const ValueCase valueCases[] = {
    {"life", "Particle(T) { lifetimeMS = 1000; };", "lifetimeMS", 992},
    {"long life", "Particle(T) { lifetimeMS = 60000; };", "lifetimeMS", 27232},
    {"size", "Particle(T) { sizes[0] = 90; };", "sizes", 40, 0.05},
    {"drag", "Particle(T) { dragCoefficient = 50; };", "dragCoefficient", 4.96, 0.005},
    {"colour", "Particle(T) { colors[0] = \"1.2 0 0\"; };", "colors", 0.189, 0.0005},
    {"time", "Particle(T) { times[1] = 2; };", "times", 0.996, 0.0005},
    {"period", "Emitter(T) { ejectionPeriodMS = 1500; };", "ejectionPeriodMS", 476},
    {"no gravity", "Particle(T) { gravityCoefficient = 0; };", "gravityCoefficient", -0.0024, 0.00005},
    {"much gravity", "Particle(T) { gravityCoefficient = 120; };", "gravityCoefficient", -0.03, 0.005},
    {"last assignment", "Debris(T) { velocity = 1; VELOCITY = 2; };", "velocity", 2},
    {"global", "$a[1] = 3; Debris(T) { velocity = $A1 * 2 + 1; }; $a1 = 9;", "velocity", 7},
    {"inherited once",
     "Debris(A) { velocity = 3; }; Debris(T) : a { fade = 0; }; Debris(A) { velocity = 5; };", "velocity", 3},
    {"inherited clamped", "Debris(A) { numBounces = -1; }; Debris(T) : A { fade = 0; };", "numBounces", 3},
    {"other class", "Shockwave(A) { velocity = 3; }; Debris(T) : A { fade = 0; };", "velocity", 0},
    {"patched", "Debris(A) { velocity = 3; }; Debris(T) { velocity = 4; }; Debris(T) : A { fade = 0; };",
     "velocity", 4},
    {"exec order",
     "exec(\"scripts/z.cs\"); exec(\"SCRIPTS/b.cs\");#scripts/b.cs\nDebris(T) { velocity = 2; "
     "};#scripts/z.cs\nDebris(T) { velocity = 1; };",
     "velocity", 2},
    {"autoexec first",
     "#scripts/server.cs\nfunction CreateServer() { Debris(T) { velocity = 2; }; "
     "}#scripts/autoexec/z.cs\nDebris(T) { velocity = 1; };",
     "velocity", 2},
    {"after a fault", "function f( { ) ]\nDebris(T) { velocity = 6; };", "velocity", 6},
};

constexpr std::pair<const char*, const char*> expressionCases[] = {{"1 + 2 * 3", "7"},
                                                                   {"(1 + 2) * -3", "-9"},
                                                                   {"1 / 3", "0.333333"},
                                                                   {"7 % 4 | 8", "11"},
                                                                   {"1 << 2 + 1", "8"},
                                                                   {"1 SPC 2 + 3 @ x", "1 5x"},
                                                                   {"\"A\" $= a ? 0x1F : 0", "31"},
                                                                   {"!true || 2 > 3", "0"},
                                                                   {"\"\\x41\\q\"", "Aq"},
                                                                   {"getRandom()", "unknown"},
                                                                   {"$never + 1", "unknown"},
                                                                   {"1 / 0", "unknown"}};

QStringList namesIn(const Report& report)
{
    QStringList names;
    for (const auto& asset : report.assets)
        names += asset->asset.name;
    return names;
}

/// What is wrong where an effect does not play, or setting a field to its own value changes a byte.
QString faultInUsing(const OpenEffects& open, const AssetRef& ref)
{
    const auto asset = open.workspace->read(open.files, ref);
    for (const FieldGroup& group : asset->fields()) {
        for (const FieldValue& row : group.fields) {
            const auto edits = row.field.parse(row.value.toDisplay()).and_then(row.write);
            const auto change =
                edits.and_then([&](const Edits& made) { return kit().changeFor(open.files, made); });
            if (!change || !change->isEmpty())
                return ref.id + ' ' + row.field.key;
        }
    }
    const Scene scene = asset->preview({}).scene;
    Moment moment;
    if (scene.motion)
        scene.motion->play({})->seek(scene.motion->poster, moment);
    return scene.motion && !scene.motion->lanes.empty() ? QString() : ref.id + " does not play";
}

} // namespace

class EffectReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void value_data() { test::addCases(valueCases); }
    void value()
    {
        const ValueCase& one = test::currentCase(valueCases);
        const test::TestMod mod;
        writeScripts(mod, one.script);
        Value found = OpenEffects(mod.path()).effective("T")[one.field];
        while (found.list() != nullptr)
            found = Value(found.list()->at(QByteArrayView(one.field) == "times" ? 1 : 0));
        QVERIFY2(found.number() != nullptr && std::abs(*found.number() - one.expected) <= one.tolerance,
                 qPrintable(found.toJson()));
    }

    void expressions()
    {
        for (const auto& [text, expected] : expressionCases)
            QCOMPARE(evaluate(text, {}).value_or(Constant{"unknown"}).text, QByteArray(expected));
    }

    void otherDeclarationsAreFacts()
    {
        const test::TestMod mod;
        writeScripts(mod,
                     "Debris(T) { fade = 0; };\nDebris(t) { fade = 1; };\n// Debris(Gone) { fade = 1; };");
        QCOMPARE(mod.assetIds(), QStringList{"datablock:T"});
        QCOMPARE(mod.facts()["otherDeclarations"].list()->at(0)["line"], Value(2));
    }

    void playersGetNoNameThatIsFoundTooLate()
    {
        const test::TestMod mod;
        writeScripts(mod, "Particle(A) { spinSpeed = 1; }; Emitter(T) { particles = \"A B\"; }; Particle(B) "
                          "{ spinSpeed = 1; };");
        QCOMPARE(OpenEffects(mod.path()).effective("T")["particles"], Value("A"));
    }

    void looseFilesBeatArchivesAndLaterArchivesEarlierOnes()
    {
        const test::TestMod mod;
        const auto script = [](const char* name) {
            return spelledOut("Debris(%) { fade = 0; };").replace('%', name);
        };
        mod.write("a.vl2",
                  test::zipOf({{"scripts/x.cs", script("Early")}, {"scripts/a.cs", script("Packed")}}));
        mod.write("B.VL2", test::zipOf({{"Scripts\\X.cs", script("Late")}}));
        mod.write(mainScript, script("Loose"));
        QCOMPARE(namesIn(mod.check()), (QStringList{"Late", "Loose"}));
        mod.write("c.vl2", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        QCOMPARE(mod.check().findings.at(0).location.place.file, QString("c.vl2"));
    }

    void shapes()
    {
        const QByteArray file = shapeWith("Ambient", 1.5F);
        QCOMPARE(readShape(file)->bounds, (Box{{-1, -2, -3}, {1, 2, 3}}));
        QCOMPARE(readShape(file)->ambientSeconds, std::optional(1.5F));
        QVERIFY(!readShape(shapeWith("spin", 1.5F))->ambientSeconds);
        for (qsizetype length = 0; length < file.size(); ++length)
            QVERIFY(!readShape(file.left(length)));
    }

    void pointersLeadToTextAndBack()
    {
        const QByteArray text = spelledOut("Particle(P) { SIZES[0 + 1] = 2; };");
        const ScriptMap map(text);
        QCOMPARE(map.spanOf("/P/sizes[1]")->start, text.indexOf("SIZES"));
        QCOMPARE(map.pointerAt(text.indexOf('2')), QString("/P/sizes[1]"));
    }

    void damagedScriptsAreStillRead()
    {
        const QByteArray sound = *kit().examples(ExampleSet::Sound).find("scripts/effects/splash.cs")->after;
        const QByteArray marks("{}();=\"'\\/*[]$%:.\r\n\0\xff", 21);
        Random random(5);
        for (int round = 0; round < 200; ++round) {
            QByteArray text = sound;
            for (int slip = 0; slip < 4; ++slip)
                text.replace(qsizetype(random.below(text.size())), qsizetype(random.below(3)),
                             marks.mid(qsizetype(random.below(marks.size())), 1));
            const Mod mod{Files().with({mainScript, std::nullopt,
                                        text + spelledOut("\n*/\nDebris(Last) { fade = 0; };")}),
                          std::make_shared<ReadCache>(1 << 24)};
            QVERIFY2(Library::of(mod)->find("Last") != nullptr, text.data());
            for (const AssetRef& asset : kit().claim(mod, {})) {
                for (const Finding& finding : kit().read(mod, asset)->findings())
                    QVERIFY(!finding.fix || kit().changeFor(mod.files, finding.fix->edits));
            }
        }
        QVERIFY(Script("$a = " + QByteArray(100'000, '(')).faults.at(0).message.toString().contains("limit"));
    }

    void blocksOfTheGuidePlay()
    {
        MW_NEEDS_DATA();
        const QString guide = test::readFile(test::dataPath("../reference/guides/003_368bdd9386a1fcff.txt"));
        if (guide.isEmpty())
            QSKIP("The guide is not beside the shared test data");
        QString script;
        for (const auto& block : QRegularExpression(R"(\ndatablock [^{]*\{[^…}]*\};)").globalMatch(guide))
            script += block.captured();
        const test::TestMod mod;
        mod.write(mainScript, script.toUtf8());
        const OpenEffects open(mod.path());
        QCOMPARE(test::listed(open.check().findings),
                 QString("note effect.not-checked, note effect.unknown-field, warning effect.unknown-field"));
        QCOMPARE(open.check().assets.size(), 10U);
        for (const AssetRef& asset : open.workspace->assets(open.files))
            QCOMPARE(faultInUsing(open, asset), QString());
    }

    void stockScripts()
    {
        const QString folder = qEnvironmentVariable("MODWRIGHT_STOCK_SCRIPTS");
        if (folder.isEmpty())
            QSKIP("MODWRIGHT_STOCK_SCRIPTS does not name the game's base folder");
        const Report report = OpenEffects(folder).check();
        QMap<QString, int> counts;
        for (const auto& asset : report.assets)
            ++counts[Value(asset->facts)["class"].toDisplay().chopped(4)];
        QCOMPARE(
            (QList{counts["Particle"], counts["ParticleEmitter"], counts["Explosion"], counts["Shockwave"],
                   counts["Splash"], counts["Debris"], counts["ParticleEmissionDummy"]}),
            (QList{114, 114, 66, 10, 9, 18, 3}));
        QVERIFY(!report.findings.hasErrors());

        const QString other = qEnvironmentVariable("MODWRIGHT_REAL_MOD");
        for (const OpenEffects& open : other.isEmpty()
                                           ? std::vector{OpenEffects(folder)}
                                           : std::vector{OpenEffects(folder), OpenEffects(other, {folder})}) {
            QStringList faults;
            for (const AssetRef& asset : open.workspace->assets(open.files))
                faults += faultInUsing(open, asset);
            faults.removeAll(QString());
            QCOMPARE(faults.join(", "), QString());
        }
    }
};

MW_SUITE(EffectReadingTest)

} // namespace mw::effects

#include "EffectReadingTest.moc"
