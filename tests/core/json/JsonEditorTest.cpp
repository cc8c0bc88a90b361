#include "support/Cases.h"
#include "support/Suite.h"
#include "json/Editor.h"
#include "json/Reflow.h"

#include <QStringEncoder>

using namespace mw;
using namespace mw::test;

class JsonEditorTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones. No `after` means a refusal.
    struct Step {
        const char* name;
        QByteArray before;
        Edit::Step step;
        QByteArray after;
    };

    static const std::vector<Step>& steps()
    {
        static const std::vector<Step> all{
            {"compact", "{'a':1}", SetValue{"/b/c", Value::List{1, 2}}, "{'a':1,'b':{'c':[1,2]}}"},
            {"one line", "{ 'a': 1 }", SetValue{"/b", true}, "{ 'a': 1, 'b': true }"},
            {"four spaces", "{\n    'a': 1\n}\n", SetValue{"/b/c", 2},
             "{\n    'a': 1,\n    'b': {\n        'c': 2\n    }\n}\n"},
            {"tabs and CRLF", "{\r\n\t'a': {}\r\n}", SetValue{"/a/b", 2},
             "{\r\n\t'a': {\r\n\t\t'b': 2\r\n\t}\r\n}"},
            {"append", "{\n  'a': [\n    1\n  ]\n}", InsertValue{"/a/-", 2},
             "{\n  'a': [\n    1,\n    2\n  ]\n}"},
            {"prepend", "{'a': [1]}", InsertValue{"/a/0", 0}, "{'a': [0, 1]}"},
            {"new list", "{'a': 1}", InsertValue{"/b/-", 0}, "{'a': 1, 'b': [0]}"},
            {"one component", "[1.0, 2.00, 3e0]", SetValue{"", Value::List{1, 5, 3}}, "[1.0, 5, 3e0]"},
            {"last of a repeated key", "{'a': 1, 'a': 2}", SetValue{"/a", 3}, "{'a': 1, 'a': 3}"},
            {"beside a comment", "{'a': 1 /* kg */}", SetValue{"/a", 3}, "{'a': 3 /* kg */}"},
            {"remove the first", "{\n 'a': 1,\n 'b': 2\n}", RemoveValue{"/a"}, "{\n 'b': 2\n}"},
            {"remove the last", "{\n 'a': 1,\n 'b': 2\n}", RemoveValue{"/b"}, "{\n 'a': 1\n}"},
            {"remove the only one", "{\n 'a': 1\n}", RemoveValue{"/a"}, "{}"},
            {"rename", "{'a' : 1}", RenameKey{"/a", "b"}, "{'b' : 1}"},
            {"into a number", "{'a': 1}", SetValue{"/a/b", 1}, {}},
            {"past the end", "[1]", InsertValue{"/2", 1}, {}},
            {"not an index", "[1]", InsertValue{"/x", 1}, {}},
            {"not JSON", "{'a': ", SetValue{"/a", 1}, {}},
        };
        return all;
    }

private Q_SLOTS:
    void followsTheLayout_data() { addCases(steps()); }
    void followsTheLayout()
    {
        Step step = currentCase(steps());
        QCOMPARE(json::edit(step.before.replace('\'', '"'), step.step).value_or(""),
                 step.after.replace('\'', '"'));
    }

    void keepsTheEncoding()
    {
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto file = [encoding](const QString& mass) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                    .encode(QString("{\r\n\t\"né😀\": \"\\u00e9\",\r\n\t\"mass\": " + mass + "\r\n}"));
            };
            QCOMPARE(*json::edit(file("120"), SetValue{"/mass", 95.5}), file("95.5"));
        }
        QCOMPARE(*json::edit("[\"caf\xe9\", 1]", SetValue{"/1", 2}), "[\"caf\xe9\", 2]");
    }

    void reflowsWithTheSameSpelling()
    {
        QCOMPARE(json::reflowed("{\"a\":[1.0,2e1],\"b\":[{}]}"),
                 "{\n  \"a\": [1.0, 2e1],\n  \"b\": [\n    {}\n  ]\n}\n");
        QCOMPARE(json::reflowed("{\"a\""), "{\"a\"");
    }
};

MW_SUITE(JsonEditorTest)
#include "JsonEditorTest.moc"
