#include "contract/Reading.h"

#include "base/Spelling.h"
#include "base/Wording.h"
#include "contract/ContractRules.h"
#include "json/JsonRules.h"

namespace mw::contract {

bool Reading::isClean(const std::function<void()>& read) const
{
    const auto before = std::ssize(m_faults);
    read();
    return std::none_of(m_faults.begin() + before, m_faults.end(),
                        [](const Finding& fault) { return fault.severity == Severity::Error; });
}

Finding& Reading::refuse(json::Node value, const Text& wanted)
{
    constexpr qsizetype mostShown = 60;
    const QString written = value.value().toJson();
    return m_faults.add(rules::contract::invalid, m_document.locate({m_file, value.pointer()}),
                        Text::tr("%1 is %2, but it must be %3.")
                            .with(value.pointer().isEmpty() ? Text::tr("The contract")
                                                            : Text::verbatim(value.pointer().mid(1)),
                                  cutShort(written, mostShown), wanted),
                        Text::tr("Until it is corrected, no model is held to this."));
}

void Reading::refuseClause(json::Node clause, const Text& message)
{
    m_faults.add(rules::contract::invalid, m_document.locate({m_file, clause.pointer()}), message,
                 Text::tr("Until it is corrected, no model is held to this."));
}

void Reading::offer(Finding& finding, const Text& title, Edit::Step step) const
{
    finding.fix = Fix{FixKind::Suggested, title, {{m_file, std::move(step)}}};
}

bool Reading::object(json::Node value, QStringList keys)
{
    if (!value.isObject()) {
        if (value)
            refuse(value, Text::tr("an object"));
        return false;
    }
    keys << "severity" << "hint" << "description";
    QStringList absent = keys;
    absent.removeIf([&](const QString& key) { return bool(value.member(key)); });
    for (const json::Node member : value) {
        const QString key = member.key();
        if (keys.contains(key) || key.startsWith('$') || key.startsWith("x-"))
            continue;
        const auto meant = nearMatch(key, absent);
        Finding& finding = m_faults.add(
            rules::contract::unknownKey, m_document.locate({m_file, member.pointer()}),
            meant ? Text::tr("%1 means nothing here. Did you mean %2?").with(inQuotes(key), inQuotes(*meant))
                  : Text::tr("%1 means nothing here, so it is ignored.").with(inQuotes(key)),
            Text::tr("The keys here are %1.").with(keys.join(", ")));
        if (meant)
            offer(finding, Text::tr("Rename it to %1").with(*meant), RenameKey{member.pointer(), *meant});
        else
            finding.severity = Severity::Warning;
    }
    return true;
}

std::vector<json::Node> Reading::items(json::Node value)
{
    std::vector<json::Node> all;
    if (value.isArray()) {
        for (const json::Node item : value)
            all.push_back(item);
    } else if (value) {
        all.push_back(value);
    }
    return all;
}

std::optional<QString> Reading::text(json::Node value)
{
    if (value && !value.string())
        refuse(value, Text::tr("text"));
    return value.string();
}

QStringList Reading::texts(json::Node value)
{
    QStringList all;
    for (const json::Node item : items(value)) {
        if (const auto one = text(item))
            all += *one;
    }
    return all;
}

std::optional<bool> Reading::flag(json::Node value)
{
    if (value.isTrue() || value.source() == "false")
        return value.isTrue();
    if (value)
        refuse(value, Text::tr("true or false"));
    return std::nullopt;
}

std::optional<double> Reading::number(json::Node value, double least)
{
    if (value.number() >= least && std::isfinite(*value.number()))
        return value.number();
    if (value && !json::reportQuotedNumber(m_document, {m_file, value.pointer()}, m_faults))
        refuse(value,
               std::isfinite(least) ? Text::tr("a number of at least %1").with(least) : Text::tr("a number"));
    return std::nullopt;
}

std::optional<qint64> Reading::count(json::Node value)
{
    const auto found = number(value, 0);
    if (found && std::floor(*found) == *found)
        return qint64(std::min(*found, 1e18));
    if (found)
        refuse(value, Text::tr("a whole number"));
    return std::nullopt;
}

std::optional<int> Reading::choice(json::Node value, const QStringList& ids)
{
    const QString written = value.string().value_or("");
    if (ids.contains(written))
        return int(ids.indexOf(written));
    if (!value)
        return std::nullopt;
    Finding& finding = refuse(value, Text::tr("one of %1").with(ids.join(", ")));
    if (const auto meant = nearMatch(written, ids)) {
        finding.message = Text::tr("%1 Did you mean %2?").with(finding.message, inQuotes(*meant));
        offer(finding, Text::tr("Use %1").with(*meant), SetValue{value.pointer(), *meant});
    }
    return std::nullopt;
}

rig::NamePattern Reading::pattern(json::Node value, Qt::CaseSensitivity letterCase)
{
    const auto written = text(value);
    const auto read = written ? rig::NamePattern::read(*written, letterCase) : Result<rig::NamePattern>();
    if (!read)
        refuse(value, read.error());
    return read.value_or(rig::NamePattern());
}

Terms Reading::terms(json::Node clause, Terms inherited)
{
    if (const auto severity = choice(clause["severity"], {"error", "warning", "note"}))
        inherited.severity = Severity(*severity);
    inherited.hint = text(clause["hint"]).value_or(inherited.hint);
    return inherited;
}

Limits Reading::limits(json::Node clause, const Terms& inherited)
{
    if (!object(clause, {"min", "max"}))
        return {};
    const auto corner = [&](json::Node value) {
        if (value && !value.value().vector3())
            refuse(value, Text::tr("three numbers, for X, Y and Z"));
        return value.value().vector3();
    };
    Limits found{corner(clause["min"]), corner(clause["max"]), terms(clause, inherited)};
    if (!found.min || !found.max || glm::all(glm::lessThanEqual(*found.min, *found.max)))
        return found;
    refuse(clause["max"], Text::tr("at least \"min\" on each axis"));
    return {};
}

} // namespace mw::contract
