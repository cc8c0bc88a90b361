#pragma once

#include <QByteArrayList>
#include <QRandomGenerator>

#include <vector>

namespace mw::test {

/// Valid JSON with irregular layout and spelling, and a record of where each value went.
class RandomJson {
public:
    struct Item {
        QString pointer;
        qsizetype start = 0;
        qsizetype end = 0;
    };

    explicit RandomJson(quint32 seed) : m_random(seed)
    {
        space();
        value({}, 0);
        space();
    }

    int below(qsizetype limit) { return m_random.bounded(int(limit)); }
    QByteArray oneOf(const QByteArrayList& choices) { return choices[below(choices.size())]; }

    QByteArray text;
    std::vector<Item> items; ///< The whole document first.

private:
    void space() { text += oneOf({"", "", " ", "\t", "\n  ", "\r\n\t"}); }

    void value(const QString& pointer, int depth)
    {
        const std::size_t index = items.size();
        items.push_back({pointer, text.size()});
        if (depth == 0 || (depth < 4 && below(3) == 0))
            container(pointer, depth);
        else
            text += oneOf({"null", "true", "false", "0", "-0.0", "12", "1.50", "-3e-2", "1E+5",
                           "0.10000000149011612", "\"\"", "\"a b\"", "\"é❤😀\"", "\"\\u00e9\\ud83d\\ude00\"",
                           "\"\\\"\\\\\\/\\b\\f\\n\\r\\t\"", "\"// ,]} \""});
        items[index].end = text.size();
    }

    void container(const QString& pointer, int depth)
    {
        static const std::vector<std::pair<QByteArray, QString>> keys{
            {"id", "id"}, {"a/b", "a~1b"}, {"\\u0078~", "x~0"}, {"ü ", "ü "}, {"", ""}};
        const bool isObject = below(3) > 0;
        text += isObject ? '{' : '[';
        for (int index = 0, count = below(6); index < count; ++index) {
            text += index > 0 ? "," : "";
            space();
            if (isObject) {
                text += '"' + keys[index].first + '"' + oneOf({":", " :"});
                space();
            }
            value(pointer + '/' + (isObject ? keys[index].second : QString::number(index)), depth + 1);
            space();
        }
        text += isObject ? '}' : ']';
    }

    QRandomGenerator m_random;
};

} // namespace mw::test
