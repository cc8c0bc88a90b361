#include "gltf/Properties.h"

#include "gltf/GltfRules.h"

#include <cmath>

namespace mw::gltf {
namespace {

QString latin1(std::string_view text)
{
    return QString::fromLatin1(text.data(), qsizetype(text.size()));
}

QString excerptOf(json::Node value)
{
    constexpr std::size_t longest = 40;
    const std::string_view start = value.source().substr(0, longest);
    return QString::fromUtf8(start.data(), qsizetype(start.size())).simplified() +
           (value.source().size() > longest ? "…" : "");
}

Text typeInWords(json::Type type)
{
    switch (type) {
    case json::Type::Bool:
        return Text::tr("true or false");
    case json::Type::Number:
        return Text::tr("a number");
    case json::Type::String:
        return Text::tr("text");
    case json::Type::Array:
        return Text::tr("a list");
    default:
        return Text::tr("an object");
    }
}

void reportMismatch(Reporter& reporter, const char* khronos, json::Node value, const Text& wanted)
{
    reporter.add(rules::gltf::structure, khronos, value,
                 Text::tr("%1 is %2, but it must be %3.").with(value.pointer(), excerptOf(value), wanted));
}

} // namespace

bool Properties::hasType(json::Node value, json::Type type) const
{
    if (value.type() != type)
        reportMismatch(*m_reporter, value.key().isEmpty() ? "ARRAY_TYPE_MISMATCH" : "TYPE_MISMATCH", value,
                       typeInWords(type));
    return value.type() == type;
}

json::Node Properties::property(std::string_view key, json::Type type, Need need) const
{
    const json::Node value = m_object[key];
    if (m_object && !value && need == Need::Required)
        m_reporter->add(
            rules::gltf::structure, "UNDEFINED_PROPERTY", m_object,
            Text::tr("%1/%2 is missing, and glTF requires it.").with(m_object.pointer(), latin1(key)));
    return value && hasType(value, type) ? value : json::Node();
}

Properties Properties::object(std::string_view key, Need need) const
{
    return {property(key, json::Type::Object, need), m_root, *m_reporter};
}

std::vector<Properties> Properties::objects(std::string_view key, Need need) const
{
    std::vector<Properties> rows;
    for (const json::Node item : property(key, json::Type::Array, need))
        rows.emplace_back(hasType(item, json::Type::Object) ? item : json::Node(), m_root, *m_reporter);
    return rows;
}

std::optional<qint64> Properties::integerAt(json::Node value, qint64 least) const
{
    constexpr double most = 0x1p40; // Products with a stride stay far from overflow.
    const auto number = value.number();
    if (!number)
        return std::nullopt;
    if (*number != std::floor(*number))
        reportMismatch(*m_reporter, "TYPE_MISMATCH", value, Text::tr("a whole number"));
    else if (*number < double(least) || *number > most)
        reportMismatch(*m_reporter, "VALUE_NOT_IN_RANGE", value, Text::tr("from %1 to %2").with(least, most));
    else
        return qint64(*number);
    return std::nullopt;
}

std::optional<qint64> Properties::integer(std::string_view key, qint64 least, Need need) const
{
    return integerAt(property(key, json::Type::Number, need), least);
}

std::optional<float> Properties::number(std::string_view key) const
{
    return property(key, json::Type::Number, Need::Optional).number();
}

std::vector<float> Properties::numbers(std::string_view key, qsizetype count) const
{
    const json::Node list = property(key, json::Type::Array, Need::Optional);
    std::vector<float> numbers;
    for (const json::Node item : list) {
        if (!hasType(item, json::Type::Number))
            return {};
        if (!(std::abs(*item.number()) <= std::numeric_limits<float>::max())) {
            reject(key, "VALUE_NOT_IN_RANGE");
            return {};
        }
        numbers.push_back(float(*item.number()));
    }
    if (!list || count == 0 || list.size() == count)
        return numbers;
    reportMismatch(*m_reporter, "ARRAY_LENGTH_NOT_IN_LIST", list, Text::tr("%1 numbers").with(count));
    return {};
}

std::optional<QString> Properties::string(std::string_view key, Need need) const
{
    return property(key, json::Type::String, need).string();
}

QStringList Properties::strings(std::string_view key) const
{
    QStringList strings;
    for (const json::Node item : property(key, json::Type::Array, Need::Optional)) {
        if (hasType(item, json::Type::String))
            strings += *item.string();
    }
    return strings;
}

bool Properties::flag(std::string_view key) const
{
    return property(key, json::Type::Bool, Need::Optional).isTrue();
}

Index Properties::indexAt(json::Node value, std::string_view list) const
{
    const auto number = value.number();
    const json::Node rows = m_root[list];
    if (!number || (rows && !rows.isArray())) // A mistyped list is reported once, where it is.
        return std::nullopt;
    if (*number >= 0 && *number < double(rows.size()) && *number == std::floor(*number))
        return int(*number);
    m_reporter->add(rules::gltf::reference,
                    *number >= 0 && *number == std::floor(*number) ? "UNRESOLVED_REFERENCE" : "INVALID_INDEX",
                    value,
                    Text::tr("%1 refers to number %2 of \"%3\", but that list has %4.")
                        .with(value.pointer(), *number, latin1(list), rows.size()));
    return std::nullopt;
}

Index Properties::index(std::string_view key, std::string_view list, Need need) const
{
    return indexAt(property(key, json::Type::Number, need), list);
}

std::vector<int> Properties::indices(std::string_view key, std::string_view list, Need need) const
{
    std::vector<int> indices;
    for (const json::Node item : property(key, json::Type::Array, need)) {
        if (const Index index = hasType(item, json::Type::Number) ? indexAt(item, list) : std::nullopt)
            indices.push_back(*index);
    }
    return indices;
}

Attributes Properties::attributes() const
{
    Attributes attributes;
    for (const json::Node item : m_object) {
        if (const Index index = hasType(item, json::Type::Number) ? indexAt(item, "accessors") : std::nullopt)
            attributes[item.key().toStdString()] = *index;
    }
    return attributes;
}

void Properties::reject(std::string_view key, const char* khronos) const
{
    const json::Node value = m_object[key];
    m_reporter->add(rules::gltf::structure, khronos, value,
                    Text::tr("%1 is %2, which glTF does not allow.").with(value.pointer(), excerptOf(value)));
}

} // namespace mw::gltf
