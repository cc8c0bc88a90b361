#pragma once

#include "kits/bikes/garage/TypeScript.h"
#include "workspace/Kit.h"

namespace mw::bikes {

/// A member of a variant that the game's own bikes keep equal to a spec field.
struct VariantField {
    QString name;
    QString specKey;
    Value fallback; ///< What `withDefaults` supplies. Only stats have one.

    bool isStat() const { return !fallback.isNull(); }
};

const std::vector<VariantField>& variantFields();

/// What one entry says of one field.
struct VariantValue {
    Value value;         ///< As the spec would have it, so a colour is `#rrggbb`.
    qsizetype token = 0; ///< The literal or, for a default, the brace of the stats that leave it out.
    bool isDefault = false;
};

/// The game's variants.ts, as far as it can be understood without running it.
class Variants {
public:
    /// Null where the mod has none.
    static std::shared_ptr<const Variants> of(const Mod& mod);
    explicit Variants(const QByteArray& file);

    const ts::Source& source() const { return m_source; }
    /// `BIKE_VARIANTS`, where it is written out.
    const std::optional<ts::Object>& table() const { return m_table; }
    const ts::Member* entry(const QString& id) const;
    /// Nothing where it is computed or absent.
    std::optional<VariantValue> valueOf(const ts::Member& entry, const VariantField& field) const;

    /// The strings of `BikeVariantId`, as tokens. Empty unless it consists of nothing else.
    const std::vector<qsizetype>& unionMembers() const { return m_union; }
    std::optional<qsizetype> unionMember(const QString& id) const;
    /// Whether the union is `keyof typeof BIKE_VARIANTS`, which follows the entries.
    bool isUnionDerived() const { return m_isUnionDerived; }

    /// Whether this is a name or a string anywhere outside the comments.
    bool mentions(const QString& word) const { return m_words.contains(word); }

    qsizetype memoryBytes() const;

private:
    void readUnion(qsizetype at);

    ts::Source m_source;
    std::optional<ts::Object> m_table;
    std::vector<qsizetype> m_union;
    bool m_isUnionDerived = false;
    QSet<QString> m_words;
};

} // namespace mw::bikes
