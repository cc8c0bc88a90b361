#include "gltf/Model.h"
#include "kits/AllKits.h"
#include "review/Listing.h"
#include "support/LargeMods.h"
#include "support/Suite.h"
#include "support/TestBike.h"
#include "json/Editor.h"

#include <QRandomGenerator>

using namespace mw;
using namespace mw::test;

/// A check that starts from an earlier report must give what a first check gives, and redo little.
class RecheckTest : public QObject {
    Q_OBJECT

    static QByteArrayList linesOf(const Report& report)
    {
        Value::List all;
        for (const Finding& finding : report.findings)
            all.push_back(jsonOf(Listed{finding}));
        for (const auto& asset : report.assets)
            all.emplace_back(Value::List{asset->asset.id, asset->asset.files, asset->title, asset->facts});
        return json::newFile(all).split('\n');
    }

    /// Changes one byte of a text file, or rarely empties, removes or copies the file.
    static Change damage(const Files& files, const QStringList& paths, QRandomGenerator& random)
    {
        const QString& path = paths[random.bounded(int(paths.size()))];
        const Contents before = files.contents(path);
        QByteArray after = before.value_or("");
        const int kind = random.bounded(12);
        if (kind == 0)
            return {path, before, std::nullopt};
        if (kind == 1)
            return {QString(path).insert(path.lastIndexOf('.'), '2'), std::nullopt, after};
        if (kind == 2 || after.isEmpty())
            return {path, before, QByteArray()};
        qsizetype at = random.bounded(int(std::min<qsizetype>(after.size(), kind < 7 ? 200 : 4000)));
        while (at + 1 < after.size() && !QChar::isLetterOrNumber(uchar(after[at])))
            ++at;
        after[at] = QChar::isDigit(uchar(after[at])) ? '7' : 'q';
        return {path, before, after};
    }

private Q_SLOTS:
    void agreesWithAFirstCheck_data()
    {
        QTest::addColumn<int>("kit");
        for (int kit = 0; kit < std::ssize(allKits()); ++kit) {
            if (!allKits()[kit]->examples(ExampleSet::Broken).isEmpty())
                QTest::newRow(qPrintable(allKits()[kit]->id())) << kit;
        }
    }

    void agreesWithAFirstCheck()
    {
        QFETCH(int, kit);
        const TestMod mod;
        QStringList paths;
        const Change example = allKits()[kit]->examples(ExampleSet::Broken);
        for (const FileChange& file : example.files()) {
            mod.write(file.path, file.after.value_or(""));
            paths += file.path;
        }
        const auto workspace = *Workspace::open(mod.path(), allKits(), {});
        const auto other = *Workspace::open(mod.path(), allKits(), {});
        std::vector reports{*workspace->check(*workspace->origin().snapshot())};
        QRandomGenerator random(kit);
        int changed = 0;
        for (int step = 0; step < 30; ++step) {
            // Going back to an earlier snapshot is what undo does.
            const Files from = reports[random.bounded(int(reports.size()))].files;
            const Files files = from.with(damage(from, paths, random));
            reports.push_back(*workspace->check(files, &reports.back()));
            QCOMPARE(linesOf(reports.back()), linesOf(*other->check(files)));
            changed += linesOf(reports.back()) != linesOf(reports.front()) ? 1 : 0;
        }
        QVERIFY(changed >= 10);
    }

    void anEditOfOneBikeReadsNoOther()
    {
        const TestMod mod;
        writeManyBikes(mod, 20);
        const auto workspace = *Workspace::open(mod.path(), allKits(), {.cacheBytes = 0});
        const Report first = *workspace->check(*workspace->origin().snapshot());
        QCOMPARE(listed(first.findings), "error bike.socket-missing, error bike.socket-missing");

        // The snapshot does not know of this, so it shows only if those specs are read again.
        const QString spec = "specs/bikes/kite0.json";
        const QByteArray bytes = mod.read(spec);
        for (int other = 1; other < 20; ++other)
            mod.write(QString("specs/bikes/kite%1.json").arg(other), R"({"id": "another"})");
        const Report heavier = *workspace->check(
            first.files.with({spec, bytes, QByteArray(bytes).replace("120", "130")}), &first);
        QCOMPARE(listed(heavier.findings),
                 "error bike.socket-missing, error bike.socket-missing, warning bike.stats-differ");
        QVERIFY(std::equal(first.assets.begin() + 1, first.assets.end(), heavier.assets.begin() + 1,
                           heavier.assets.end()));
    }

    void tellsEditsFromOtherChanges()
    {
        const TestMod mod;
        mod.write("a.txt", "a");
        const auto workspace = *Workspace::open(mod.path(), allKits(), {});
        const Files saved = *workspace->origin().snapshot();
        const Files edited = saved.with({"a.txt", "a", "b"});
        QCOMPARE(edited.editedSince(saved)->paths(), QStringList{"a.txt"});
        QCOMPARE(saved.editedSince(edited)->paths(), QStringList{"a.txt"});
        QCOMPARE(edited.with({"a.txt", "b", "c"}).editedSince(edited)->paths(), QStringList{"a.txt"});
        QCOMPARE(edited.editedSince(edited)->paths(), QStringList());
        QVERIFY(!saved.with({"b.txt", std::nullopt, "b"}).editedSince(saved));
        QVERIFY(!saved.with({"a.txt", "a", std::nullopt}).editedSince(saved));
        QVERIFY(!workspace->origin().snapshot()->editedSince(saved));
    }

    void aLargeWorkspaceKeepsOnlyTheModelsWantedTwice()
    {
        Files files;
        for (int number = 0; number < 100; ++number)
            files = files.with({QString("%1.glb").arg(number), std::nullopt, TestBike().glb()});
        ReadCache cache(qsizetype(64) << 20);
        const auto outlivesItsUse = [&](int number) {
            const std::weak_ptr model = gltf::Model::cached(cache, files, QString("%1.glb").arg(number));
            return !model.expired();
        };
        QVERIFY(outlivesItsUse(0));
        for (int number = 1; number < 98; ++number)
            outlivesItsUse(number);
        QVERIFY(!outlivesItsUse(98));
        QVERIFY(outlivesItsUse(98));
        const auto inUse = gltf::Model::cached(cache, files, "99.glb");
        QCOMPARE(gltf::Model::cached(cache, files, "99.glb"), inUse);
    }
};

MW_SUITE(RecheckTest)
#include "RecheckTest.moc"
