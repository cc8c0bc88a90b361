#include "mesh/Image.h"
#include "support/Program.h"
#include "support/Suite.h"
#include "support/TestBike.h"

using namespace mw;
using namespace mw::test;

class RenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsWithNoDisplay()
    {
        if (!QFileInfo::exists(programPath("modwright-studio")))
            QSKIP("modwright-studio was not built");
        TestBike bike;
        bike.spec.replace("#ff7733", "#00ff00");
        bike.model.materials[0].metallic = 0;
        const TestMod mod;
        bike.writeTo(mod);
        const ProgramRun run =
            modwright("render . -o new/a.png --size 320x200 --view side --no-overlays", mod.path());
        QVERIFY2(run.status == 0, qPrintable(run.err));

        const auto image = decodeImage(mod.read("new/a.png"));
        QVERIFY(image && image->size.width == 320 && image->size.height == 200);
        const auto isGreen = [&](int x, int y) {
            const auto channel = [&](int index) {
                return int(quint8(image->pixels[(y * 320 + x) * 4 + index]));
            };
            return channel(1) > std::max(channel(0), channel(2)) + 30;
        };
        QVERIFY(isGreen(160, 100));
        QVERIFY(!isGreen(2, 2));
    }

    void drawsAnAttachmentAndTriesARepairWithoutWriting()
    {
        if (!QFileInfo::exists(programPath("modwright-studio")))
            QSKIP("modwright-studio was not built");
        const TestMod mod;
        TestBike bike;
        bike.writeTo(mod);
        bike.model.roots = {boxNode("crate", {1, 2, 1})};
        mod.write("crate.glb", bike.glb());
        const auto before = mod.everything();
        const TestMod out;
        const QString render = "render . --asset bike:kite --size 64x64 -o " + out.path();
        QCOMPARE(modwright(render + "/a.png", mod.path()).status, 0);
        QCOMPARE(modwright(render + "/b.png --attach seat=model:crate.glb", mod.path()).status, 0);
        QVERIFY(out.read("a.png") != out.read("b.png"));
        QCOMPARE(modwright(render + "/c.png --attach roof=crate.glb", mod.path()).status, 1);

        const ProgramRun trial =
            modwright("do crate.glb rescale height=1 --dry-run --format json", mod.path());
        QCOMPARE(trial.json("/figures/size/new").toDisplay(), "0.5 × 1 × 0.5");
        QVERIFY(mod.everything() == before);
    }

    void drawsEveryAssetAsItWouldAlone()
    {
        if (!QFileInfo::exists(programPath("modwright-studio")))
            QSKIP("modwright-studio was not built");
        const TestMod mod;
        TestBike bike;
        bike.writeTo(mod);
        bike.model.roots = {boxNode("crate", {1, 2, 1})};
        mod.write("a/Crate.glb", bike.glb());
        mod.write("a-crate.glb", bike.glb());
        mod.write("cut.glb", bike.glb().left(40));
        const TestMod out;
        const ProgramRun run =
            modwright("render . --all --size 64x48 --format json -o " + out.path(), mod.path());
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(QDir(out.path()).entryList(QDir::Files, QDir::Name),
                 QStringList({"bike-kite.png", "model-a-Crate.glb-2.png", "model-a-crate.glb.png"}));
        QCOMPARE(run.json("/pictures/2/asset").toDisplay(), "model:a/Crate.glb");
        QCOMPARE(run.json("/pictures/2/file").toDisplay(), out.path("model-a-Crate.glb-2.png"));
        QCOMPARE(run.json("/skipped/0/asset").toDisplay(), "model:cut.glb");

        const QString alone = "render . --asset model:a/Crate.glb --size 64x48 -o " + out.path("alone.png");
        QCOMPARE(modwright(alone, mod.path()).status, 0);
        QVERIFY(out.read("alone.png") == out.read("model-a-Crate.glb-2.png"));
        QCOMPARE(modwright(alone + " --all", mod.path()).status, 2);
        QCOMPARE(modwright("render . --all -o " + out.path("alone.png"), mod.path()).status, 1);
        QCOMPARE(modwright("render cut.glb --all -o " + out.path(), mod.path()).status, 1);
    }

    void writesTheGamesThumbnail()
    {
        if (!QFileInfo::exists(programPath("modwright-studio")))
            QSKIP("modwright-studio was not built");
        const TestMod mod;
        TestBike().writeTo(mod);
        QCOMPARE(modwright("render . -o thumb.jpg --view thumbnail", mod.path()).status, 0);
        const auto size = measureImage(mod.read("thumb.jpg"));
        QVERIFY(mod.read("thumb.jpg").startsWith("\xFF\xD8"));
        QVERIFY(size && size->width == 480 && size->height == 270);

        QCOMPARE(modwright("render . -o other.png --view sideways", mod.path()).status, 2);
        QCOMPARE(modwright("render . -o other.png --preview look=gold", mod.path()).status, 1);
        QVERIFY(!QFileInfo::exists(mod.path("other.png")));
    }
};

MW_SUITE(RenderTest)
#include "RenderTest.moc"
