#include "base/Finding.h"

#include <algorithm>
#include <tuple>

namespace mw {

QString severityId(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return "error";
    case Severity::Warning:
        return "warning";
    case Severity::Note:
        break;
    }
    return "note";
}

const Rule& RuleSet::add(const char* id, Severity severity, Text summary, Text explanation, RuleTraits traits)
{
    m_rules.push_back({id, severity, std::move(summary), std::move(explanation), traits});
    return m_rules.back();
}

Finding::Finding(const Rule& rule, Location location, Text message, Text hint)
    : rule(QString::fromLatin1(rule.id)), severity(rule.severity), location(std::move(location)),
      message(std::move(message)), hint(std::move(hint)), leavesUnchecked(rule.traits.leavesUnchecked)
{
}

Finding& Findings::add(const Rule& rule, Location location, Text message, Text hint)
{
    return emplace_back(rule, std::move(location), std::move(message), std::move(hint));
}

int Findings::count(Severity severity) const
{
    return int(std::ranges::count(*this, severity, &Finding::severity));
}

bool comesBefore(const Finding& one, const Finding& other)
{
    const auto key = [](const Finding& finding) {
        return std::tie(finding.location.position, finding.severity, finding.rule);
    };
    const int byFile = one.location.place.file.compare(other.location.place.file);
    return byFile != 0 ? byFile < 0 : key(one) < key(other);
}

void Findings::sort()
{
    std::stable_sort(begin(), end(), comesBefore);
}

} // namespace mw
