#pragma once

#include "kits/bikes/garage/Variants.h"

namespace mw::bikes {

/// Collects edits to variants.ts that follow its own indentation, quotes and line ends.
class VariantWriter {
public:
    explicit VariantWriter(const Variants& variants);

    /// `values` are the spec's, by its keys. Needs the table.
    void addEntry(const QString& id, const Value& values);
    /// Needs a union of strings.
    void addToUnion(const QString& id);
    void set(const VariantField& field, const VariantValue& old, const Value& value);

    Edits edits(const QString& path) const;

    /// On one line, for a person to paste.
    QString entryToPaste(const QString& id, const Value& values) const;

private:
    QByteArray spell(const VariantField& field, const Value& value) const;
    /// `lineStart` is the line end and indentation before the entry; empty puts it on one line.
    QByteArray entry(const QString& id, const Value& values, const QByteArray& lineStart) const;
    QByteArray braced(const QByteArrayList& members, const QByteArray& lineStart) const;

    const Variants& m_variants;
    const ts::Source& m_source;
    QByteArray m_lineEnd;
    QByteArray m_indentStep = "  ";
    char m_quote = '\'';
    bool m_hasTrailingCommas = true;
    std::vector<ReplaceText> m_splices;
    std::map<qsizetype, QByteArrayList> m_newStats; ///< By the token of the brace that they go into.
};

} // namespace mw::bikes
