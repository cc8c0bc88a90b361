#include "review/TextDiff.h"
#include "support/Glb.h"
#include "support/Suite.h"

#include <QRandomGenerator>

using namespace mw;

class TextDiffTest : public QObject {
    Q_OBJECT

    static QStringList diffOf(const Contents& before, const Contents& after)
    {
        return unifiedDiff({"f", before, after}, Origin());
    }

    /// As strict as `patch`: nothing where a count, a line number or a line of context is wrong.
    static Contents applied(const QStringList& diff, const QByteArray& before)
    {
        static const QRegularExpression hunk("@@ -(\\d+),(\\d+) \\+(\\d+),(\\d+) @@\n([^@]*)");
        const auto side = [](QString body, QChar other) {
            body.replace("\n\\ No newline at end of file\n", "$\n");
            body.remove(QRegularExpression(QString("(?m)^\\%1.*\n").arg(other)));
            return body.remove(QRegularExpression("(?m)^.")).toUtf8();
        };
        // A missing final newline is spelled "$\n" here, so that every line has an end.
        QByteArray text = before.isEmpty() || before.endsWith('\n') ? before : before + "$\n";
        qsizetype shift = 0;
        for (const QRegularExpressionMatch& match : hunk.globalMatch(diff.join('\n') + '\n')) {
            const QByteArray old = side(match.captured(5), '+');
            const QByteArray now = side(match.captured(5), '-');
            const qsizetype line = match.captured(3).toInt() - (now.isEmpty() ? 0 : 1);
            qsizetype offset = 0;
            for (qsizetype passed = 0; passed < line; ++passed)
                offset = text.indexOf('\n', offset) + 1;
            if (old.count('\n') != match.captured(2).toInt() ||
                now.count('\n') != match.captured(4).toInt() ||
                line - shift != match.captured(1).toInt() - (old.isEmpty() ? 0 : 1) ||
                !text.mid(offset).startsWith(old))
                return std::nullopt;
            text.replace(offset, old.size(), now);
            shift += now.count('\n') - old.count('\n');
        }
        return text.replace("$\n", "");
    }

private Q_SLOTS:
    void showsThreeLinesOfContext()
    {
        QCOMPARE(diffOf("1\n2\n3\n4\n5\n6\n", "1\n2\n3\n4\nx\n6\n").join('|'),
                 "--- a/f|+++ b/f|@@ -2,5 +2,5 @@| 2| 3| 4|-5|+x| 6");
        QCOMPARE(diffOf({}, "a\n").join('|'), "--- /dev/null|+++ b/f|@@ -0,0 +1,1 @@|+a");
    }

    void showsAGlbByItsJson()
    {
        QCOMPARE(
            diffOf(test::packGlb("{\"a\":1}", "bin"), test::packGlb("{\"a\":2}", "bin")).mid(3).join('|'),
            " {|-  \"a\": 1|+  \"a\": 2| }");
    }

    void applyingItGivesTheNewText()
    {
        QRandomGenerator random(1);
        const auto line = [&] { return QByteArray(1, char('a' + random.bounded(4))) + '\n'; };
        for (int round = 0; round < 500; ++round) {
            QByteArray before;
            QByteArray after;
            for (int count = random.bounded(40); count > 0; --count) {
                const QByteArray shared = line();
                before += random.bounded(12) > 0 ? shared : "";
                after += random.bounded(12) > 0 ? shared : line();
            }
            before.chop(random.bounded(2));
            after.chop(random.bounded(2));
            QCOMPARE(applied(diffOf(before, after), before).value_or("refused"), after);
        }
    }
};

MW_SUITE(TextDiffTest)
#include "TextDiffTest.moc"
