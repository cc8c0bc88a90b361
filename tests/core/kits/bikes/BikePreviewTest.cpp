#include "kits/bikes/BikePreview.h"
#include "kits/bikes/Claim.h"
#include "kits/bikes/examples/Examples.h"
#include "scene/Extent.h"
#include "scene/HandleDrag.h"
#include "support/Suite.h"

#include <QTest>

using namespace mw;

class BikePreviewTest : public QObject {
    Q_OBJECT

    static bikes::Bike bikeIn(const Mod& mod, const QString& id)
    {
        const std::vector<AssetRef> assets = bikes::bikesOf(mod);
        return {mod, *std::ranges::find(assets, id, &AssetRef::name)};
    }

    static Preview staged(const bikes::Bike& bike, const QString& stage)
    {
        return bikes::previewOf(bike, {{"stage", stage}});
    }

    static Place placeOf(const bikes::Bike& bike, const QString& slot)
    {
        return bike.rig->document().placeOfNode(bike.rig->socket(slot)->node);
    }

    static Box boundsAt(const Scene& scene, const Place& place)
    {
        Box bounds;
        for (const Part& part : scene.parts) {
            if (part.place == place)
                bounds.add(part.mesh->bounds(part.transform));
        }
        return bounds;
    }

    static float hoverOf(const bikes::Bike& bike)
    {
        return float(*bike.specValue("physics.hoverHeight").number());
    }

    Mod m_mod{Files().with(bikes::exampleMod()), std::make_shared<ReadCache>(64 << 20)};

private Q_SLOTS:
    void aHumanSizedRiderSitsOnTheSeatAndFollowsIt()
    {
        const bikes::Bike falcon = bikeIn(m_mod, "falcon");
        const Place seat = placeOf(falcon, "seat");
        QVERIFY(boundsAt(staged(falcon, "inspect").scene, seat).isEmpty());

        const Preview ride = staged(falcon, "ride");
        QVERIFY(ride.card.note.isEmpty());
        QCOMPARE(*ride.scene.ground, -hoverOf(falcon));
        const Box rider = boundsAt(ride.scene, seat);
        const float crown = rider.max.y - falcon.rig->socket("seat")->frame.position.y;
        QVERIFY(crown > 0.6F && crown < 0.95F);

        Handle raised = *gizmo::handleAt(ride.scene, seat);
        raised.frame.position.y += 0.5F;
        QCOMPARE(boundsAt(gizmo::withHandle(ride.scene, raised), seat).max.y, rider.max.y + 0.5F);
    }

    void saysWhenTheGameIgnoresTheSeat()
    {
        const Mod broken{Files().with(bikes::brokenExampleMod()), std::make_shared<ReadCache>()};
        QVERIFY(staged(bikeIn(broken, "hornet"), "ride").card.note.toString().contains("higher than 0.4 m"));
    }

    void plumesStreamBackFromBothThrustersAndNotTheExhaust()
    {
        const bikes::Bike falcon = bikeIn(m_mod, "falcon");
        const Scene scene = staged(falcon, "ride").scene;
        for (const char* slot : {"fx_thruster_l", "fx_thruster_r"})
            QCOMPARE(boundsAt(scene, placeOf(falcon, slot)).max.z,
                     falcon.rig->socket(slot)->frame.position.z);
        QVERIFY(boundsAt(scene, placeOf(falcon, "fx_exhaust")).isEmpty());
    }

    void trailsFallBackToTheExhaustAndThenToAFixedPoint()
    {
        const QString path = bikeIn(m_mod, "falcon").modelPath;
        const QByteArray before = *m_mod.files.contents(path);
        QByteArray glb = before;
        const auto without = [&](const QByteArray& slot) {
            glb.replace(slot, slot.toUpper());
            return bikeIn({m_mod.files.with(Change(path, before, glb)), m_mod.cache}, "falcon");
        };
        const bikes::Bike lopsided = without("fx_thruster_l");
        const Scene scene = staged(lopsided, "ride").scene;
        QVERIFY(boundsAt(scene, placeOf(lopsided, "fx_thruster_r")).isEmpty());
        QVERIFY(!boundsAt(scene, placeOf(lopsided, "fx_exhaust")).isEmpty());
        QCOMPARE(boundsAt(staged(without("fx_exhaust"), "ride").scene, {}).max.z, -1.5F);
    }

    void previewsShareTheirMeshes()
    {
        for (const char* stage : {"ride", "lineup"})
            QVERIFY(std::ranges::equal(staged(bikeIn(m_mod, "wasp"), stage).scene.parts,
                                       staged(bikeIn(m_mod, "wasp"), stage).scene.parts, {}, &Part::mesh,
                                       &Part::mesh));
    }

    void theLineupHoversEachBikeAtItsOwnHeight()
    {
        const bikes::Bike falcon = bikeIn(m_mod, "falcon");
        const Scene scene = staged(falcon, "lineup").scene;
        Box before;
        Box after;
        for (const Part& part : scene.parts) {
            const Box bounds = part.mesh->bounds(part.transform);
            if (part.place.isEmpty())
                (bounds.center().x < 0 ? before : after).add(bounds);
        }
        QVERIFY(before.max.x < falcon.rig->hull().min.x && after.min.x > falcon.rig->hull().max.x);
        for (const auto& [id, bounds] : {std::pair("bulwark", before), std::pair("wasp", after)}) {
            const bikes::Bike other = bikeIn(m_mod, id);
            QCOMPARE(bounds.max.y - *scene.ground, other.rig->hull().max.y + hoverOf(other));
        }

        QStringList names;
        for (const Label& label : scene.labels) {
            if (label.overlay == "names")
                names += label.text.toString();
        }
        QCOMPARE(names, QStringList({"Falcon", "Bulwark", "Wasp"}));
    }

    void theHoverLineDoesNotLoosenTheFraming()
    {
        const bikes::Bike falcon = bikeIn(m_mod, "falcon");
        const auto lowestFramed = [&](const char* stage) {
            const SceneIndex index(std::make_shared<Scene>(staged(falcon, stage).scene));
            return std::ranges::min(pointsToFrame(index, [](const QString&) { return true; }), {},
                                    [](const glm::vec3& point) { return point.y; })
                .y;
        };
        QVERIFY(lowestFramed("inspect") > falcon.rig->hull().min.y - 0.2F);
        QCOMPARE(lowestFramed("ride"), -hoverOf(falcon));
    }

    void viewpointsAreTheGames()
    {
        QStringList found;
        for (const Viewpoint& view : staged(bikeIn(m_mod, "falcon"), "inspect").scene.viewpoints) {
            const glm::ivec2 size = view.pictureSize.value_or(glm::ivec2(0));
            found += QString("%1 %2 %3 %4 %5x%6")
                         .arg(view.id, roundedVector(view.camera.eye(), 3).toJson().remove(' '),
                              roundedVector(view.camera.target, 3).toJson().remove(' '))
                         .arg(view.camera.fov)
                         .arg(size.x)
                         .arg(size.y);
        }
        QCOMPARE(found,
                 QStringList({"chase [0,1.1,-3.7] [0,1.1,1] 62 0x0", "viewer [2.5,1.4,2.5] [0,0.3,0] 50 0x0",
                              "thumbnail [1.9,1.05,1.9] [0,0.3,0] 50 480x270"}));
    }
};

MW_SUITE(BikePreviewTest)
#include "BikePreviewTest.moc"
