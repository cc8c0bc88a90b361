#include "files/Save.h"
#include "support/Suite.h"
#include "support/TestMod.h"

using namespace mw;
using namespace mw::test;

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesCreatesAndDeletesAndGoesBack()
    {
        const TestMod mod;
        mod.write("a", "old");
        mod.write("b", "doomed");
        Change change("a", "old", "new");
        change.append({"b", "doomed", {}});
        change.append({"c", {}, "made"});
        const auto before = mod.everything();
        QVERIFY(save(mod.path(), change));
        QCOMPARE(mod.everything(), (QMap<QString, QByteArray>{{"a", "new"}, {"c", "made"}}));
        QVERIFY(save(mod.path(), change.inverted()));
        QCOMPARE(mod.everything(), before);
    }

    void aFailureOfTheLastFileChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* file, const QByteArray& before, const char* reason) {
            QTest::newRow(file) << before << reason;
        };
        row("locked", "old", "read-only");
        row("newer", "old", "another program");
        row("deleted", "old", "deleted");
        row("taken", {}, "already there");
        row("taken/below", {}, "");
        row("../other", "old", "outside");
        row("link", "old", "outside");
        row("folder-link/new", {}, "outside");
        row("broken-link", {}, "");
        row("loop/new", {}, "");
    }

    void aFailureOfTheLastFileChangesNothing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, reason);
        const TestMod top;
        for (const char* file : {"other", "mod/first", "mod/locked", "mod/taken"})
            top.write(file, "old");
        top.write("mod/newer", "odd");
        QVERIFY(QFile::setPermissions(top.path("mod/locked"), QFile::ReadOwner));
        for (const auto& [link, target] : {std::pair("link", "../other"),
                                           {"folder-link", ".."},
                                           {"broken-link", "second-link"},
                                           {"second-link", "../absent"},
                                           {"loop", "loop/deeper"}})
            QVERIFY(QFile::link(target, top.path("mod/") + link));

        Change change("first", "old", "new");
        change.append({"new/folder/file", {}, "new"});
        change.append({QTest::currentDataTag(), before.isEmpty() ? Contents() : before, "new"});
        const auto untouched = top.everything();
        const auto saved = save(top.path("mod"), change);
        QVERIFY(!saved);
        const QString message = saved.error().toString();
        QVERIFY2(message.startsWith(QTest::currentDataTag()) && message.section(':', 1).contains(reason),
                 qPrintable(message));
        QCOMPARE(top.everything(), untouched);
    }

    void keepsPermissionsAndLinks()
    {
        const TestMod mod;
        mod.write("real/file", "old");
        QVERIFY(QFile::setPermissions(mod.path("real/file"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeGroup));
        QVERIFY(QFile::link("real/file", mod.path("link")));
        const auto permissions = QFile::permissions(mod.path("real/file"));
        QVERIFY(save(mod.path(), {"link", "old", "new"}));
        QVERIFY(QFileInfo(mod.path("link")).isSymbolicLink());
        QCOMPARE(mod.read("real/file"), "new");
        QCOMPARE(QFile::permissions(mod.path("real/file")), permissions);
    }
};

MW_SUITE(SaveTest)
#include "SaveTest.moc"
