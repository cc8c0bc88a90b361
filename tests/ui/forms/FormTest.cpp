#include "Studio.h"

#include "forms/ActionDialog.h"
#include "forms/FieldEditor.h"
#include "viewport/Viewport.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QScrollArea>
#include <QSignalSpy>
#include <QSlider>

using namespace mw;
using test::Studio;

class FormTest : public QObject {
    Q_OBJECT

private:
    const QString m_spec = "specs/bikes/falcon.json";

    static Material materialNamed(Studio& studio, const QString& name)
    {
        return *std::ranges::find(studio.viewport().scene()->materials, name, &Material::name);
    }

    static QPoint handleOf(const QSlider* slider)
    {
        constexpr int handleWidth = 12;
        return {QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(), slider->value(),
                                                slider->width() - handleWidth) +
                    handleWidth / 2,
                slider->height() / 2};
    }

private Q_SLOTS:
    void showsAWrongValueAsItIsAndNeverClampsIt()
    {
        Studio studio(ExampleSet::Broken);
        studio.show("bike:rustbucket");
        QLineEdit* mass = studio.box("physics.massKg");
        QCOMPARE(mass->text(), "1400");
        QVERIFY(mass->property("wrong").toBool());

        mass->setFocus();
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab})
            studio.press(key);
        QVERIFY(studio.session().draft().unsaved().isEmpty());
    }

    void refusesAValueOutOfRange()
    {
        Studio studio(ExampleSet::Sound);
        studio.show("bike:falcon");
        const QString stored = studio.box("physics.hoverHeight")->text();
        studio.type("physics.hoverHeight", "4.5");
        QVERIFY(studio.session().draft().unsaved().isEmpty());
        QVERIFY(studio.box("physics.hoverHeight")->property("wrong").toBool());

        studio.press(Qt::Key_Escape);
        QCOMPARE(studio.box("physics.hoverHeight")->text(), stored);
        QVERIFY(!studio.box("physics.hoverHeight")->property("wrong").toBool());

        studio.type("physics.hoverHeight", "1,5");
        studio.press(Qt::Key_Up);
        QVERIFY(studio.inDraft(m_spec).contains("\"hoverHeight\": 1.55\n"));
    }

    void followsASliderAndUndoesItInOneStep()
    {
        Studio studio(ExampleSet::Sound);
        studio.show("bike:falcon");
        auto* slider = studio.find<QWidget>("physics.hoverHeight")->findChild<QSlider*>();
        const auto meshBefore = studio.viewport().scene()->parts.front().mesh;

        QTest::mousePress(slider, Qt::LeftButton, {}, handleOf(slider));
        for (const int x : {slider->width() / 2, slider->width() + 20}) {
            QTest::mouseMove(slider, {x, slider->height() / 2});
            studio.settle();
            QCOMPARE(*studio.viewport().scene()->ground,
                     -float(*studio.field("physics.hoverHeight").number()));
        }
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width() + 20, slider->height() / 2});
        QCOMPARE(*studio.viewport().scene()->ground, -4.0F);
        QVERIFY2(studio.viewport().scene()->parts.front().mesh == meshBefore,
                 "The model is not decoded again");

        studio.press(QKeySequence::Undo);
        QVERIFY(studio.session().draft().unsaved().isEmpty());
    }

    void unsetsAnOptionalValue()
    {
        Studio studio(ExampleSet::Sound);
        studio.show("bike:falcon");
        studio.type("appearance.glowIntensity", "");
        QVERIFY(!studio.inDraft(m_spec).contains("glowIntensity"));
        QVERIFY(studio.box("appearance.glowIntensity")->property("unset").toBool());
        QVERIFY(studio.rowOf("bike.spec-incomplete") >= 0);

        studio.type("appearance.glowIntensity", "2");
        QVERIFY(studio.inDraft(m_spec).contains(",\n    \"glowIntensity\": 2\n"));
    }

    void previewsThePickedColourAndTakesItBackOnCancel()
    {
        Studio studio(ExampleSet::Sound);
        studio.show("bike:falcon");
        auto* swatch = studio.find<QWidget>("appearance.liveryColor")->findChild<QToolButton*>();
        studio.click(swatch);
        studio.find<QColorDialog>()->setCurrentColor(QColor(0, 255, 0));
        studio.find<QColorDialog>()->setCurrentColor(QColor(0, 0, 255));
        studio.settle();
        QVERIFY(test::isNear(materialNamed(studio, "mat_bike_falcon_livery").baseColor, {0, 0, 1}));
        studio.find<QColorDialog>()->reject();
        studio.settle();
        QVERIFY(studio.session().draft().unsaved().isEmpty());

        studio.type("appearance.liveryColor", "#808080");
        // (128 / 255) ^ 2.2
        QVERIFY(test::isNear(materialNamed(studio, "mat_bike_falcon_livery").baseColor, glm::vec3(0.2195F)));
    }

    void aDialogKeepsSayingWhyAValueIsRefused()
    {
        Studio studio;
        const Field id{.key = "id", .pattern = "[a-z]+", .patternInWords = Text::verbatim("small letters")};
        const Action action{"make", Text::verbatim("Make"), {}, {{id}, {{.key = "name"}}}};
        auto* dialog =
            new ActionDialog(action, [](const Arguments&) { return Result<>(); }, &studio.window());
        dialog->open();
        for (QLineEdit* box : dialog->findChildren<QLineEdit*>()) {
            QTest::keyClicks(box, "My Rocket");
            QTest::keyClick(box, Qt::Key_Return);
        }
        QVERIFY(dialog->isVisible());
        QVERIFY(std::ranges::any_of(dialog->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text().contains("must be small letters");
        }));
    }

    void editsATableRowByRow()
    {
        const std::unique_ptr<FieldEditor> table(FieldEditor::create(
            {.key = "look",
             .type = FieldType::Table,
             .optional = true,
             .members = {{.key = "gloss", .type = FieldType::Number, .range = {1, 5}, .step = 1},
                         {.key = "worn", .type = FieldType::Boolean}}}));
        table->showValue(Value::Map{{"z", "7"}});
        table->show();
        Value edited;
        connect(table.get(), &FieldEditor::edited, this, [&](const Value& value) { edited = value; });
        const auto part = [&](const QString& name) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return table->findChild<QWidget*>("look." + name);
        };
        const auto enter = [](QWidget* edit, const QString& text) {
            QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(edit, text);
            QTest::keyClick(edit, Qt::Key_Return);
        };

        QCOMPARE(part("z")->findChild<QLineEdit*>()->text(), R"("7")");
        enter(part("add"), " worn");
        enter(part("add"), "gloss");
        QCOMPARE(edited.toJson(), R"({"z": "7", "worn": false, "gloss": 1})");
        part("worn")->findChild<QCheckBox*>()->click();
        enter(part("gloss")->findChild<QLineEdit*>(), "3");
        enter(part("gloss")->findChild<QLineEdit*>(), "9");
        enter(part("add"), "z");
        QCOMPARE(edited.toJson(), R"({"z": "7", "worn": true, "gloss": 3})");

        const QSignalSpy drags(table.get(), &FieldEditor::dragStarted);
        part("gloss")->findChild<QSlider*>()->setSliderDown(true);
        QCOMPARE(drags.size(), 1);
        for (const QString key : {"z", "worn", "gloss"})
            QTest::mouseClick(part(key + ".remove"), Qt::LeftButton);
        QVERIFY(edited.isNull());
    }

    void editsSocketsCollidersAndRoles()
    {
        Studio studio(ExampleSet::Sound);
        studio.show("bike:falcon");
        const glm::vec3 before = *studio.fact("sockets")["fx_thruster_l"].vector3();
        studio.type("sockets.fx_thruster_l", "0.125", 1);
        QVERIFY(
            test::isNear(*studio.fact("sockets")["fx_thruster_l"].vector3(), {before.x, 0.125F, before.z}));

        QTest::keyClick(studio.find<QWidget>("colliders[0].shape")->findChild<QComboBox*>(), Qt::Key_Down);
        studio.settle();
        studio.type("colliders[0].radius", "0.9");
        QCOMPARE(studio.fact("colliders").list()->front()["halfExtents"].toJson(), "[0.9, 0.9, 0.9]");

        const auto& materials = studio.viewport().scene()->materials;
        const auto livery =
            std::ranges::find(materials, "mat_bike_falcon_livery", &Material::name) - materials.begin();
        QTest::keyClick(
            studio.find<QWidget>("materials[" + QString::number(livery) + "].role")->findChild<QComboBox*>(),
            Qt::Key_End);
        studio.settle();
        QCOMPARE(studio.viewport().scene()->materials[livery].name, "mat_bike_falcon_tail");
    }
};

MW_SUITE(FormTest)
#include "FormTest.moc"
