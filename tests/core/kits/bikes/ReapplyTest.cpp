#include "kits/bikes/blender/Reapply.h"
#include "files/Save.h"
#include "gltf/NodeEditor.h"
#include "kits/AllKits.h"
#include "kits/bikes/blender/EditMemory.h"
#include "kits/bikes/blender/Script.h"
#include "kits/bikes/examples/Examples.h"
#include "support/Suite.h"
#include "workspace/Editing.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace mw;
using namespace mw::bikes;

class ReapplyTest : public QObject {
    Q_OBJECT

    const QString m_glb = "public/assets/bikes/falcon.glb";
    const QString m_blend = "bikes-src/falcon.blend";
    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<const Workspace> m_workspace;
    QByteArray m_original;

    const Origin& origin() const { return m_workspace->origin(); }
    Files files() const { return *origin().snapshot(); }
    QByteArray glb() const { return *files().contents(m_glb); }
    AssetRef falcon() const { return *chooseAsset(m_workspace->assets(files()), "bike:falcon"); }
    EditMemory memory() const { return {origin(), m_glb}; }
    ModelEdits remembered() const { return memory().recall(glb()).value(); }

    void write(const Change& change) const { QVERIFY(origin().save(change)); }

    std::vector<Text> saveEdit(const Change& change) const
    {
        write(change);
        return afterSave(allKits(), origin(), files(), change);
    }

    Change setting(const QString& key, const Value& value) const
    {
        return assign(*m_workspace, files(), falcon(), {{key, value}}).value();
    }

    void act(const QString& id, const QMap<QString, QString>& arguments) const
    {
        const auto content = m_workspace->read(files(), falcon());
        const std::vector<Action> actions = content->actions({});
        const Outcome outcome = performTyped(*std::ranges::find(actions, id, &Action::id), arguments).value();
        saveEdit(falcon().kit->changeFor(files(), outcome.edits).value());
    }

    void rename(const QString& from, const QString& to) const
    {
        const gltf::Document document(m_glb, glb());
        gltf::NodeEditor editor(document);
        editor.rename(NamedParts(document, {}).node(from).value(), to);
        saveEdit(falcon().kit->changeFor(files(), editor.edits()).value());
    }

    void exportAgain(const QByteArray& bytes) const { write({m_glb, glb(), bytes}); }

    Reapplied reapplied() const { return reapply(gltf::Document(m_glb, glb()), remembered()).value(); }

    /// Every name, parent, tag and material, and each position to a tenth of a millimetre.
    static QStringList describe(const QByteArray& bytes)
    {
        const gltf::Document document("a.glb", bytes);
        QStringList lines;
        for (const gltf::Node& node : document.nodes()) {
            lines += node.name + " under " + (node.parent ? document.nodes()[*node.parent].name : "") +
                     " at " + roundedVector(node.world[3], 4).toJson();
            for (const json::Node tag : node.extras)
                lines += node.name + '.' + tag.key() + '=' + tag.value().toJson();
        }
        lines.sort();
        for (const gltf::MaterialRow& row : document.tables().materials)
            lines += row.material.name;
        return lines;
    }

    QString outdatedAfter(int seconds) const
    {
        QFile blend(m_folder->filePath(m_blend));
        if (blend.open(QIODevice::Append))
            blend.setFileTime(QFileInfo(m_folder->filePath(m_glb)).lastModified().addSecs(seconds),
                              QFileDevice::FileModificationTime);
        const Findings findings = m_workspace->check(files())->findings;
        return findings.size() == 1 ? findings.front().rule : QString::number(findings.size());
    }

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void init()
    {
        m_folder.emplace();
        Change mod = exampleMod();
        mod.append({m_blend, std::nullopt, "BLENDER"});
        QVERIFY(save(m_folder->path(), mod));
        m_workspace = *Workspace::open(m_folder->path(), allKits(), {});
        m_original = glb();
    }

    void cleanup() { QVERIFY(memory().forget()); }

    void flagsAModelOlderThanItsSource()
    {
        QCOMPARE(outdatedAfter(-60), "0");
        QCOMPARE(outdatedAfter(3), "0");
        QCOMPARE(outdatedAfter(60), "bike.model-outdated");
        const Files edited = files().with(setting("sockets.seat", glm::vec3(0, 0.1F, 0)));
        QVERIFY(m_workspace->check(edited)->findings.empty());
    }

    void remembersOnlyWithASource()
    {
        QCOMPARE(saveEdit(setting("sockets.seat", glm::vec3(0, 0.1F, 0))).size(), 1U);
        QCOMPARE(namesIn(remembered()), {"socket_seat"});
        QVERIFY(memory().forget());
        QVERIFY(QFile::remove(m_folder->filePath(m_blend)));
        QVERIFY(saveEdit(setting("sockets.seat", glm::vec3(0, 0.2F, 0))).empty());
        QVERIFY(remembered().empty());
    }

    void putsBackEveryKindOfEdit()
    {
        saveEdit(setting("sockets.fx_thruster_l", glm::vec3(-0.4F, 0.1F, -1.1F)));
        act("add-socket", {{"slot", "flag"}, {"position", "0,0.5,-1"}});
        act("reparent", {{"node", "socket_flag"}, {"parent", "bike_thruster_l"}});
        rename("bike_thruster_l", "pod");
        rename("pod", "left pod");
        rename("bike_thruster_r", "bike_thruster_l");
        act("set-property", {{"node", "left pod"}, {"key", "a/b"}, {"value", "[1, 2]"}});
        act("delete", {{"node", "socket_nose_cam"}});
        saveEdit(setting("materials[0].role", "tail"));
        const QByteArray edited = glb();

        exportAgain(m_original);
        const Reapplied result = reapplied();
        QCOMPARE(result.leftOut, QStringList());
        saveEdit(result.change);
        QCOMPARE(describe(glb()), describe(edited));
        QVERIFY(reapplied().change.isEmpty());

        exportAgain(m_original);
        saveEdit(reapplied().change);
        QCOMPARE(describe(glb()), describe(edited));
    }

    void anUndoneEditIsForgotten()
    {
        rename("socket_seat", "saddle");
        act("delete", {{"node", "socket_nose_cam"}});
        act("add-socket", {{"slot", "flag"}, {"position", "0,0.5,-1"}});
        saveEdit(setting("sockets.seat", glm::vec3(0, 0.1F, 0)));
        saveEdit({m_glb, glb(), m_original});
        QCOMPARE(namesIn(remembered()), QStringList());
    }

    void forgetsWhatAnExportContains()
    {
        saveEdit(setting("sockets.seat", glm::vec3(0, 0.1F, 0)));
        const QByteArray withSeat = glb();
        saveEdit(setting("sockets.nose_cam", glm::vec3(0, 0.1F, 1.4F)));
        exportAgain(withSeat);
        QCOMPARE(namesIn(remembered()), {"socket_nose_cam"});
        exportAgain(m_original);
        QCOMPARE(namesIn(remembered()), {"socket_nose_cam"});
    }

    void keepsDroppedEditsThroughLaterOnes()
    {
        rename("socket_seat", "saddle");
        exportAgain(m_original);
        saveEdit(setting("sockets.seat", glm::vec3(0, 0.1F, 0)));
        QCOMPARE(namesIn(remembered()), {"saddle"});
        QCOMPARE(remembered().size(), 2U);
    }

    void doesNotMistakeAnUnsavedExportForEdits()
    {
        const Change inBlender = setting("sockets.nose_cam", glm::vec3(0, 0.1F, 1.4F));
        memory().noteExport(*inBlender.files().front().after, m_original);
        Change both = inBlender;
        both.append(assign(*m_workspace, files().with(inBlender), falcon(), {{"sockets.seat", glm::vec3(0)}})
                        .value());
        saveEdit(both);
        QCOMPARE(namesIn(remembered()), {"socket_seat"});
    }

    void leavesTheSpecsValuesToTheSpec()
    {
        act("set-property", {{"node", "bike_root"}, {"key", "mass_kg"}, {"value", "77"}});
        QVERIFY(remembered().empty());
    }

    void namesWhatTheExportNoLongerHas()
    {
        act("set-property", {{"node", "socket_nose_cam"}, {"key", "fov"}, {"value", "60"}});
        exportAgain(QByteArray(m_original).replace("socket_nose_cam", "socket_nose_eye"));
        QCOMPARE(reapplied().leftOut, {"socket_nose_cam"});
        QVERIFY(reapplied().change.isEmpty());
    }

    void theScriptConvertsAxesAndQuotesNames()
    {
        const Mounting mounting{"root", {{1, 2, 3}, glm::quat(0.5F, 0.1F, 0.2F, 0.3F), {4, 5, 6}}};
        const QString script =
            blenderScript({{Aspect::Mounting, "a\")\nquit() #\\", {}, {}, mounting.toValue()},
                           {Aspect::Tag, "box", "half_extents", {}, glm::vec3(4, 5, 6)}});
        QVERIFY(script.contains(
            "\nplace(\"a\\\")\\nquit() #\\\\\", \"root\", (1, -3, 2), (0.5, 0.1, -0.3, 0.2), (4, 6, 5))\n"));
        QVERIFY(script.contains("\ntag(\"box\", \"half_extents\", [4.0, 5.0, 6.0])\n"));
        QVERIFY(!script.contains("def remove"));
    }
};

MW_SUITE(ReapplyTest)
#include "ReapplyTest.moc"
