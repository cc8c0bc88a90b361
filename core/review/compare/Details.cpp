#include "review/compare/Details.h"

#include "base/Wording.h"

#include <cmath>
#include <numeric>

namespace mw::compare {
namespace {

QString leafOf(const QString& what)
{
    return what.section('.', -1).remove('_').toLower();
}

bool holdsRecords(const Value& value)
{
    return value.list() != nullptr && std::ranges::all_of(*value.list(), &Value::map);
}

bool isSameInAnyOrder(const Value::List& before, Value::List after)
{
    for (const Value& item : before) {
        const auto twin =
            std::ranges::find_if(after, [&](const Value& other) { return isSame(item, other); });
        if (twin == after.end())
            return false;
        after.erase(twin);
    }
    return after.empty();
}

/// Nothing unless each record has an id of its own.
std::optional<Value> recordsById(const Value& records)
{
    Value::Map members;
    QSet<QString> ids;
    for (const Value& record : *records.list()) {
        const QString id = record["id"].toDisplay();
        if (id.isEmpty() || ids.contains(id))
            return std::nullopt;
        ids += id;
        members.push_back({id, record});
    }
    return members;
}

/// Records that both have are dropped, and the others paired in order. Each has its new number if it has one.
void addRecordsInOrder(Details& details, const QString& what, const Value::List& before,
                       const Value::List& after, const Place& place)
{
    std::vector<std::size_t> gone(before.size());
    std::iota(gone.begin(), gone.end(), 0);
    std::vector<std::size_t> come;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const auto twin =
            std::ranges::find_if(gone, [&](std::size_t old) { return isSame(before[old], after[index]); });
        if (twin != gone.end())
            gone.erase(twin);
        else
            come.push_back(index);
    }
    for (std::size_t pair = 0; pair < std::max(gone.size(), come.size()); ++pair)
        addDifferences(details,
                       what + '[' + QString::number(pair < come.size() ? come[pair] : gone[pair]) + ']',
                       pair < gone.size() ? before[gone[pair]] : Value(),
                       pair < come.size() ? after[come[pair]] : Value(), place);
}

Text spelledBriefly(const Value& value, const QString& unit)
{
    constexpr qsizetype longest = 70;
    if (value.text() != nullptr)
        return Text::verbatim(inQuotes(*value.text()));
    QString text = value.toJson();
    if (value.number() != nullptr && std::abs(*value.number()) > 0.01)
        text = formatNumber(rounded(*value.number(), 5));
    else if (const auto vector = value.vector3())
        text = roundedVector(*vector, 5).toJson();
    text = cutShort(text, longest);
    return Text::verbatim(unit.isEmpty() ? text : unit == "°" ? text + unit : text + ' ' + unit);
}

} // namespace

bool isSame(const Value& before, const Value& after)
{
    if (before.number() != nullptr && after.number() != nullptr) {
        const double a = *before.number();
        const double b = *after.number();
        const bool areWhole = a == std::floor(a) && b == std::floor(b);
        return a == b || (!areWhole && std::abs(a - b) <= 1.5e-6 * std::max({1.0, std::abs(a), std::abs(b)}));
    }
    if (holdsRecords(before) && holdsRecords(after))
        return isSameInAnyOrder(*before.list(), *after.list());
    if (before.list() != nullptr && after.list() != nullptr)
        return std::ranges::equal(*before.list(), *after.list(), isSame);
    if (before.map() != nullptr && after.map() != nullptr) {
        Details differences;
        addDifferences(differences, {}, before, after);
        return differences.empty();
    }
    return before == after;
}

Text describeChange(const Value& before, const Value& after, const QString& unit)
{
    if (before.isNull())
        return Text::tr("added: %1").with(spelledBriefly(after, unit));
    if (after.isNull())
        return Text::tr("removed; it was %1").with(spelledBriefly(before, unit));
    Text change = Text::tr("%1 → %2").with(spelledBriefly(before, unit), spelledBriefly(after, unit));
    if (before.number() == nullptr || after.number() == nullptr || *before.number() <= 0 ||
        *after.number() <= 0)
        return change;
    const double percent = std::round((*after.number() / *before.number() - 1) * 100);
    if (percent == 0)
        return change;
    return (percent > 0 ? Text::tr("%1 (up %2%)") : Text::tr("%1 (down %2%)"))
        .with(change, std::abs(percent));
}

Text describeMove(const glm::vec3& before, const glm::vec3& after)
{
    const double metres = glm::distance(before, after);
    if (metres >= 0.9995)
        return Text::tr("moved by %1 m").with(rounded(metres, 2));
    if (metres >= 0.00995)
        return Text::tr("moved by %1 cm").with(rounded(metres * 100, 1));
    return Text::tr("moved by %1 mm").with(rounded(metres * 1000, 3));
}

void addDifferences(Details& details, const QString& what, const Value& before, const Value& after,
                    const Place& place)
{
    if (before.map() != nullptr && after.map() != nullptr) {
        std::map<QString, std::pair<Value, Value>> members;
        for (const auto& [key, value] : *before.map())
            members[key].first = value;
        for (const auto& [key, value] : *after.map())
            members[key].second = value;
        for (const auto& [key, values] : members)
            addDifferences(details, what.isEmpty() ? key : what + '.' + key, values.first, values.second,
                           place);
        return;
    }
    if (holdsRecords(before) && holdsRecords(after)) {
        const auto oldRecords = recordsById(before);
        const auto newRecords = recordsById(after);
        if (oldRecords && newRecords) {
            addDifferences(details, what, *oldRecords, *newRecords, place);
            return;
        }
        addRecordsInOrder(details, what, *before.list(), *after.list(), place);
        return;
    }
    static const QStringList sets{"tags", "uses", "reused"};
    const bool isSet = before.list() != nullptr && after.list() != nullptr && sets.contains(leafOf(what));
    if (!(isSet ? isSameInAnyOrder(*before.list(), *after.list()) : isSame(before, after)))
        details.push_back({what, before, after, describeChange(before, after), place});
}

bool isTold(const Details& told, const Detail& detail)
{
    return std::ranges::any_of(told, [&](const Detail& other) {
        const bool isMember =
            other.what.startsWith(detail.what + '.') || other.what.startsWith(detail.what + '[');
        return other.what == detail.what || isMember ||
               (leafOf(other.what) == leafOf(detail.what) && isSame(other.before, detail.before) &&
                isSame(other.after, detail.after));
    });
}

void shorten(Details& details, const QString& what)
{
    constexpr std::size_t most = 40;
    if (details.size() <= most + 1)
        return;
    const std::size_t more = details.size() - most;
    details.resize(most);
    details.push_back({what, {}, {}, Text::tr("and %1 more changes").with(more)});
}

} // namespace mw::compare
