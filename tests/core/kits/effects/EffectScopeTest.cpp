#include "EffectMod.h"

#include <QStringEncoder>

namespace mw::effects {

/// Which files are taken for a Tribes 2 mod's, and what is checked along with one of them.
class EffectScopeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scriptsOfBackpacksAreNoArtLibrary()
    {
        const test::TestMod mod;
        writeScripts(mod, "Debris(A) { fade = 0; };#scripts/packs/mine.cs\nParticle(P) { sizes = 90; };"
                          "#scripts/packs/old/jet.cs\nDebris(Z) { fade = 0; };");
        QCOMPARE(mod.assetIds(), (QStringList{"datablock:A", "datablock:P", "datablock:Z"}));
        QCOMPARE(mod.findings(), QString("warning effect.wraps"));
    }

    void otherGamesAreLeftAlone()
    {
        const test::TestMod mod;
        mod.write("Scripts/Player.cs", "using System;\nclass A { void exec() { exec(); } }");
        QCOMPARE(mod.findings(), QString("error file.nothing-found"));
    }

    void oneScriptIsCheckedWithinItsMod()
    {
        const test::TestMod mod;
        writeScripts(mod,
                     "Particle(P) { sizes[0] = 90; };#scripts/guns/x.cs\nExplosion(X) { emitter = P; };");
        QCOMPARE(mod.findings("scripts/guns/x.cs"), QString("error effect.wrong-class"));
    }

    void editToOneScriptRechecksItsUsers()
    {
        const test::TestMod mod;
        writeScripts(mod, "Explosion(X) { emitter = P; };#scripts/p.cs\nParticle(Q) { spinSpeed = 1; };");
        for (int number = 0; number < 20; ++number)
            mod.write(QString("scripts/filler%1.cs").arg(number), "$a = 1;");
        const OpenEffects open(mod.path());
        const Report first = open.check();
        QCOMPARE(open.workspace->check(open.files, &first)->assets, first.assets);
        const Files edited = open.files.with(
            {"scripts/p.cs", mod.read("scripts/p.cs"), spelledOut("Particle(P) { spinSpeed = 1; };")});
        QCOMPARE(test::listed(open.workspace->check(edited, &first)->findings),
                 QString("error effect.wrong-class"));
    }

    void tellsTheLanguagesApartInAnyEncoding()
    {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto stored = [encoding](const QString& text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            };
            QVERIFY(looksLikeTorqueScript(stored("// using\nexec(a);")));
            QVERIFY(!looksLikeTorqueScript(stored("// A game\nusing System; exec(a);")));
        }
    }
};

MW_SUITE(EffectScopeTest)

} // namespace mw::effects

#include "EffectScopeTest.moc"
