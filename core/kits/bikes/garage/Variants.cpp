#include "kits/bikes/garage/Variants.h"

#include "files/Encoding.h"
#include "kits/bikes/garage/Garage.h"

namespace mw::bikes {

const std::vector<VariantField>& variantFields()
{
    static const std::vector<VariantField> fields{{"name", "displayName"},
                                                  {"bodyColor", "appearance.liveryColor"},
                                                  {"accentColor", "appearance.glowColor"},
                                                  {"mass", "physics.massKg", 150},
                                                  {"topSpeed", "physics.topSpeedMps", 28},
                                                  {"hoverHeight", "physics.hoverHeight", 1.2}};
    return fields;
}

std::shared_ptr<const Variants> Variants::of(const Mod& mod)
{
    const QString path = mod.path(variantsFile);
    if (!mod.files.exists(path))
        return nullptr;
    return mod.cache->get<Variants>(mod.files, path, [&](const Files& files) {
        constexpr qint64 largest = 4 << 20;
        return std::make_shared<const Variants>(
            files.stamp(path).size > largest ? QByteArray() : files.contents(path).value_or(""));
    });
}

Variants::Variants(const QByteArray& file) : m_source(Encoding(file).decode(file))
{
    if (const auto table = m_source.definitionOf("const", "BIKE_VARIANTS"))
        m_table = m_source.objectAt(*table);
    if (const auto type = m_source.definitionOf("type", "BikeVariantId"))
        readUnion(*type);
    for (const ts::Token& token : m_source.tokens())
        m_words.insert(token.text);
}

void Variants::readUnion(qsizetype at)
{
    m_isUnionDerived =
        m_source[at].is("keyof") && m_source[at + 1].is("typeof") && m_source[at + 2].is("BIKE_VARIANTS");
    for (at += m_source[at].is("|") ? 1 : 0; m_source[at].kind == ts::Token::Kind::String; at += 2) {
        m_union.push_back(at);
        if (!m_source[at + 1].is("|"))
            return;
    }
    m_union.clear();
}

const ts::Member* Variants::entry(const QString& id) const
{
    return m_table ? m_source.find(*m_table, id) : nullptr;
}

std::optional<qsizetype> Variants::unionMember(const QString& id) const
{
    const auto found =
        std::ranges::find(m_union, id, [this](qsizetype token) { return m_source[token].text; });
    return found == m_union.end() ? std::nullopt : std::optional(*found);
}

std::optional<VariantValue> Variants::valueOf(const ts::Member& entry, const VariantField& field) const
{
    const auto lastWord = [this](const std::optional<ts::Object>& object, const QString& key) {
        const ts::Member* member = object ? m_source.find(*object, key) : nullptr;
        return member != nullptr && member->key > object->lastUnknown ? member : nullptr;
    };

    std::optional<ts::Object> holder = m_source.objectAt(entry.value);
    if (field.isStat()) {
        const ts::Member* stats = lastWord(holder, "stats");
        if (stats == nullptr)
            return std::nullopt;
        const bool hasDefaults =
            m_source[stats->value].is("withDefaults") && m_source[stats->value + 1].partner + 1 == stats->end;
        holder = m_source.objectAt(stats->value + (hasDefaults ? 2 : 0));
        if (holder && hasDefaults && !holder->lastUnknown && m_source.find(*holder, field.name) == nullptr)
            return VariantValue{field.fallback, holder->open, true};
    }

    const ts::Member* member = lastWord(holder, field.name);
    Value value = member != nullptr ? m_source.literalOf(*member) : Value();
    if (value.isNull())
        return std::nullopt;
    if (specField(field.specKey).field.type == FieldType::Color && value.number() != nullptr &&
        *value.number() <= 0xffffff)
        value = QString::asprintf("#%06x", int(*value.number()));
    return VariantValue{value, member->value};
}

qsizetype Variants::memoryBytes() const
{
    return 4 * m_source.text().size() + qsizetype(m_source.tokens().size() * sizeof(ts::Token));
}

} // namespace mw::bikes
