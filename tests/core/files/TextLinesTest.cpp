#include "files/TextLines.h"
#include "support/Suite.h"

#include <QRandomGenerator>

using namespace mw;

class TextLinesTest : public QObject {
    Q_OBJECT

    static QByteArray spliced(QByteArray text, const QStringList& lines)
    {
        const ReplaceText splice = spliceLines(text, lines);
        return text.replace(splice.offset, splice.length, splice.text);
    }

private Q_SLOTS:
    void splitsAtEveryKindOfLineEnd() { QCOMPARE(linesOf("a\r\nb\rc\n"), QStringList({"a", "b", "c", ""})); }

    void otherLinesKeepTheirBytes()
    {
        QCOMPARE(spliced("\xe9\r\nb\nc\rd", {QChar(0xfffd), "b", "x", "y", "d"}), "\xe9\r\nb\nx\r\ny\rd");
    }

    void givesTheEditedLines()
    {
        QRandomGenerator random(1);
        const auto someLines = [&] {
            QStringList lines;
            for (int count = random.bounded(1, 6); count > 0; --count)
                lines += QStringList{"", "a", "é"}[random.bounded(3)];
            return lines;
        };
        for (int round = 0; round < 1000; ++round) {
            const QStringList old = someLines();
            const QStringList edited = someLines();
            const QString lineEnd = old.size() > 1 ? "\r\n" : "\n";
            QCOMPARE(spliced(old.join(lineEnd).toUtf8(), edited), edited.join(lineEnd).toUtf8());
        }
    }
};

MW_SUITE(TextLinesTest)
#include "TextLinesTest.moc"
