#include "support/Khronos.h"

#include "support/Glb.h"
#include "support/Suite.h"

#include <QProcess>

namespace mw::test {

void WrittenModels::keep(const TestMod& mod)
{
    const QString test = QString("%1 %2").arg(QTest::currentTestFunction(), QTest::currentDataTag());
    const QMap<QString, QByteArray> files = mod.everything();
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (file.key().endsWith(".glb"))
            m_copies.write(QString("%1 %2.glb").arg(test, QString::number(++m_count)), file.value());
    }
}

void WrittenModels::validate() const
{
    MW_NEEDS_DATA();
    const QString folder = qEnvironmentVariable("MODWRIGHT_VALIDATOR_DIR");
    if (folder.isEmpty())
        QSKIP("MODWRIGHT_VALIDATOR_DIR is not set, so the Khronos validator was not run");

    QProcess node;
    node.setWorkingDirectory(folder);
    node.start("node", {dataPath("../peers/khronos.mjs"), "--codes", m_copies.path()});
    QVERIFY2(node.waitForFinished(-1), qPrintable(node.errorString()));
    QVERIFY2(node.exitCode() == 0, node.readAllStandardError());

    const Value codesByFile = valueIn(node.readAllStandardOutput());
    QVERIFY(m_count > 0 && codesByFile.map() != nullptr);
    QCOMPARE(std::ssize(*codesByFile.map()), m_count);
    QStringList faulty;
    for (const auto& [file, codes] : *codesByFile.map()) {
        if (!codes.list()->empty())
            faulty += QFileInfo(file).fileName() + ": " + codes.toJson();
    }
    QVERIFY2(faulty.isEmpty(), qPrintable(faulty.join('\n')));
}

} // namespace mw::test
