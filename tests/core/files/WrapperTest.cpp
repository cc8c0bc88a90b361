#include "files/Wrapper.h"
#include "support/Suite.h"

namespace mw {

class WrapperTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isTheTopFolder()
    {
        QCOMPARE(withoutWrapper("mod-1.0/props/a.glb"), "props/a.glb");
        QCOMPARE(withoutWrapper("a.glb"), "a.glb");
        QCOMPARE(idWithoutWrapper("model:v1/props/a.glb"), "model:props/a.glb");
        QCOMPARE(idWithoutWrapper("bike:kite@v1/kite.json"), "bike:kite@kite.json");
        QVERIFY(isSameButForWrapper("v1/a/b", "v2/a/b") && isSameButForWrapper("a/b", "v2/a/b"));
        QVERIFY(!isSameButForWrapper("v1/a/b", "v1/c/b"));
        QCOMPARE(wrappersOf({"x/v1/a/b", "x/v1/c"}), (QStringList{"", "x/", "x/v1/"}));
        QCOMPARE(wrappersOf({"x/a", "xy/a"}), QStringList{""});
    }
};

MW_SUITE(WrapperTest)

} // namespace mw

#include "WrapperTest.moc"
