#include "kits/darts/Kind.h"

namespace mw::darts {
namespace {

constexpr PerKind<const char*> partKindIds{{"point", "barrel", "stem", "flight"}};
constexpr PerKind<const char*> itemKindIds{{"points", "darts", "stems", "flights"}};

std::optional<Kind> kindAmong(const PerKind<const char*>& ids, const QString& id)
{
    const auto* found = std::ranges::find_if(allKinds, [&](Kind kind) { return id == ids[kind]; });
    return found != allKinds.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

QString idOf(Kind kind)
{
    return partKindIds[kind];
}

Text nounOf(Kind kind)
{
    return PerKind<Text>{{Text::tr("point"), Text::tr("barrel"), Text::tr("stem"), Text::tr("flight")}}[kind];
}

std::optional<Kind> kindOf(const QString& id)
{
    return kindAmong(partKindIds, id);
}

std::optional<Kind> kindNamedIn(const QString& name)
{
    static const PerKind<QRegularExpression> words{
        {QRegularExpression("point|(?<![a-z])tip"), QRegularExpression("barrel"),
         QRegularExpression("(?<![a-z])stem|shaft"), QRegularExpression("flight")}};
    const auto* found =
        std::ranges::find_if(allKinds, [&](Kind kind) { return name.toLower().contains(words[kind]); });
    return found != allKinds.end() ? std::optional(*found) : std::nullopt;
}

std::optional<Kind> kindInId(const QString& id)
{
    for (const QString& step : id.split('.')) {
        if (const auto kind = kindOf(step))
            return kind;
    }
    return std::nullopt;
}

Text titleOf(Kind kind)
{
    return PerKind<Text>{{Text::tr("Point"), Text::tr("Barrel"), Text::tr("Stem"), Text::tr("Flight")}}[kind];
}

std::vector<Choice> kindChoices()
{
    std::vector<Choice> choices;
    choices.reserve(allKinds.size());
    for (const Kind kind : allKinds)
        choices.push_back({idOf(kind), titleOf(kind)});
    return choices;
}

QString itemKindOf(Kind kind)
{
    return itemKindIds[kind];
}

std::optional<Kind> slotOfItemKind(const QString& id)
{
    return kindAmong(itemKindIds, id);
}

} // namespace mw::darts
