#include "EffectMod.h"
#include "kits/effects/EffectKit.h"
#include "kits/effects/preview/Patterns.h"
#include "support/Zip.h"

namespace mw::effects {
namespace {

enum class Under { Nothing, BaseGame };

/// `script` has a `%` in it, for which `wrong` gives one finding and `right` none.
struct RuleCase {
    const char* name;
    const char* script;
    const char* wrong;
    const char* right;
    const char* finding;
    const char* words;
    std::optional<FixKind> fix;
    Under under = Under::Nothing;
};

constexpr auto safeFix = FixKind::Safe;
constexpr auto offeredFix = FixKind::Suggested;
constexpr auto inParticle = "Particle(P) { % };";
constexpr auto inEmitter = "Particle(P) { lifetimeMS = 8000; }; Emitter(E) { particles = P; % };";
constexpr auto inExplosion = "Particle(P) { spinSpeed = 1; }; Emitter(E) { particles = P; }; Debris(D) { "
                             "fade = 1; }; Explosion(X) { % };";

const RuleCase ruleCases[] = {
    {"semicolon", "Particle(P) {\n sizes[0] = 2%\n sizes[1] = 2; };", "", ";", "error effect.syntax",
     "semicolon", safeFix},
    {"semicolon in code", "Particle(P) { spinSpeed = 1; };\n$a = 1%\n$b = 2;", "", ";", "error effect.syntax",
     "semicolon", safeFix},
    {"block comment", "% \nParticle(P) { spinSpeed = 1; };", "/* a\nb */", "// a", "error effect.syntax",
     "/* */", safeFix},
    {"later parent", "Particle(A) { spinSpeed = 1; }; Particle(P% { spinSpeed = 2; };", " : A)", ") : A",
     "error effect.syntax", "parent", safeFix},
    {"float suffix", inParticle, "spinSpeed = 1.0f;", "spinSpeed = 1e-3;", "error effect.syntax", "1.0f",
     safeFix},
    {"bare point", inParticle, "spinSpeed = .5;", "spinSpeed = 0x1F;", "error effect.syntax", "0.5", safeFix},
    {"empty body", inParticle, "", "spinSpeed = 1;", "error effect.syntax", "at least one field"},
    {"escape", "Particle(P) { spinSpeed = 1; }; $a = \"%\";", "\\xZ", "\\x41\\c2\\q", "error effect.syntax",
     "escape"},
    {"open brace", "function f() { if ($a) { g(); % }\nParticle(P) { spinSpeed = 1; };", "", "}",
     "error effect.syntax", "never closed"},
    {"keyword", "% ParticleData(P) { spinSpeed = 1; }; Emitter(E) { particles = P; };", "Datablok",
     "datablock", "error effect.syntax", "lower case", safeFix, Under::BaseGame},
    {"no opening", "Particle(P)%\n spinSpeed = 1; }; Emitter(E) { particles = P; };", "", "{",
     "error effect.syntax", "opening brace", safeFix, Under::BaseGame},
    {"early semicolon", "Particle(P)%\n{ spinSpeed = 1; }; Emitter(E) { particles = P; };", ";", "",
     "error effect.syntax", "No semicolon", safeFix, Under::BaseGame},
    {"two semicolons", inParticle, "spinSpeed = 1;;", "spinSpeed = 1;", "error effect.syntax",
     "ends no field", safeFix},
    {"ending comma", "Particle(P) { spinSpeed = 1% // a\n sizes = 2; };", ",", ";", "error effect.syntax",
     "not a comma", safeFix},
    {"decimal comma", inParticle, "sizes = 1,5;", "sizes = 1.5;", "error effect.syntax", "point"},
    {"bare numbers", inParticle, "colors = 0.4 1 0.4 1;", "sizes = 3 -1 -1;", "error effect.syntax", "quotes",
     safeFix},
    {"no-break spaces", "Particle(P) {\n%spinSpeed =%1;\n%sizes = 2; }; // \xc2\xa0", "\xc2\xa0\xa0", " ",
     "error effect.syntax", "no-break", safeFix},
    {"curly quotes", "Particle(P) { textureName = %; };", "\xe2\x80\x9cspecial/bubbles\xe2\x80\x9d",
     "\"special/bubbles\"", "error effect.syntax", "curly", safeFix, Under::BaseGame},
    {"curly, Windows-1252", inParticle, "sizes = \x93 2\x94;", "sizes = \"2\";", "error effect.syntax",
     "curly", safeFix},
    {"class slip", "datablock %(P) { spinSpeed = 1; }; Emitter(E) { particles = P; };", "ParticalData",
     "particledata", "error effect.rejected", "no class ParticalData", offeredFix, Under::BaseGame},
    {"beams are no slip",
     "datablock %ProjectileData(L) { hasLight = 1; }; datablock SniperProjectileData(S) { a = 1; }; "
     "Debris(D) { fade = 0; };",
     "Tracor", "Target", "error effect.rejected", "no class", offeredFix},
    {"backslash", "Particle(P) { textureName = \"special%bubbles\"; };", "\\", "/", "warning effect.misread",
     "specialbubbles", offeredFix, Under::BaseGame},
    {"the author's disk", "Particle(P) { textureName = \"%special/bubbles\"; };", "C:/Tribes2/base/textures/",
     "", "error file.outside-root", "disk", safeFix, Under::BaseGame},
    {"whole path", "Particle(P) { textureName = \"%\"; };", "textures/special/bubbles.tga",
     "special/bubbles.png", "warning effect.missing-texture", "textures/textures", offeredFix,
     Under::BaseGame},
    {"read, then clamped", inEmitter, "thetaMax = 9; periodVarianceMS = 200.5;", "", "note effect.misread",
     "as 200 and then changes to 99"},
    {"set twice", inParticle, "sizes[1] = 2;\nSizes[1] = 3;", "sizes[1] = 2; sizes[1] = 2;",
     "note effect.set-twice", "line 2"},
    {"comma in a list", "Particle(P) { spinSpeed = 1; }; Emitter(E) { particles = \"P% P\"; };", ",", "",
     "error effect.unresolved", "never emitted", offeredFix, Under::BaseGame},
    {"not loaded",
     "$a = 1; %#scripts/fx.cs\nDebris(D) { fade = 0; }; Debris(E) { fade = 0; };",
     "",
     "exec(\"scripts/FX.cs\");",
     "note effect.not-loaded",
     "No exec line",
     {},
     Under::BaseGame},
    {"computed exec",
     "exec($b); Debris(D) { explosion = %; };",
     "Nowhere",
     "0",
     "error effect.unresolved",
     "Nowhere",
     {},
     Under::BaseGame},
    {"computed exec, compiled",
     "exec($b); Debris(D) { explosion = %; };#scripts/x.cs.dso\nabcd",
     "Nowhere",
     "0",
     "warning effect.unresolved",
     "Nowhere",
     {},
     Under::BaseGame},
    {"computed exec, later",
     "exec($b); Debris(D) { explosion = %; }; exec(\"scripts/x.cs\");#scripts/x.cs\nExplosion(X) { offset = "
     "1; };",
     "X",
     "0",
     "warning effect.declared-later",
     "only later",
     {},
     Under::BaseGame},
    {"mark", "% Particle(P) { spinSpeed = 1; };", "\xef\xbb\xbf", "", "warning effect.byte-order-mark",
     "mark", safeFix},
    {"slip", inParticle, "lifetmeMS = 500;", "LIFETIMEms = 500;", "warning effect.unknown-field",
     "lifetimeMS?", offeredFix},
    {"stock drag", inParticle, "dragCoeffiecient = 2;", "dragCoefficient = 2;", "note effect.unknown-field",
     "dragCoefficient?", offeredFix},
    {"stock advances", inEmitter, "overrideAdvances = false;", "", "note effect.unknown-field",
     "overrideAdvance?", offeredFix},
    {"meant advances", inEmitter, "overrideAdvances = true;", "overrideAdvance = true;",
     "warning effect.unknown-field", "overrideAdvance?", offeredFix},
    {"light", inExplosion, "lightStartRadius = 3;", "offset = 3;", "warning effect.unknown-field",
     "does nothing"},
    {"script data", "Linear(L) { % };", "dryVelocty = 9;", "directDamageType = 9;",
     "warning effect.unknown-field", "dryVelocity?", offeredFix},
    {"fraction", inEmitter, "periodVarianceMS = 0.5;", "periodVarianceMS = 5;", "warning effect.misread",
     "reads as 0"},
    {"commas", inParticle, "colors[0] = \"1, 0.5, 0\";", "colors[0] = \"1 0.5 0\";", "warning effect.misread",
     "1 0 0 1", offeredFix},
    {"index", inExplosion, "emitter[4] = E;", "emitter[3] = E;", "warning effect.index-past-end", "0 to 3"},
    {"constant clamp", inEmitter, "thetaMax = 200;", "thetaMax = 180;", "warning effect.clamped", "uses 180",
     safeFix},
    {"relative clamp", inParticle, "lifetimeVarianceMS = 1000;", "lifetimeVarianceMS = 999;",
     "warning effect.clamped", "uses 999", safeFix},
    {"clamp to ticks", "Linear(L) { lifetimeMS = 2500; fizzleTimeMS = %; };", "4000", "2500",
     "warning effect.clamped", "is 4000", safeFix},
    {"first time", inParticle, "times[0] = 0.2;", "times[0] = 0;", "warning effect.clamped", "always uses 0",
     safeFix},
    {"period", inEmitter, "ejectionPeriodMS = 1500;", "ejectionPeriodMS = 1023;", "warning effect.wraps",
     "players get 476", offeredFix},
    {"endless", inEmitter, "lifetimeMS = 10;", "lifetimeMS = 32;", "warning effect.wraps", "never stops",
     offeredFix},
    {"computed wrap", "$s = %; Particle(P) { sizes[0] = $s * 3; };", "30", "10", "warning effect.wraps",
     "is 90"},
    {"unsent key", inParticle, "sizes[1] = 90;", "sizes[2] = 90;", "warning effect.wraps", "39.996",
     offeredFix},
    {"spin", inParticle, "spinRandomMin = 5;", "spinRandomMin = -5;", "error effect.rejected", "refuses P"},
    {"no particles", "Particle(P) { spinSpeed = 1; }; Emitter(E) { % };", "thetaMax = 9;", "particles = P;",
     "error effect.rejected", "not set"},
    {"later",
     "Particle(P) { spinSpeed = 1; };\nExplosion(X) { emitter = %; };\nEmitter(E) { particles = Q; "
     "};\n#scripts/q.cs\nParticle(Q) { spinSpeed = 1; };",
     "E", "0", "warning effect.declared-later", "only later", safeFix},
    {"later, surely", "Debris(D) { explosion = %; };\nExplosion(X) { offset = 1; };\n", "X", "StockBlast",
     "error effect.declared-later", "stays empty", safeFix, Under::BaseGame},
    {"later script",
     "%\n#scripts/e.cs\nEmitter(E) { particles = P; };#scripts/p.cs\nParticle(P) { spinSpeed = 1; };",
     "exec(\"scripts/E.cs\");\nexec(\"scripts/p.cs\");", "", "warning effect.declared-later",
     "scripts/p.cs:1", offeredFix},
    {"unresolved", inExplosion, "subExplosion = StokBlast;", "subExplosion = stockblast;",
     "error effect.unresolved", "StokBlast", offeredFix, Under::BaseGame},
    {"sound",
     inExplosion,
     "soundProfile = Quiet;",
     "soundProfile = Bang;",
     "warning effect.unresolved",
     "Quiet",
     {},
     Under::BaseGame},
    {"replaced script",
     "Debris(D) { explosion = StockBlast; };#scripts/%.cs\n$a = 1;",
     "STOCK",
     "other",
     "error effect.unresolved",
     "StockBlast",
     {},
     Under::BaseGame},
    {"absent", inExplosion, "emitter = Gone; soundProfile = Quiet; explosionShape = \"x.dts\";",
     "emitter = E;", "note effect.not-checked", "Gone, Quiet, shapes/x.dts"},
    {"absent parent", "Particle(P) % { lifetimeMS = 2000; lifetimeVarianceMS = 1500; };", ": Gone", "",
     "note effect.not-checked", "Gone"},
    {"class", inExplosion, "emitter = P;", "emitter = E;", "error effect.wrong-class", "is a ParticleData"},
    {"cycle", "Explosion(A) { subExplosion = %; }; Explosion(B) { subExplosion = A; };", "B", "0",
     "error effect.cycle", "A → B → A"},
    {"patch", "Particle(P) { spinSpeed = 1; }; Particle(%) { spinSpeed = 2; };", "p", "Q",
     "warning effect.redeclared", "changes only"},
    {"clash", "Particle(P) { spinSpeed = 1; }; Debris(%) { fade = 1; };", "P", "Q", "error effect.redeclared",
     "skips"},
    {"leftover", "Particle(P) { spinSpeed = 1; };#scripts/old.cs\nParticle(%) { spinSpeed = 2; };", "P", "Q",
     "note effect.redeclared", "not known to load"},
    {"key order", "Particle(P) { times[1] = 0.6; times[2] = %; times[3] = 1; };", "0.3", "0.6",
     "warning effect.key-order", "before times[1]"},
    {"short keys", inParticle, "times[1] = 0.5;", "times[1] = 0.5; times[2] = 1;",
     "warning effect.keys-end-short", "opaque white", offeredFix},
    {"texture", "Particle(P) { textureName = \"%\"; };", "special/bubles", "SPECIAL/Bubbles",
     "warning effect.missing-texture", "bubles", offeredFix, Under::BaseGame},
    {"shape", inExplosion, "explosionShape = \"ball\";", "explosionShape = \"Ball.dts\";",
     "error effect.missing-shape", "refuses X", safeFix, Under::BaseGame},
    {"script",
     "exec(\"scripts/%.cs\"); Particle(P) { spinSpeed = 1; };",
     "gone",
     "Stock",
     "warning effect.missing-script",
     "gone.cs",
     {},
     Under::BaseGame},
    {"clear", "Particle(P) { colors[0] = \"1 1 1 0\"; colors[1] = \"1 1 1 %\"; };", "0", "0.1",
     "warning effect.invisible", "alpha is 0"},
    {"black light", "Particle(P) { colors[0] = \"0 0 0 1\"; colors[1] = \"0 0 0 0\"; useInvAlpha = %; };",
     "0", "1", "warning effect.invisible", "black"},
    {"never fires", inExplosion, "emitter = E; delayMS = 1200;", "emitter = E; delayMS = 800;",
     "warning effect.invisible", "before its delay"},
    {"one ring", "Splash(S) { ejectionFreq = %; };", "0.0001", "10", "warning effect.invisible", "one ring"},
    {"lavish", inEmitter, "ejectionPeriodMS = 1;", "ejectionPeriodMS = 2;",
     "warning effect.too-many-particles", "8000"},
    {"debris", inExplosion, "debris = D; debrisNumVariance = 2;", "debris = D; debrisNumVariance = 1;",
     "error effect.debris-count", "four billion", offeredFix},
};

void writeBaseGame(const test::TestMod& base)
{
    base.write(
        "scripts.vl2",
        test::zipOf({{"scripts\\server.cs",
                      "function CreateServer() { exec(\"scripts/stock.cs\"); exec(\"scripts/a.cs\"); }"},
                     {"scripts/stock.cs", spelledOut("datablock AudioProfile(Bang) { preload = true; "
                                                     "};\nExplosion(StockBlast) { offset = 1; };")}}));
    base.write("textures/special/bubbles.PNG", encodePng(*imageOf(Pattern::Glow)));
    base.write("shapes/ball.dts", shapeWith("Ambient", 2));
}

} // namespace

class EffectRulesTest : public QObject {
    Q_OBJECT

    test::TestMod m_base;

private Q_SLOTS:
    void initTestCase() { writeBaseGame(m_base); }

    void rule_data() { test::addCases(ruleCases); }
    void rule()
    {
        const RuleCase& one = test::currentCase(ruleCases);
        const QByteArray script = one.script;
        const QStringList bases = one.under == Under::BaseGame ? QStringList{m_base.path()} : QStringList();
        const auto opened = [&](const test::TestMod& mod, const char* filling) {
            writeScripts(mod, QByteArray(script).replace('%', filling));
            return OpenEffects(mod.path(), bases);
        };
        const test::TestMod sound;
        QCOMPARE(test::listed(opened(sound, one.right).check().findings), QString());

        const test::TestMod mod;
        const OpenEffects open = opened(mod, one.wrong);
        const Report report = open.check();
        QCOMPARE(test::listed(report.findings), QString(one.finding));
        const Finding& finding = report.findings.front();
        QVERIFY2(finding.message.toString().contains(one.words), qPrintable(finding.message.toString()));
        QCOMPARE(finding.fix ? int(finding.fix->kind) : -1, one.fix ? int(*one.fix) : -1);
        if (finding.fix) {
            const Files fixed = open.files.with(fixOne(*open.workspace, report, finding).value());
            QCOMPARE(test::listed(open.workspace->check(fixed, &report)->findings), QString());
        }
    }

    void everyRuleHasACase()
    {
        QByteArray covered = "effect.stale-dso effect.datablock-limit";
        for (const RuleCase& one : ruleCases)
            covered += one.finding;
        for (const Rule& rule : kit().rules().front()->rules())
            QVERIFY2(covered.contains(rule.id), rule.id);
    }

    void findingIsOnItsAssignment()
    {
        const test::TestMod mod;
        mod.write(mainScript,
                  "// caf\xe9\r\ndatablock ParticleData(P)\r\n{\r\n\tspinSpeed = 1; sizes[1] = 90;\r\n};");
        const Finding finding = mod.check().findings.at(0);
        QCOMPARE(finding.location.position, (TextPosition{4, 17}));
        QCOMPARE(finding.location.place, (Place{mainScript, "/P/sizes[1]"}));
        QCOMPARE(finding.asset, QString("datablock:P"));
    }

    void fixesKeepWhatWasMeant()
    {
        const test::TestMod mod;
        writeScripts(mod, "Particle(P) { colors = \"255 51 0 0.5\"; };");
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.read(mainScript), spelledOut("Particle(P) { colors = \"1 0.2 0 0.5\"; };"));

        const char* inSeconds = "Particle(P) { lifetimeMS = 0.8; lifetimeVarianceMS = 250; };";
        writeScripts(mod, inSeconds);
        mod.fix();
        QCOMPARE(mod.read(mainScript), spelledOut(inSeconds));
    }

    void staleCompiledScript()
    {
        const test::TestMod mod;
        const auto findingsWith = [&](const QByteArray& names, int secondsNewer) {
            mod.write(mainScript + ".dso", QByteArray("\xae\0\0\0", 4) + names);
            QFile compiled(mod.path(mainScript + ".dso"));
            const bool isSet = compiled.open(QIODevice::ReadWrite) &&
                               compiled.setFileTime(QDateTime::currentDateTime().addSecs(secondsNewer),
                                                    QFile::FileModificationTime);
            compiled.close();
            return isSet ? mod.findings() : "the time cannot be set";
        };
        writeScripts(mod, "Particle(Mote) { spinSpeed = 1; };");
        QCOMPARE(findingsWith("Other", -60), QString());
        QCOMPARE(findingsWith("Mote", 60), QString("note effect.stale-dso"));
        QCOMPARE(findingsWith("Other", 60), QString("warning effect.stale-dso"));
        mod.fix();
        QVERIFY(QFile::exists(mod.path(mainScript + ".dso")));
        mod.fix(FixKind::Suggested);
        QCOMPARE(mod.findings(), QString());
    }

    void datablockLimit()
    {
        const test::TestMod mod;
        QByteArray script = spelledOut("Particle(P) { spinSpeed = 1; };\n");
        for (int number = 2; number <= 2048; ++number)
            script += "datablock ItemData(Item" + QByteArray::number(number) + ") { mass = 1; };\n";
        mod.write(mainScript, script);
        QCOMPARE(mod.findings(), QString());
        mod.write(mainScript, script + "datablock ItemData(OneMore) { mass = 1; };");
        QCOMPARE(mod.findings(), QString("error effect.datablock-limit"));
        QCOMPARE(mod.check().findings.front().location.position->line, 2049);
    }

    void baseDatablockIsEditedAsACopy()
    {
        const test::TestMod mod;
        writeScripts(mod, "Debris(D) { explosion = StockBlast; };");
        const auto before = m_base.everything();
        const OpenEffects open(mod.path(), {m_base.path()});
        QCOMPARE(open.workspace->assets(open.files).size(), 1U);
        QVERIFY(open.ref("StockBlast").isFromBase);
        QVERIFY(open.workspace->origin().save(
            assign(*open.workspace, open.files, open.ref("StockBlast"), {{"offset", 4}}).value()));
        QVERIFY(mod.read("scripts/stock.cs")
                    .endsWith("};\ndatablock ExplosionData(StockBlast) { offset = 4; };"));
        QCOMPARE(m_base.everything(), before);
        QCOMPARE(test::listed(OpenEffects(mod.path(), {m_base.path()}).check().findings), QString());
    }
};

MW_SUITE(EffectRulesTest)

} // namespace mw::effects

#include "EffectRulesTest.moc"
