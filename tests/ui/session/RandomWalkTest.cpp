#include "Studio.h"
#include "files/Save.h"
#include "kits/AllKits.h"
#include "support/TestMod.h"

#include <QRandomGenerator>
#include <QTabWidget>

using namespace mw;
using namespace mw::test;

namespace {

/// Does at random what a user might, often without waiting for the window to catch up.
class Wanderer {
public:
    Wanderer(Studio& studio, const Change& examples) : m_studio(studio), m_examples(examples) {}

    void step()
    {
        using Move = void (Wanderer::*)();
        static const std::array<Move, 16> moves{
            &Wanderer::show,   &Wanderer::show, &Wanderer::select,    &Wanderer::select,
            &Wanderer::edit,   &Wanderer::edit, &Wanderer::edit,      &Wanderer::fix,
            &Wanderer::undo,   &Wanderer::redo, &Wanderer::switchTab, &Wanderer::preview,
            &Wanderer::reload, &Wanderer::save, &Wanderer::act,       &Wanderer::reopen};
        (this->*(session().isOpen() ? moves[below(moves.size())] : &Wanderer::reopen))();
        if (below(2) == 0)
            m_studio.settle();
        else
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Undoes everything, saves, and compares the disk with the examples.
    void goBack()
    {
        if (!session().isOpen())
            return;
        session().draft().history().setIndex(0);
        QVERIFY(session().save());
        for (const FileChange& file : m_examples.files())
            QVERIFY2(m_studio.onDisk(file.path) == *file.after, qPrintable(file.path));
    }

    int edits = 0;

private:
    Session& session() { return m_studio.session(); }
    std::size_t below(std::size_t count) { return m_random.bounded(quint32(count)); }

    template <typename Items>
    std::optional<typename Items::value_type> anyOf(const Items& items)
    {
        return items.empty() ? std::nullopt : std::optional(items[below(items.size())]);
    }

    std::optional<Place> anyPlace()
    {
        const auto item = session().shown() ? anyOf(session().shown()->outline) : std::nullopt;
        return item ? std::optional(item->place) : std::nullopt;
    }

    void reopen()
    {
        if (session().isOpen() && below(3) != 0)
            return;
        goBack();
        session().close();
        const QString folder = (*anyOf(allKits()))->id();
        if (QFileInfo::exists(m_studio.path(folder)))
            m_studio.window().open(m_studio.path(folder));
        if (below(4) == 0)
            session().close();
    }

    void show()
    {
        if (const auto asset = session().report() ? anyOf(session().report()->assets) : std::nullopt)
            session().showAsset((*asset)->asset.id);
    }

    void select()
    {
        if (const auto place = anyPlace())
            session().select({*place});
        else if (const auto finding = session().report() ? anyOf(session().report()->findings) : std::nullopt)
            session().reveal(finding->location.place, finding->asset);
    }

    void edit()
    {
        const auto group = session().shown() ? anyOf(session().shown()->fields) : std::nullopt;
        const auto row = group ? anyOf(group->fields) : std::nullopt;
        if (!row)
            return;
        const auto choice = anyOf(row->field.choices);
        const Value value = choice ? Value(choice->id)
                            : row->value.number() != nullptr
                                ? Value(*row->value.number() + double(below(3)) - 1)
                                : row->field.fallback;
        edits += int(session().assign({{row->field.key, value}}, "Edit"));
    }

    /// An entry of the Asset menu, with its proposed values.
    void act()
    {
        const auto shown = session().shown();
        const auto action = shown ? anyOf(shown->content->actions(session().selection())) : std::nullopt;
        if (!action)
            return;
        session().apply(perform(*action, {}).and_then([&](const Outcome& outcome) {
            return shown->asset.kit->changeFor(shown->files.within(shown->asset.root), outcome.edits);
        }),
                        "Act");
    }

    void fix()
    {
        const auto finding = session().report() ? anyOf(session().report()->findings) : std::nullopt;
        if (finding && finding->fix)
            edits += int(session().fix(*finding));
    }

    void preview()
    {
        if (const auto option = session().shown() ? anyOf(session().shown()->options) : std::nullopt)
            session().setPreviewSetting(option->key, anyOf(option->choices).value_or(Choice()).id);
    }

    void switchTab()
    {
        if (auto* tabs = m_studio.find<QTabWidget>(); tabs != nullptr && tabs->count() > 0)
            tabs->setCurrentIndex(int(below(tabs->count())));
    }

    void undo() { m_studio.press(QKeySequence::Undo); }
    void redo() { m_studio.press(QKeySequence::Redo); }
    void reload() { session().refresh(); }
    void save() { QVERIFY(session().save()); }

    Studio& m_studio;
    const Change& m_examples;
    QRandomGenerator m_random{10};
};

/// 0 where the system does not say.
qint64 residentMegabytes()
{
    return readFile("/proc/self/statm").split(' ').value(1).toLongLong() / 256;
}

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// MODWRIGHT_WALK sets the number of steps.
    void undoingEverythingRestoresTheBytes()
    {
        const int steps = std::max(qEnvironmentVariableIntValue("MODWRIGHT_WALK"), 200);
        Studio studio;
        const Change examples = examplesOf(allKits(), ExampleSet::Broken);
        QVERIFY(save(studio.path(), examples));
        Wanderer wanderer(studio, examples);
        bool showsProgress = false;
        const QObject listener;
        connect(&studio.session(), &Session::progressed, &listener, [&] { showsProgress = true; });
        connect(&studio.session(), &Session::progressEnded, &listener, [&] { showsProgress = false; });
        std::array<qint64, 5> peaks{};
        for (int step = 0; step < steps && !QTest::currentTestFailed(); ++step) {
            wanderer.step();
            QVERIFY(!showsProgress || !studio.session().isIdle());
            qint64& peak = peaks[step * peaks.size() / steps];
            peak = std::max(peak, residentMegabytes());
        }
        wanderer.goBack();
        qInfo() << wanderer.edits << "edits; most MB in each fifth:" << QList(peaks.begin(), peaks.end());
        QVERIFY(wanderer.edits > steps / 50);
        // The caches are full only after some thousand steps.
        QVERIFY(steps < 5000 || peaks[4] <= std::max(peaks[1], peaks[2]) * 11 / 10);
    }
};

MW_SUITE(RandomWalkTest)
#include "RandomWalkTest.moc"
