#include "RandomJson.h"
#include "support/Glb.h"
#include "support/Suite.h"
#include "json/Document.h"
#include "json/Editor.h"
#include "json/Reflow.h"

#include <nlohmann/json.hpp>

using namespace mw;
using namespace mw::test;

/// Seeded documents, with nlohmann-json as the judge.
class JsonOracleTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::json;

    static Json oracle(const QByteArray& text) { return Json::parse(text.toStdString(), nullptr, false); }

    static bool isPatched(const QByteArray& before, const Result<QByteArray>& after, const char* operation,
                          const QString& pointer, const Value& value = {})
    {
        const Json step{
            {"op", operation}, {"path", pointer.toStdString()}, {"value", oracle(value.toJson().toUtf8())}};
        return after && oracle(*after) == oracle(before).patch(Json::array({step}));
    }

    /// Whether taking one run of bytes out of `longer` gives `shorter`.
    static bool differsByOneRun(const QByteArray& longer, const QByteArray& shorter)
    {
        const qsizetype same = std::ranges::mismatch(shorter, longer).in1 - shorter.begin();
        return longer.endsWith(shorter.mid(same));
    }

private Q_SLOTS:
    void readsValuesAndPositions()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            const RandomJson made(seed);
            const json::Document document(made.text);
            QVERIFY2(document.faults().empty() && document.root().value() == valueIn(made.text), made.text);
            for (const RandomJson::Item& item : made.items) {
                const json::Node node = document.find(item.pointer);
                QVERIFY2(node && node.span().start == item.start && node.span().end == item.end, made.text);
                QCOMPARE(node.pointer(), item.pointer);
                QCOMPARE(document.nodeAt(item.start).pointer(), item.pointer);
                const QByteArrayList lines = made.text.left(item.start).split('\n');
                const TextPosition expected{int(lines.size()),
                                            int(QString::fromUtf8(lines.last()).toUcs4().size()) + 1};
                QVERIFY2(document.locate({"a", item.pointer}).position == expected, made.text);
            }
        }
    }

    void acceptsWhatTheOracleAccepts()
    {
        int accepted = 0;
        for (quint32 seed = 0; seed < 5000; ++seed) {
            RandomJson made(seed);
            QByteArray text = made.text;
            const int at = made.below(text.size());
            const int length = made.below(3);
            text.replace(at, length,
                         made.oneOf({"",  ",", ":", "\"", "\\", "0",  "-",    ".",  "e",  "+",  "]",
                                     "}", "[", "{", " ",  "\n", "\1", "\xff", "//", "/*", "nul"}));
            // JavaScript, like this reader, takes lone surrogates and overflow; the oracle does not.
            if (text.contains("\\ud") ||
                QString::fromLatin1(text).contains(QRegularExpression("\\d[eE]\\+?\\d{3}")))
                continue;
            const json::Document document(text);
            const bool isClean = std::ranges::all_of(document.faults(), [](const json::Fault& fault) {
                return fault.kind == json::Fault::Kind::RepeatedKey;
            });
            QVERIFY2(isClean == !oracle(text).is_discarded(), text);
            accepted += isClean ? 1 : 0;
        }
        QVERIFY(accepted > 200);
    }

    void editsTouchOnlyTheirOwnBytes()
    {
        const std::vector<Value> values{7, "q\"\n", Value::List{1, 2},
                                        Value::Map{{"k", Value::List{Value::Map{}}}}};
        for (quint32 seed = 0; seed < 600; ++seed) {
            RandomJson made(seed);
            const QByteArray& text = made.text;
            const RandomJson::Item item = made.items[made.below(std::ssize(made.items))];
            const Value& value = values[made.below(4)];
            const Value old = valueIn(text, item.pointer);

            const auto replaced = json::edit(text, SetValue{item.pointer, value});
            QVERIFY2(isPatched(text, replaced, "replace", item.pointer, value), text);
            QVERIFY2(replaced->startsWith(text.left(item.start)) && replaced->endsWith(text.mid(item.end)),
                     text);
            QCOMPARE(*json::edit(text, SetValue{item.pointer, old}), text);

            if (!item.pointer.isEmpty()) {
                const auto removed = json::edit(text, RemoveValue{item.pointer});
                QVERIFY2(isPatched(text, removed, "remove", item.pointer) && differsByOneRun(text, *removed),
                         text);
            }
            if (old.list() != nullptr || old.map() != nullptr) {
                const QString pointer =
                    item.pointer + '/' +
                    (old.map() != nullptr ? "new" : QString::number(made.below(std::ssize(*old.list()) + 1)));
                const auto added =
                    json::edit(text, old.map() != nullptr ? Edit::Step(SetValue{pointer, value})
                                                          : InsertValue{pointer, value});
                QVERIFY2(isPatched(text, added, "add", pointer, value) && differsByOneRun(*added, text),
                         text);
            }
        }
    }

    void carriesEditsOfReflowedTextBack()
    {
        for (quint32 seed = 0; seed < 300; ++seed) {
            RandomJson made(seed);
            const QByteArray shown = json::reflowed(made.text);
            QVERIFY2(oracle(shown) == oracle(made.text), shown);
            QCOMPARE(*json::edit(made.text, json::carryBack(made.text, shown)), made.text);

            const RandomJson::Item item = made.items[made.below(std::ssize(made.items))];
            const QByteArray edited = *json::edit(shown, SetValue{item.pointer, "a  b"});
            QCOMPARE(*json::edit(made.text, json::carryBack(made.text, edited)),
                     made.text.left(item.start) + "\"a  b\"" + made.text.mid(item.end));
        }
    }
};

MW_SUITE(JsonOracleTest)
#include "JsonOracleTest.moc"
