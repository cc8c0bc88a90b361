#include "review/compare/FindingDiff.h"

#include "base/Language.h"

#include <QRegularExpression>

namespace mw::compare {
namespace {

struct Candidate {
    Finding finding;
    bool isWaived = false;
};

std::vector<Candidate> candidatesOf(const NamedSide& version)
{
    std::vector<Candidate> all;
    const auto add = [&](Finding finding, bool isWaived) {
        finding.asset = version.ids.value(finding.asset);
        finding.location.place.file = version.side.nameOf(finding.location.place.file);
        all.push_back({std::move(finding), isWaived});
    };
    for (const Finding& finding : version.side.report().findings)
        add(finding, false);
    for (const Waived& waived : version.side.report().waived)
        add(waived.finding, true);
    return all;
}

Findings unwaivedAmong(const std::vector<Candidate>& candidates)
{
    Findings findings;
    for (const Candidate& candidate : candidates) {
        if (!candidate.isWaived)
            findings.push_back(candidate.finding);
    }
    return findings;
}

} // namespace

std::pair<Findings, Findings> unmatchedFindings(const NamedSide& before, const NamedSide& after)
{
    static const QRegularExpression figure(R"((?<![\w\["])-?\d[\d.,]*)");
    static const QStringList aboutFiles{"file", "json", "gltf"};
    std::vector<Candidate> lost = candidatesOf(before);
    std::vector<Candidate> gained = candidatesOf(after);
    for (const bool ignoresFigures : {false, true}) {
        const auto keyOf = [&](const Finding& finding) {
            const bool isOfFile =
                finding.asset.isEmpty() || aboutFiles.contains(finding.rule.section('.', 0, 0));
            QString message = before.side.unwrapped(after.side.unwrapped(inEnglish(finding.message)));
            return QStringList{finding.rule, isOfFile ? finding.location.place.file : finding.asset,
                               ignoresFigures ? severityId(finding.severity) + message.remove(figure)
                                              : message};
        };
        QHash<QStringList, int> spare;
        QHash<QStringList, int> kept;
        for (const Candidate& candidate : lost)
            ++spare[keyOf(candidate.finding)];
        std::erase_if(gained, [&](const Candidate& candidate) {
            const QStringList key = keyOf(candidate.finding);
            const bool isKept = spare[key]-- > 0;
            kept[key] += isKept ? 1 : 0;
            return isKept;
        });
        std::erase_if(lost, [&](const Candidate& candidate) { return kept[keyOf(candidate.finding)]-- > 0; });
    }
    return {unwaivedAmong(lost), unwaivedAmong(gained)};
}

} // namespace mw::compare
