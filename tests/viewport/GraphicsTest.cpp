#include "Scenes.h"
#include "support/Suite.h"
#include "viewport/Snapshotter.h"
#include "viewport/Viewport.h"

#include <QProcess>

using namespace mw;

/// The platform is chosen once for a process, so these run this program again.
class GraphicsTest : public QObject {
    Q_OBJECT

    static constexpr const char* eglDrivers = "__EGL_VENDOR_LIBRARY_FILENAMES";

    static void passesWithNoDisplay(const QStringList& arguments, bool hasDriver)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        if (!hasDriver)
            environment.insert(eglDrivers, "none.json");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start(QCoreApplication::applicationFilePath(), arguments);
        QVERIFY(child.waitForFinished(-1));
        QVERIFY2(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0, child.readAll());
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux draws with no display");
    }

    void drawsWithNoDisplay() { passesWithNoDisplay({"SnapshotterTest"}, true); }

    void explainsMissingOpenGl()
    {
        if (qgetenv(eglDrivers) != "none.json") {
            passesWithNoDisplay({"GraphicsTest", "explainsMissingOpenGl"}, false);
            return;
        }
        const auto snapshotter = Snapshotter::create();
        QVERIFY(!snapshotter && snapshotter.error().toString().contains("OpenGL"));

        Viewport view;
        view.setScene(std::make_shared<Scene>(test::squareOf({})), Viewport::Framing::Reset);
        view.show();
        const QImage shown = view.grab().toImage();
        QVERIFY(shown.pixel(shown.rect().center()) != shown.pixel(0, 0));
    }
};

MW_SUITE(GraphicsTest)
#include "GraphicsTest.moc"
