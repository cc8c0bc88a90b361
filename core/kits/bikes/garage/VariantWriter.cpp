#include "kits/bikes/garage/VariantWriter.h"

#include "kits/bikes/Spec.h"

#include <ranges>

namespace mw::bikes {

VariantWriter::VariantWriter(const Variants& variants)
    : m_variants(variants), m_source(variants.source()),
      m_lineEnd(m_source.text().contains("\r\n") ? "\r\n" : "\n")
{
    const std::optional<ts::Object>& table = variants.table();
    qsizetype sample = !variants.unionMembers().empty() ? variants.unionMembers().front()
                       : table                          ? table->open
                                                        : 0;
    while (m_source[sample].kind != ts::Token::Kind::String && m_source[sample].kind != ts::Token::Kind::End)
        ++sample;
    if (m_source[sample].kind == ts::Token::Kind::String && m_source.text()[m_source[sample].start] == '"')
        m_quote = '"';

    if (!table || table->close == table->open + 1)
        return;
    m_hasTrailingCommas = m_source[table->close - 1].is(",");
    if (m_source.startsLine(table->open + 1))
        m_indentStep = m_source.indentOf(table->open + 1).mid(m_source.indentOf(table->close).size());
}

QByteArray VariantWriter::spell(const VariantField& field, const Value& value) const
{
    if (specField(field.specKey).field.type == FieldType::Color)
        return "0x" + value.text()->mid(1).toLower().toUtf8();
    return value.text() != nullptr ? ts::literal(*value.text(), m_quote) : value.toJson().toUtf8();
}

QByteArray VariantWriter::braced(const QByteArrayList& members, const QByteArray& lineStart) const
{
    if (members.isEmpty())
        return "{}";
    if (lineStart.isEmpty())
        return "{ " + members.join(", ") + " }";
    const QByteArray inner = lineStart + m_indentStep;
    return '{' + inner + members.join(',' + inner) + (m_hasTrailingCommas ? "," : "") + lineStart + '}';
}

QByteArray VariantWriter::entry(const QString& id, const Value& values, const QByteArray& lineStart) const
{
    QByteArrayList members{"id: " + ts::literal(id, m_quote)};
    QByteArrayList stats;
    for (const VariantField& field : variantFields()) {
        if (const Value value = values[field.specKey]; !value.isNull())
            (field.isStat() ? stats : members) += field.name.toUtf8() + ": " + spell(field, value);
        if (field.name == "name")
            members += "tagline: " + ts::literal({}, m_quote);
    }
    members +=
        "stats: withDefaults(" + braced(stats, lineStart.isEmpty() ? "" : lineStart + m_indentStep) + ')';

    const std::optional<ts::Object>& table = m_variants.table();
    const bool quotesKeys = table && !table->members.empty() &&
                            std::ranges::all_of(table->members, [this](const ts::Member& member) {
                                return m_source[member.key].kind == ts::Token::Kind::String;
                            });
    return (quotesKeys || id.contains('-') ? ts::literal(id, m_quote) : id.toUtf8()) + ": " +
           braced(members, lineStart);
}

QString VariantWriter::entryToPaste(const QString& id, const Value& values) const
{
    return QString::fromUtf8(entry(id, values, {}) + ',');
}

void VariantWriter::addEntry(const QString& id, const Value& values)
{
    const ts::Object& table = *m_variants.table();
    const ts::Token& last = m_source[table.close - 1];
    const QByteArray comma = m_hasTrailingCommas ? "," : "";
    const QByteArray outer = m_source.indentOf(table.close);
    const QByteArray lineStart = m_lineEnd + outer + m_indentStep;
    if (!m_hasTrailingCommas)
        m_splices.push_back({last.end, 0, ","});

    if (m_source.startsLine(table.close)) // Below any comment that follows the last entry.
        m_splices.push_back({m_source.lineStartOf(table.close), 0,
                             outer + m_indentStep + entry(id, values, lineStart) + comma + m_lineEnd});
    else if (last.is("{"))
        m_splices.push_back(
            {last.end, 0, lineStart + entry(id, values, lineStart) + comma + m_lineEnd + outer});
    else
        m_splices.push_back({last.end, 0, ' ' + entry(id, values, {}) + comma});
}

void VariantWriter::addToUnion(const QString& id)
{
    const qsizetype last = m_variants.unionMembers().back();
    const QByteArray member = ts::literal(id, m_quote);
    const QByteArray lineStart = m_lineEnd + m_source.indentOf(last);
    qsizetype at = m_source[last].end;
    if (m_source[last - 1].is("|") && m_source.startsLine(last - 1)) {
        // A comment after the last member stays with it.
        const qsizetype lineEnd = m_source.text().indexOf(m_lineEnd, at);
        if (lineEnd > at && m_source.text().mid(at, lineEnd - at).trimmed().startsWith("//"))
            at = lineEnd;
        m_splices.push_back({at, 0, lineStart + "| " + member});
    } else if (m_source[last - 1].is("|") && m_source.startsLine(last)) {
        m_splices.push_back({at, 0, " |" + lineStart + member});
    } else {
        m_splices.push_back({at, 0, " | " + member});
    }
}

void VariantWriter::set(const VariantField& field, const VariantValue& old, const Value& value)
{
    const ts::Token& token = m_source[old.token];
    if (old.isDefault)
        m_newStats[old.token] += field.name.toUtf8() + ": " + spell(field, value);
    else
        m_splices.push_back({token.start, token.end - token.start, spell(field, value)});
}

Edits VariantWriter::edits(const QString& path) const
{
    std::vector<ReplaceText> splices = m_splices;
    for (const auto& [open, stats] : m_newStats) {
        const qsizetype first = open + 1;
        if (m_source[first].is("}")) {
            splices.push_back({m_source[open].end, 0, ' ' + stats.join(", ") + ' '});
        } else {
            const QByteArray gap = m_source.startsLine(first) ? m_lineEnd + m_source.indentOf(first) : " ";
            splices.push_back({m_source[open].end, 0, gap + stats.join(',' + gap) + ','});
        }
    }

    // From the end backwards, so that no splice moves the place of the next.
    std::ranges::stable_sort(splices, {}, &ReplaceText::offset);
    Edits edits;
    for (const ReplaceText& splice : std::views::reverse(splices))
        edits.push_back({path, splice});
    return edits;
}

} // namespace mw::bikes
