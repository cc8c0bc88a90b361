#include "Studio.h"
#include "files/Save.h"
#include "kits/projectiles/ProjectileKit.h"
#include "kits/projectiles/parts/OnShow.h"
#include "kits/projectiles/parts/Table.h"
#include "scene/Motion.h"
#include "support/Glb.h"
#include "support/SampleDump.h"
#include "support/TestMod.h"
#include "viewport/Viewport.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QPlainTextEdit>

namespace mw::projectiles {

class ProjectileLabTest : public QObject {
    Q_OBJECT

    static void openExamples(test::Studio& studio, ExampleSet set, const QString& asset)
    {
        QVERIFY(save(studio.path(), kit().examples(set)));
        studio.open();
        studio.show(asset);
    }

    static void drop(test::Studio& studio, const QString& path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&studio.window(), &enter);
        QApplication::sendEvent(&studio.window(), &event);
        studio.settle();
    }

    static QString label(test::Studio& studio, const QString& name)
    {
        const auto* found = studio.find<QLabel>(name);
        return found != nullptr ? found->text() : QString();
    }

    /// On the first column, where a check box would be.
    static void clickRow(test::Studio& studio, const QString& name, const QString& text)
    {
        auto* table = studio.find<Table>(name);
        const QRect row = table->visualItemRect(table->findItems(text, Qt::MatchRecursive).at(0));
        studio.click(table->viewport(), {row.left() + 9, row.center().y()});
    }

private Q_SLOTS:
    void aimsTheRealArrowByClicking()
    {
        MW_NEEDS_DATA();
        test::Studio studio;
        const QString recipe = "arrow.munition.json";
        studio.write("Arrow.glb",
                     test::readFile(test::dataPath("models/quaternius/medieval_weapons_pack/Arrow.glb")));
        studio.write(recipe, R"({"format": 1, "model": "Arrow.glb", "speed": 15})");
        studio.open();
        QVERIFY(studio.listedRules().contains("projectile.sideways"));

        studio.press({"Ctrl+Shift+A"});
        QVERIFY(studio.window().findChild<QAction*>("aimByClicking")->isChecked());
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.clickButton("Click the nose and the top"));
        QCOMPARE(studio.session().previewSettings().value("show"), "mesh");
        // Its head is at +Z, and one of its three feathers stands up along +Y.
        const glm::vec3 head(0, 0, 1);
        const glm::vec3 top(0, 1, 0);
        const auto clickAt = [&](const glm::vec3& point) {
            const glm::mat4 toWorld = studio.viewport().scene()->parts.at(0).transform;
            studio.click(&studio.viewport(),
                         studio.viewport().project(toWorld * glm::vec4(point, 1)).toPoint());
        };
        clickAt({0, 0, 2.6F});
        studio.click(&studio.viewport(), {30, 200});
        QVERIFY(studio.session().draft().unsaved().isEmpty());
        clickAt({0, 0.12F, 0.08F});
        studio.press(QKeySequence::Save);

        const glm::mat3 drawn(munitionOnShow(studio.session())->bake->drawn(AngleFate::Honoured));
        QVERIFY(test::isNear(glm::normalize(drawn * head), {0, 0, 1}));
        QVERIFY(test::isNear(glm::normalize(drawn * top), {0, 1, 0}));
        QVERIFY(test::valueIn(studio.onDisk(recipe), "/importAngles").vector3());
        QCOMPARE(studio.onDisk(recipe), studio.inDraft(recipe));
        QCOMPARE(studio.listedRules(), {"projectile.no-uvs"});
        QCOMPARE(studio.session().draft().history().count(), 1);
    }

    void preparesCopiesAndWires()
    {
        test::Studio studio;
        openExamples(studio, ExampleSet::Broken, "munition:drone");
        QVERIFY(studio.clickButton("Pawns"));
        QVERIFY(label(studio, "waves").contains("3 waves, 9 projectiles. For one projectile"));
        QCOMPARE(studio.viewport().scene()->motion->lanes.size(), 3);
        studio.type("kills", "3");
        QVERIFY(label(studio, "waves").contains("1 wave, 3 projectiles"));
        clickRow(studio, "firingPawns", "Example_SpearThrower");
        QCOMPARE(studio.field("pawns").toJson(), R"(["Example_DronePilot", "Example_SpearThrower"])");

        QVERIFY(studio.clickButton("Bake"));
        const auto copied = [&](const QString& key) {
            studio.click(studio.find<QToolButton>("copy." + key));
            return QGuiApplication::clipboard()->text();
        };
        QCOMPARE(copied("impactDonor"), "-158095723,1273169868,-1678670421,469621862");
        QCOMPARE(copied("importAnglesY"), "-90");
        QVERIFY(studio.find<QToolButton>("copy.model") == nullptr);
        const QTemporaryDir out;
        QVERIFY(studio.clickButton("Write the prepared model…"));
        studio.find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(out.path());
        QVERIFY(studio.clickButton("Choose"));
        QCOMPARE(copied("model"), out.filePath("drone_prepared.glb"));
        QVERIFY(QFileInfo::exists(copied("model")));

        const int steps = studio.session().draft().history().count();
        QVERIFY(studio.clickButton("Wire the pawns"));
        QVERIFY(label(studio, "wiringState").endsWith("2 of 2."));
        QCOMPARE(studio.session().draft().history().count(), steps + 1);

        // The same model, read anew, is still the one that was written.
        const QString model = studio.session().shown()->asset.files.last();
        QVERIFY(model.endsWith(".glb") && studio.session().save());
        studio.write(model, test::patched(studio.onDisk(model), R"({"/asset/extras": 1})"));
        studio.session().refresh();
        studio.settle();
        QCOMPARE(copied("model"), out.filePath("drone_prepared.glb"));
    }

    void pastesADump()
    {
        test::Studio studio;
        openExamples(studio, ExampleSet::Sound, "munition:spear");
        QVERIFY(studio.clickButton("Donors") && studio.clickButton("Paste Dump text…"));
        QVERIFY(studio.clickButton("Add the donor"));
        QVERIFY(!label(studio, "verdict").isEmpty());
        QGuiApplication::clipboard()->setText(test::sampleDump());
        studio.find<QDialog>()->findChild<QPlainTextEdit*>()->paste();
        QVERIFY(label(studio, "verdict").startsWith("Boomerang draws a mesh"));
        QVERIFY(studio.clickButton("Add the donor"));

        studio.type("impactDonor", "Boomerang");
        QCOMPARE(studio.find<Table>("mergedDonors")->findItems("FX_Thud", Qt::MatchExactly, 2).size(), 1);
        clickRow(studio, "knownDonors", "Boomerang");
        QVERIFY(studio.clickButton("Edit…"));
        studio.type("guid", "25a8c2503f669cf43b8f0efc020372f2");
        QVERIFY(studio.clickButton("Edit a donor"));
        QCOMPARE(test::valueIn(studio.inDraft("modwright.json"), "/projectiles/donors/0/guid").toDisplay(),
                 "86805074,1338599155,-807339853,791097376");
    }

    void repointsAPawnAndEditsOverrides()
    {
        test::Studio studio;
        openExamples(studio, ExampleSet::Sound, "pawn:Example_DronePilot");
        QCOMPARE(label(studio, "fired"), "Fires drone");
        clickRow(studio, "roster", "Example_SpearThrower");
        QVERIFY(label(studio, "waves").contains("about 4 of its 6"));
        studio.type("Projectile", "ae755709995b3b244ae262a7d724d8c8");
        QCOMPARE(label(studio, "fired"), "Fires ThrownSpear");

        const QString config = "BepInEx/config/community.humankind.haf.cfg";
        studio.show("overrides:" + config);
        QVERIFY(studio.clickButton("Add an override…"));
        studio.type("pawn", "25a8c2503f669cf43b8f0efc020372f2");
        studio.type("projectile", "Mortar");
        QVERIFY(studio.clickButton("Add an override"));
        clickRow(studio, "overrides", studio.field("overrides[0].pawn").toDisplay());
        QVERIFY(studio.clickButton("Remove"));
        QVERIFY(studio.inDraft(config).endsWith(
            "Overrides = "
            "86805074,1338599155,-807339853,791097376=-158095723,1273169868,-1678670421,469621862\n"));
    }

    void aDropOnTheWelcomePageStartsAMod()
    {
        test::Studio studio;
        studio.write("fin.obj", "v 0 0 0\nv 4 0 0\nv 0 0 1\nf 1 2 3\n");
        drop(studio, studio.path("fin.obj"));
        QTRY_VERIFY_WITH_TIMEOUT(label(studio, "importReport").contains("Units: not stated"), 60'000);
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [&] {
            if (QDialog* folders = studio.find<QFileDialog>())
                folders->accept();
        });
        answer.start(20);
        QVERIFY(studio.clickButton("Import"));
        QCOMPARE(studio.session().shown()->asset.id, "model:models/fin.glb");
    }

    void aNewMunitionImportsInTheBackground()
    {
        test::Studio studio;
        openExamples(studio, ExampleSet::Sound, "munition:spear");
        const test::TestMod art;
        art.write("fin.obj", "v 0 0 0\nv 4 0 0\nv 0 0 1\nf 1 2 3\n");
        studio.window().findChild<QAction*>("new.munition")->trigger();
        studio.settle();
        studio.type("id", "glider");
        studio.type("model", art.path("fin.obj"));
        QVERIFY(studio.clickButton("Create Munition"));
        QVERIFY(studio.session().draft().unsaved().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(label(studio, "importReport").contains("4 × 0 × 1 m"), 60'000);
        QVERIFY(studio.clickButton("Import"));
        QCOMPARE(studio.session().shown()->asset.id, "munition:glider");
    }

    void pagesAreReadableAndAgreeWithThePreview()
    {
        MW_NEEDS_DATA();
        test::Studio studio;
        studio.write("Era1.asset",
                     test::readFile(test::dataPath("humankind/PresentationPawnDefinition_Era1_ENC.asset")));
        openExamples(studio, ExampleSet::Sound, "munition:spear");
        studio.session().assign(
            {{"positionOffset", glm::vec3(-0.125F, 0, -0.375F)}, {"pawns", QStringList{"Gone"}}}, "Edit");
        QVERIFY(studio.clickButton("Pawns"));
        studio.find<Table>("firingPawns")->setFilter("common_slingers");
        clickRow(studio, "firingPawns", "Slingers");
        QCOMPARE(studio.field("pawns").toJson(), "[\"Gone\", \"Era1_Common_Slingers\"]");

        QVERIFY(studio.clickButton("In flight"));
        const auto hit = studio.viewport().scene()->motion->lanes.at(0);
        QVERIFY(label(studio, "flightTime").contains(QString("%L1 s").arg(rounded(hit.end - hit.start, 2))));

        QVERIFY(studio.clickButton("Bake"));
        const auto* cell = studio.find<QToolButton>("copy.positionOffsetZ")->parent()->findChild<QLabel*>();
        QVERIFY(cell->width() >= cell->fontMetrics().horizontalAdvance("-0.375"));
        QVERIFY(label(studio, "wiringState").contains("not in this mod: 1."));
    }

    void importsWhatIsDropped()
    {
        test::Studio studio;
        openExamples(studio, ExampleSet::Sound, "munition:spear");
        studio.type("size", "2");
        const test::TestMod art;
        art.write("bad.fbx", "Kaydara");
        art.write("my fin.obj", "mtllib fin.mtl\nv 0 0 0\nv 4 0 0\nv 0 0 1\nusemtl a\nf 1 2 3\n");
        art.write("fin.mtl", "newmtl a\nmap_Kd gone.png\n");
        art.write("skin.png", encodePng({{1, 1}, QByteArray(4, '\xff')}));

        drop(studio, art.path("bad.fbx"));
        QTRY_VERIFY_WITH_TIMEOUT(label(studio, "importRefusal").contains("bad.fbx"), 60'000);
        QVERIFY(!studio.clickButton("Import") && studio.clickButton("Cancel"));
        QCOMPARE(studio.field("size"), Value(2));

        drop(studio, art.path("my fin.obj"));
        QTRY_VERIFY_WITH_TIMEOUT(label(studio, "importReport").contains("Texture not found: gone.png"),
                                 60'000);
        studio.type("scale", "0.5");
        QTRY_VERIFY_WITH_TIMEOUT(label(studio, "importReport").contains("2 × 0 × 0.5 m"), 60'000);
        QVERIFY(studio.clickButton("Import"));
        QCOMPARE(studio.session().shown()->asset.id, "munition:my_fin");
        QCOMPARE(munitionOnShow(studio.session())->prepared->bounds.longestSide(), 2);

        drop(studio, art.path("skin.png"));
        QCOMPARE(studio.inDraft("munitions/skin.png"), art.read("skin.png"));
        QVERIFY(studio.viewport().scene()->caption.toString().contains("no UVs"));
    }
};

MW_SUITE(ProjectileLabTest)

} // namespace mw::projectiles

#include "ProjectileLabTest.moc"
