#pragma once

#include "base/Field.h"

#include <array>

/// Lengths are in millimetres, and +Z runs from the tip to the flights.
namespace mw::darts {

enum class Kind { Point, Barrel, Stem, Flight };

/// Front to back.
constexpr std::array allKinds{Kind::Point, Kind::Barrel, Kind::Stem, Kind::Flight};

QString idOf(Kind kind);
/// For the middle of a sentence.
Text nounOf(Kind kind);
std::optional<Kind> kindOf(const QString& id);
/// The kind that a node's or a file's name speaks of, such as a stem for `Shaft.001`.
std::optional<Kind> kindNamedIn(const QString& name);
/// The kind that is a step of a part's id, as in `acme.dartpart.barrel.meteor`.
std::optional<Kind> kindInId(const QString& id);
Text titleOf(Kind kind);
std::vector<Choice> kindChoices();

/// The kind of equipment whose `look.model` names such a part: `darts` for a barrel.
QString itemKindOf(Kind kind);
std::optional<Kind> slotOfItemKind(const QString& id);

template <typename T>
struct PerKind {
    std::array<T, allKinds.size()> items{};

    T& operator[](Kind kind) { return items[std::size_t(kind)]; }
    const T& operator[](Kind kind) const { return items[std::size_t(kind)]; }
};

/// For an enum whose values are listed by `choices`, in order.
template <typename Enum>
Enum chosenFrom(const std::vector<Choice>& choices, const Value& id, Enum otherwise)
{
    const auto found = std::ranges::find(choices, id.toDisplay(), &Choice::id);
    return found != choices.end() ? Enum(found - choices.begin()) : otherwise;
}

} // namespace mw::darts
