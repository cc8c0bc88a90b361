#include "base/Field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

Text describeRange(const Range& range, const QString& unit)
{
    const QString max = (formatNumber(range.max) + ' ' + unit).trimmed();
    const bool open = range.lowEnd == LowEnd::Excluded;
    if (std::isfinite(range.max))
        return (open ? Text::tr("above %1 and at most %2") : Text::tr("from %1 to %2")).with(range.min, max);
    return (open ? Text::tr("above %1") : Text::tr("of at least %1")).with(range.min);
}

bool matchesWhole(const QString& pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

Value numberOrText(const QString& typed)
{
    bool isNumber = false;
    const double number = typed.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? Value(number) : Value(typed);
}

Value fromQtJson(const QJsonValue& json)
{
    if (json.isArray()) {
        Value::List items;
        for (const QJsonValue item : json.toArray())
            items.push_back(fromQtJson(item));
        return items;
    }
    if (json.isObject()) {
        Value::Map members;
        for (const QString& key : json.toObject().keys())
            members.push_back({key, fromQtJson(json[key])});
        return members;
    }
    if (json.isString())
        return json.toString();
    if (json.isDouble())
        return json.toDouble();
    return json.isBool() ? Value(json.toBool()) : Value();
}

Value jsonOrText(const QString& typed)
{
    const QJsonArray wrapped = QJsonDocument::fromJson(('[' + typed + ']').toUtf8()).array();
    return wrapped.size() == 1 ? fromQtJson(wrapped.first()) : Value(typed);
}

Value listOf(const QString& typed)
{
    // JSON with a slip in it must be refused, not cut up at its commas.
    if (typed.trimmed().startsWith('['))
        return jsonOrText(typed);
    QStringList items = typed.split(',');
    for (QString& item : items)
        item = item.trimmed();
    items.removeAll(QString());
    return items;
}

Value flagOrText(const QString& typed)
{
    const QString word = typed.trimmed().toLower();
    if (word == "true" || word == "1")
        return true;
    return word == "false" || word == "0" ? Value(false) : Value(typed);
}

Value vectorOrText(const QString& typed)
{
    static const QRegularExpression brackets(R"(^\s*[\[(]|[\])]\s*$)");
    const QString bare = QString(typed).remove(brackets).simplified();
    Value::List components;
    for (const QString& part : bare.split(bare.contains(',') ? ',' : ' '))
        components.push_back(numberOrText(part));
    const Value vector(components);
    return vector.vector3() ? vector : Value(typed);
}

} // namespace

bool Range::contains(double number) const
{
    return std::isfinite(number) && number <= max &&
           (lowEnd == LowEnd::Excluded ? number > min : number >= min);
}

Text Field::wanted() const
{
    const bool bounded = std::isfinite(range.min);
    switch (type) {
    case FieldType::Number:
        return bounded ? Text::tr("a number %1").with(describeRange(range, unit)) : Text::tr("a number");
    case FieldType::Vector3:
        return bounded ? Text::tr("three numbers %1, as x,y,z").with(describeRange(range, unit))
                       : Text::tr("three numbers, as x,y,z");
    case FieldType::Color:
        return Text::tr("a colour written as #RRGGBB");
    case FieldType::Choice: {
        QStringList ids;
        for (const Choice& choice : choices)
            ids += choice.id;
        return Text::tr("one of %1").with(ids.join(", "));
    }
    case FieldType::Json:
        return Text::tr("a value");
    case FieldType::Boolean:
        return Text::tr("true or false");
    case FieldType::List:
        return Text::tr("a list of names, with commas between them");
    case FieldType::Table:
        return Text::tr("a JSON object, such as {\"key\": \"value\"}");
    case FieldType::File:
        return Text::tr("the path of a file");
    case FieldType::Folder:
        return Text::tr("the path of a folder");
    case FieldType::String:
        break;
    }
    return pattern.isEmpty() ? Text::tr("text of at least one character") : patternInWords;
}

bool Field::hasTypeOf(const Value& value) const
{
    switch (type) {
    case FieldType::Number:
        return value.number() != nullptr;
    case FieldType::Vector3:
        return value.vector3().has_value();
    case FieldType::Json:
        return !value.isNull();
    case FieldType::Boolean:
        return value.flag() != nullptr;
    case FieldType::List:
        return value.list() != nullptr &&
               std::ranges::all_of(*value.list(), [](const Value& item) { return item.text() != nullptr; });
    case FieldType::Table:
        return value.map() != nullptr;
    default:
        return value.text() != nullptr;
    }
}

bool Field::accepts(const Value& value) const
{
    if (!hasTypeOf(value))
        return false;
    switch (type) {
    case FieldType::Number:
        return range.contains(*value.number());
    case FieldType::Vector3:
        return std::ranges::all_of(*value.list(), [&](const Value& item) {
            return range.contains(*item.number()) &&
                   std::abs(*item.number()) <= std::numeric_limits<float>::max();
        });
    case FieldType::Color:
        return matchesWhole("#[0-9a-fA-F]{6}", *value.text());
    case FieldType::Choice:
        // Its pattern gives other spellings, which are taken but not offered.
        return std::ranges::find(choices, *value.text(), &Choice::id) != choices.end() ||
               (!pattern.isEmpty() && matchesWhole(pattern, *value.text()));
    case FieldType::Json:
    case FieldType::Boolean:
    case FieldType::List:
    case FieldType::Table:
        return true;
    case FieldType::File:
    case FieldType::Folder:
        return !value.text()->isEmpty();
    case FieldType::String:
        break;
    }
    return pattern.isEmpty() ? !value.text()->isEmpty() : matchesWhole(pattern, *value.text());
}

Result<Value> Field::parse(const QString& typed) const
{
    if (typed.isEmpty() && optional)
        return Value();
    switch (type) {
    case FieldType::Number:
        return checked(numberOrText(typed));
    case FieldType::Vector3:
        return checked(vectorOrText(typed));
    case FieldType::Json:
    case FieldType::Table:
        return checked(jsonOrText(typed));
    case FieldType::Boolean:
        return checked(flagOrText(typed));
    case FieldType::List:
        return checked(listOf(typed));
    case FieldType::Choice: {
        const auto same = std::ranges::find_if(choices, [&](const Choice& choice) {
            return choice.id.compare(typed, Qt::CaseInsensitive) == 0;
        });
        return checked(same == choices.end() || accepts(typed) ? typed : same->id);
    }
    default:
        return checked(typed);
    }
}

Result<Value> Field::checked(const Value& value) const
{
    if (accepts(value) || (value.isNull() && optional))
        return value;
    return failure(Text::tr("%1 cannot be %2. It must be %3.").with(key, value.toJson(), wanted()));
}

} // namespace mw
