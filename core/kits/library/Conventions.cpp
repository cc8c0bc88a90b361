#include "kits/library/Conventions.h"

#include "base/Wording.h"

namespace mw::library {
namespace {

QStringList splitName(const QString& name)
{
    static const QRegularExpression breaks(
        R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L}))");
    return name.split(breaks, Qt::SkipEmptyParts);
}

double significant(double number, double largest)
{
    return rounded(number, std::clamp(2 - int(std::floor(std::log10(std::clamp(largest, 1e-6, 1e6)))), 0, 8));
}

} // namespace

bool isLicenceName(const QString& name)
{
    static const QRegularExpression pattern(R"(^([^/]*[-_ ])?licen[sc]e(\.txt|\.md)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

bool isCreditsName(const QString& name)
{
    return QStringList{"credits", "credits.txt", "credits.md"}.contains(name, Qt::CaseInsensitive);
}

std::span<const Kind> kinds()
{
    // Wide enough for a pebble in a village pack, and narrow enough to catch a factor of a hundred.
    static const std::vector<Kind> all{
        {"character", Text::tr("Character"), {0.2, 12}}, {"animal", Text::tr("Animal"), {0.005, 35}},
        {"building", Text::tr("Building"), {0.15, 250}}, {"furniture", Text::tr("Furniture"), {0.04, 12}},
        {"street", Text::tr("Street"), {0.1, 100}},      {"vehicle", Text::tr("Vehicle"), {0.3, 120}},
        {"food", Text::tr("Food"), {0.003, 2.5}},        {"item", Text::tr("Item"), {0.003, 15}}};
    return all;
}

const Kind* findKind(const QString& id)
{
    const auto found =
        std::ranges::find_if(kinds(), [&](const Kind& kind) { return id == QLatin1StringView(kind.id); });
    return found == kinds().end() ? nullptr : &*found;
}

std::vector<Choice> kindChoices()
{
    std::vector<Choice> choices;
    for (const Kind& kind : kinds())
        choices.push_back({kind.id, kind.title});
    return choices;
}

std::vector<Choice> licenceChoices()
{
    return verbatimChoices({"CC0-1.0", "CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-NC-4.0", "MIT"});
}

std::span<const SizeKey> sizeKeys()
{
    static constexpr std::array<SizeKey, 4> all{{{"heightMetres", true, false},
                                                 {"lengthMetres", false, false},
                                                 {"typicalHeightMetres", true, true},
                                                 {"typicalLengthMetres", false, true}}};
    return all;
}

QStringList wordsOf(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
    QStringList words = splitName(plain);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

QString idFrom(const QString& name)
{
    const QString id = wordsOf(QString(name).remove('\'')).join('-').normalized(QString::NormalizationForm_C);
    return id.isEmpty() ? "model" : id;
}

QString titleFrom(const QString& fileStem)
{
    QStringList words = splitName(fileStem);
    for (QString& word : words) {
        if (word != word.toUpper())
            word = word.toLower();
    }
    QString title = words.join(' ');
    if (title.isEmpty())
        return fileStem;
    static const QRegularExpression possessive(R"((?<=\p{L}) s\b)");
    if (fileStem.contains("'s"))
        title.replace(possessive, "'s");
    return title.left(1).toUpper() + title.mid(1);
}

Field idField(const QString& key, const Text& label, const Text& help)
{
    return {.key = key,
            .label = label,
            .help = help,
            .pattern = R"([\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*)",
            .patternInWords = Text::tr("a letter or digit followed by letters, digits, - or _")};
}

Text describeMetres(double metres)
{
    return Text::tr("%1 m").with(significant(metres, metres));
}

Text describeMetres(const glm::dvec3& size)
{
    const double longest = std::max({size.x, size.y, size.z});
    return Text::tr("%1 × %2 × %3 m")
        .with(significant(size.x, longest), significant(size.y, longest), significant(size.z, longest));
}

} // namespace mw::library
