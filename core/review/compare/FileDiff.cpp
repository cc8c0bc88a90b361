#include "review/compare/FileDiff.h"

#include "files/Path.h"
#include "files/Sha256.h"
#include "review/compare/UnityObjects.h"
#include "json/Pointer.h"

#include <QRegularExpression>

namespace mw::compare {
namespace {

constexpr qsizetype mostTextBytes = qsizetype(16) << 20;

/// A hash is left out as well: it follows the bytes of another file.
Value valueWithout(json::Node node, const QString& pointer, const QSet<QString>& omitted)
{
    if (!node.isObject() && !node.isArray())
        return node.value();
    Value::Map members;
    Value::List items;
    qsizetype index = 0;
    for (const json::Node child : node) {
        const QString below =
            node.isObject() ? json::below(pointer, child.key()) : json::below(pointer, index++);
        if (omitted.contains(below) || below.endsWith("/sha256"))
            continue;
        if (node.isObject())
            members.push_back({child.key(), valueWithout(child, below, omitted)});
        else
            items.push_back(valueWithout(child, below, omitted));
    }
    return node.isObject() ? Value(members) : Value(items);
}

QStringList tokensOf(const QString& script, bool isTorque)
{
    static const QRegularExpression token(
        R"(//[^\n]*+|/\*[\s\S]*?\*/|("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'|[\w$%.:]++|\S))");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(script)) {
        QString text = match.captured(1);
        if (text.isEmpty())
            continue;
        // What a formatter of TypeScript changes: quotes, and the comma after a last item.
        if (!isTorque && text.size() > 1 && text.startsWith('\''))
            text = '"' + text.mid(1).chopped(1) + '"';
        if (!isTorque && QString("}])").contains(text) && !tokens.isEmpty() && tokens.last() == ",")
            tokens.removeLast();
        if (text.size() > 1 && text.endsWith(':'))
            tokens << text.chopped(1) << ":";
        else
            tokens += text;
    }
    return tokens;
}

QString joinedTokens(const QStringList& tokens)
{
    static const QRegularExpression loose(R"( ?([(\[]) | ([)\],;]))");
    return tokens.join(' ').replace(loose, R"(\1\2)");
}

std::vector<QStringList> statementsOf(const QStringList& tokens)
{
    std::vector<QStringList> statements(1);
    int depth = 0;
    for (const QString& token : tokens) {
        depth += token == "{" || token == "(" || token == "["   ? 1
                 : token == "}" || token == ")" || token == "]" ? -1
                                                                : 0;
        if (depth > 0 || token != ";")
            statements.back() += token;
        if (depth <= 0 && (token == ";" || token == "}"))
            statements.emplace_back();
    }
    std::erase(statements, QStringList());
    return statements;
}

/// Each top-level statement under what it declares. A datablock gives its fields.
Value declarationsOf(const QString& script, bool isTorque, const QSet<QString>& omitted)
{
    std::map<QString, Value> declared;
    for (const QStringList& statement : statementsOf(tokensOf(script, isTorque))) {
        const qsizetype open = statement.indexOf("{");
        if (statement.first().compare("datablock", Qt::CaseInsensitive) == 0 && open > 3) {
            if (omitted.contains(statement[3].toLower()))
                continue;
            Value::Map fields{{"datablock", joinedTokens(statement.mid(1, open - 1))}};
            for (const QStringList& field :
                 statementsOf(statement.mid(open + 1, statement.size() - open - 2))) {
                const qsizetype equals = field.indexOf("=");
                const QString text = joinedTokens(field.mid(equals + 1));
                bool isNumber = false;
                const double number = QString(text).remove('"').toDouble(&isNumber);
                fields.push_back(
                    {joinedTokens(field.mid(0, equals)), isNumber ? Value(number) : Value(text)});
            }
            declared[statement[3]] = fields;
            continue;
        }
        const auto head = std::ranges::find_if(
            statement, [](const QString& token) { return token == "=" || token == "{"; });
        Value& body = declared[joinedTokens({statement.begin(), head})];
        body = body.toDisplay() + joinedTokens(statement);
    }
    Value::Map members;
    members.reserve(declared.size());
    for (const auto& [key, value] : declared)
        members.push_back({key, value});
    return members;
}

Details scriptDetails(const QString& before, const QString& after, bool isTorque,
                      const QSet<QString>& omitted)
{
    Details details;
    addDifferences(details, {}, declarationsOf(before, isTorque, omitted),
                   declarationsOf(after, isTorque, omitted));
    for (Detail& detail : details) {
        const Value& either = detail.after.isNull() ? detail.before : detail.after;
        if (either.map() != nullptr || either.toDisplay().startsWith(detail.what))
            detail.summary = detail.before.isNull()  ? Text::tr("added")
                             : detail.after.isNull() ? Text::tr("removed")
                                                     : Text::tr("changed");
    }
    return details;
}

Details lineDetails(const QString& name, const QString& before, const QString& after)
{
    if (before.simplified() == after.simplified())
        return {};
    static const QRegularExpression lineEnd("[\r\n]");
    static const QRegularExpression entryEnd("[\r\n;]|(?<=Overrides)\\s*=");
    const bool isConfig = path::hasSuffix(name, QLatin1StringView(".cfg"));
    const auto unmatched = [&](const QString& text, const QString& other) {
        const auto keyOf = [](const QString& line) { return line.simplified().remove(' '); };
        QHash<QString, int> spare;
        for (const QString& line : other.split(isConfig ? entryEnd : lineEnd))
            ++spare[keyOf(line)];
        QStringList lines;
        for (const QString& line : text.split(isConfig ? entryEnd : lineEnd)) {
            const QString key = keyOf(line);
            if (!key.isEmpty() && !(isConfig && key.startsWith('#')) && --spare[key] < 0)
                lines += line.trimmed();
        }
        return lines;
    };
    const QStringList lost = unmatched(before, after);
    const QStringList gained = unmatched(after, before);
    if (lost.isEmpty() && gained.isEmpty())
        return {};
    const Text first =
        describeChange(lost.isEmpty() ? Value() : lost.first(), gained.isEmpty() ? Value() : gained.first());
    const qsizetype more = std::max(lost.size(), gained.size()) - 1;
    constexpr qsizetype mostLines = 200;
    return {{"text", lost.mid(0, mostLines), gained.mid(0, mostLines),
             more == 0 ? first : Text::tr("%1, and %2 more of its lines").with(first, more)}};
}

std::optional<Details> textDetails(const QString& name, const QByteArray& before, const QByteArray& after,
                                   const Spoken& spoken)
{
    if (std::max(before.size(), after.size()) > mostTextBytes)
        return std::nullopt;
    if (path::hasSuffix(name, QLatin1StringView(".json"))) {
        const json::Document older(before);
        const json::Document newer(after);
        if (older.root() && newer.root()) {
            Details details;
            addDifferences(details, {}, valueWithout(older.root(), {}, spoken.oldPointers),
                           valueWithout(newer.root(), {}, spoken.newPointers));
            return details;
        }
    }
    const QByteArray oldText = Encoding(before).decode(before);
    const QByteArray newText = Encoding(after).decode(after);
    if (oldText.contains('\0') || newText.contains('\0'))
        return std::nullopt;
    const auto decoded = [](const QByteArray& text) {
        return text.isValidUtf8() ? QString::fromUtf8(text) : QString::fromLatin1(text);
    };
    if (oldText.startsWith("%YAML") && newText.startsWith("%YAML") && newText.contains("\n--- !u!")) {
        Details details;
        addDifferences(details, {}, unityObjectsOf(decoded(oldText), spoken.unityParts),
                       unityObjectsOf(decoded(newText), spoken.unityParts));
        for (Detail& detail : details) {
            if (detail.before.map() != nullptr || detail.after.map() != nullptr)
                detail.summary = detail.before.isNull() ? Text::tr("added") : Text::tr("removed");
        }
        return details;
    }
    const QString suffix = name.section('.', -1).toLower();
    const bool isTorque = isTorqueScript(name);
    if (isTorque || suffix == "ts" || suffix == "js")
        return scriptDetails(decoded(oldText), decoded(newText), isTorque, spoken.datablocks);
    return lineDetails(name, decoded(oldText), decoded(newText));
}

} // namespace

bool isTorqueScript(const QString& file)
{
    return QStringList{"cs", "gui", "mis"}.contains(file.section('.', -1), Qt::CaseInsensitive);
}

QString describeImage(const Image& image)
{
    return QString("%1 × %2, %3")
        .arg(image.size.width)
        .arg(image.size.height)
        .arg(sha256(image.pixels).left(12));
}

Text describeReplacedImage(const Value& before, const Value& after)
{
    const QString was = before.toDisplay().section(',', 0, 0);
    const QString is = after.toDisplay().section(',', 0, 0);
    if (was.isEmpty())
        return Text::tr("image added, %1").with(is);
    if (is.isEmpty())
        return Text::tr("image removed");
    return was == is ? Text::tr("image replaced, still %1").with(is)
                     : Text::tr("image replaced, %1 → %2").with(was, is);
}

Details fileDetails(const QString& name, const QByteArray& before, const QByteArray& after,
                    const Spoken& spoken)
{
    if (isPngOrJpeg(before) && isPngOrJpeg(after)) {
        const auto was = decodeImage(before).map(describeImage);
        const auto is = decodeImage(after).map(describeImage);
        if (was && is)
            return *was == *is ? Details() : Details{{"image", *was, *is, describeReplacedImage(*was, *is)}};
    } else if (auto details = textDetails(name, before, after, spoken)) {
        shorten(*details, "text");
        return *details;
    }
    return {{"content", sha256(before), sha256(after),
             Text::tr("replaced, %1 → %2 bytes").with(before.size(), after.size())}};
}

Details jsonDetails(json::Node before, json::Node after)
{
    Details details;
    addDifferences(details, {}, valueWithout(before, {}, {}), valueWithout(after, {}, {}));
    return details;
}

} // namespace mw::compare
