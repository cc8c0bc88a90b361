#include "GarageMod.h"
#include "support/Suite.h"

using namespace mw;
using bikes::variantsFile;
using test::GarageMod;

namespace {

GarageMod kiteInGarage(const QByteArray& variants, const QByteArray& id = "kite")
{
    GarageMod mod;
    mod.write("specs/bikes/" + id + ".json", GarageMod::specOf(id));
    mod.write(variantsFile, variants);
    return mod;
}

QByteArray garageOf(const QByteArray& ids, const QByteArray& entries)
{
    return "import { withDefaults } from './stats'\ntype BikeVariantId = " + ids +
           "\nexport const BIKE_VARIANTS: Record<BikeVariantId, BikeVariant> = {" + entries + "}\n";
}

QByteArray kiteWithStats(const QByteArray& stats)
{
    return garageOf("'kite'", "kite: { name: 'Kite', bodyColor: 0xaa0011, stats: " + stats + " }");
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsWhatAgreesOrIsComputed()
    {
        for (const QByteArray& text : {
                 kiteWithStats("withDefaults({ mass: 130 })"),
                 kiteWithStats("withDefaults({ 'mass': 1_30.0, /* mass: 1, */ topSpeed: 28, // }\n })"),
                 kiteWithStats("withDefaults({ mass: 100 + 30, topSpeed })"),
                 kiteWithStats("withDefaults({ mass: 1, ...heavy })"),
                 kiteWithStats("withDefaults(heavy)"),
                 kiteWithStats("tuned({ mass: 1 })"),
                 kiteWithStats("{ mass: 130 }"),
                 garageOf("keyof typeof BIKE_VARIANTS", "\"kite\": make('}', `${a}{`),"),
                 garageOf("Stock | 'ace'", "kite"),
                 garageOf("'kite'", "...others"),
                 "const quote = /['{]/\n" + kiteWithStats("withDefaults({ mass: 130 })"),
                 "\xEF\xBB\xBF// const BIKE_VARIANTS = {}\r\n" + kiteWithStats("{}"),
             })
            QVERIFY2(kiteInGarage(text).verdicts().isEmpty(), text);
    }

    void addsAnEntryInTheFilesStyle_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("usual")
            << QByteArray("kite") << garageOf("'ace'", "\n  ace: {}, // first\n")
            << garageOf(
                   "'ace' | 'kite'",
                   "\n  ace: {}, // first\n  kite: {\n    id: 'kite',\n    name: 'Kite',\n    tagline: '',\n"
                   "    bodyColor: 0xaa0011,\n    accentColor: 0x00ffcc,\n    stats: withDefaults({\n"
                   "      mass: 130,\n      topSpeed: 28,\n      hoverHeight: 1.2,\n    }),\n  },\n");
        const auto onWindows = [](QByteArray text) { return "\xEF\xBB\xBF" + text.replace("\n", "\r\n"); };
        QTest::newRow("tabs, double quotes, CRLF, BOM, no trailing commas")
            << QByteArray("red-kite")
            << onWindows(garageOf("\n\t| \"ace\" // \xC3\xA9", "\n\tace: {} // first\n"))
            << onWindows(garageOf(
                   "\n\t| \"ace\" // \xC3\xA9\n\t| \"red-kite\"",
                   "\n\tace: {}, // first\n\t\"red-kite\": {\n\t\tid: \"red-kite\",\n\t\tname: \"Kite\",\n"
                   "\t\ttagline: \"\",\n\t\tbodyColor: 0xaa0011,\n\t\taccentColor: 0x00ffcc,\n"
                   "\t\tstats: withDefaults({\n\t\t\tmass: 130,\n\t\t\ttopSpeed: 28,\n\t\t\thoverHeight: "
                   "1.2\n"
                   "\t\t})\n\t}\n"));
        QTest::newRow("one line")
            << QByteArray("kite") << garageOf("'ace';", " 'ace': {} ")
            << garageOf("'ace' | 'kite';",
                        " 'ace': {}, 'kite': { id: 'kite', name: 'Kite', tagline: '', bodyColor: 0xaa0011, "
                        "accentColor: 0x00ffcc, stats: withDefaults({ mass: 130, topSpeed: 28, hoverHeight: "
                        "1.2 }) } ");
    }

    void addsAnEntryInTheFilesStyle()
    {
        QFETCH(QByteArray, id);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        GarageMod mod = kiteInGarage(before, id);
        QCOMPARE(mod.verdicts(), {"note bike.variant-missing"});
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(variantsFile), after);
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void addsInBulkOnlyWhatIsBuilt()
    {
        GarageMod mod = kiteInGarage(garageOf("'ace'", ""));
        QCOMPARE(mod.findings().front().fix->kind, FixKind::Suggested);
        mod.write("public/assets/bikes/kite.glb", "");
        QCOMPARE(mod.findings().front().fix->kind, FixKind::Safe);
    }

    void aNameStaysText()
    {
        GarageMod mod = kiteInGarage(garageOf("'ace'", ""));
        mod.write("specs/bikes/kite.json", GarageMod::specOf("kite", "O'Neil\\\\', x: go(), \\n%1\\u2028"));
        QVERIFY(mod.fixFirst());
        QVERIFY(mod.read(variantsFile).contains("name: 'O\\'Neil\\\\\\', x: go(), \\u000a%1\\u2028',\n"));
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void completesEitherHalf()
    {
        for (const QByteArray& text : {garageOf("'ace'", "kite: {}"), garageOf("'kite'", "")}) {
            GarageMod mod = kiteInGarage(text);
            QCOMPARE(mod.verdicts(), {"warning bike.variant-union"});
            QVERIFY(mod.fixFirst());
            QCOMPARE(mod.verdicts(), QStringList());
            QCOMPARE(mod.read(variantsFile).count("kite:"), 1);
            QCOMPARE(mod.read(variantsFile).split('\n')[1].count("'kite'"), 1);
        }
    }

    void comparesStats_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("after");
        QTest::newRow("written") << "{ mass: 90, topSpeed: 31 }" << "mass is 90, but physics.massKg is 130"
                                 << "{ mass: 130, topSpeed: 28 }";
        QTest::newRow("default") << "{}" << "mass is 150 by default" << "{ mass: 130 }";
        QTest::newRow("lines") << "{\n   accel: 2,\n}" << "mass is 150"
                               << "{\n   mass: 130,\n   accel: 2,\n}";
    }

    void comparesStats()
    {
        QFETCH(QString, before);
        QFETCH(QString, said);
        QFETCH(QString, after);
        GarageMod mod = kiteInGarage(kiteWithStats("withDefaults(" + before.toUtf8() + ')'));
        QCOMPARE(mod.verdicts(), {"warning bike.variant-differs"});
        const Finding finding = mod.findings().front();
        QVERIFY(finding.message.toString().contains(said));
        QCOMPARE(finding.location.position->line, 3);
        QCOMPARE(finding.fix->kind, FixKind::Suggested);
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(variantsFile), kiteWithStats("withDefaults(" + after.toUtf8() + ')'));
        QCOMPARE(mod.verdicts(), QStringList());
    }

    void anotherColourIsANote()
    {
        GarageMod mod = kiteInGarage(kiteWithStats("{}").replace("0xaa0011", "255"));
        QCOMPARE(mod.verdicts(), {"note bike.variant-differs"});
        QVERIFY(mod.fixFirst());
        QCOMPARE(mod.read(variantsFile), kiteWithStats("{}"));
    }

    void givesTextToPasteForAnotherShape()
    {
        const QByteArray computed = "export const BIKE_VARIANTS = Object.fromEntries(list)";
        QCOMPARE(kiteInGarage(computed).verdicts(),
                 QStringList({"note bike.variants-unread", "note bike.variant-missing"}));
        for (const QByteArray& text :
             {computed, garageOf("Stock", "ace: {}"), garageOf("'ace'", "...stock")}) {
            const Finding finding = kiteInGarage(text).findings().back();
            QVERIFY(!finding.fix);
            QVERIFY(finding.hint.toString().contains("kite: { id: 'kite', name: 'Kite', "));
        }
    }

    void aFaultInTheSpecDoesNotSpread()
    {
        for (const QByteArray& text : {garageOf("'ace'", ""), kiteWithStats("withDefaults({ mass: 130 })")}) {
            GarageMod mod = kiteInGarage(text);
            mod.write("specs/bikes/kite.json", GarageMod::specOf("kite").replace("130", "\"130\""));
            QCOMPARE(mod.verdicts(), QStringList());
        }
    }

    void survivesAFileCutAnywhere()
    {
        const QByteArray whole =
            "/* a */ x = `\\`` / 2\n" + kiteWithStats("withDefaults({ mass: 90, [k]: 'a\\'' })");
        for (qsizetype at = 0; at < whole.size(); ++at) {
            for (const QByteArray& text : {whole.left(at), QByteArray(whole).remove(at, 1)}) {
                GarageMod mod = kiteInGarage(text);
                mod.fixFirst();
                QVERIFY(!mod.findings().hasErrors());
            }
        }
    }
};

MW_SUITE(VariantsTest)
#include "VariantsTest.moc"
