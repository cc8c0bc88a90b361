#include "workspace/Kit.h"

#include "base/Spelling.h"
#include "files/FileRules.h"
#include "files/Path.h"
#include "json/JsonRules.h"

#include <map>

namespace mw {

QString Mod::path(const QString& relative) const
{
    return path::join(files.root(), relative);
}

std::vector<const Rule*> rulesOf(const Kits& kits)
{
    std::vector<const RuleSet*> sets{&rules::file::all, &rules::json::all};
    for (const Kit* kit : kits)
        std::ranges::copy(kit->rules(), std::back_inserter(sets));

    std::map<std::string_view, const Rule*> byId;
    for (const RuleSet* set : sets) {
        for (const Rule& rule : set->rules())
            byId[rule.id] = &rule;
    }
    std::vector<const Rule*> sorted;
    sorted.reserve(byId.size());
    for (const auto& [id, rule] : byId)
        sorted.push_back(rule);
    return sorted;
}

Result<const Rule*> findRule(const Kits& kits, const QString& id)
{
    QStringList ids;
    for (const Rule* rule : rulesOf(kits)) {
        if (id == rule->id)
            return rule;
        ids += rule->id;
    }
    if (const auto meant = nearMatch(id, ids))
        return failure(
            Text::tr("There is no rule %1. Did you mean %2?").with(inQuotes(id), inQuotes(*meant)));
    return failure(Text::tr("There is no rule %1. \"modwright rules\" lists them.").with(inQuotes(id)));
}

Change examplesOf(const Kits& kits, ExampleSet set)
{
    Change all;
    for (const Kit* kit : kits) {
        const Change mod = kit->examples(set);
        for (const FileChange& file : mod.files())
            all.append({path::join(kit->id(), file.path), file.before, file.after});
    }
    return all;
}

} // namespace mw
