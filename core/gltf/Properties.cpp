#include "gltf/Properties.h"

#include <cmath>

namespace mw::gltf {
namespace {

std::optional<float> singleOf(json::Node value)
{
    const auto number = value.number();
    return number && std::abs(*number) <= std::numeric_limits<float>::max() ? std::optional(float(*number))
                                                                            : std::nullopt;
}

} // namespace

std::optional<qint64> wholeNumber(json::Node value)
{
    if (value.type() != json::Type::Number)
        return std::nullopt;
    const std::string_view digits = value.source();
    constexpr std::size_t mostSmallDigits = 9;
    int small = 0;
    const auto append = [&](char digit) {
        small = small * 10 + (digit - '0');
        return digit >= '0' && digit <= '9';
    };
    if (digits.size() <= mostSmallDigits && std::ranges::all_of(digits, append))
        return small;
    const double number = *value.number();
    return number == std::floor(number) ? std::optional(qint64(std::clamp(number, -0x1p40, 0x1p40)))
                                        : std::nullopt;
}

Index rowNumber(json::Node value, std::size_t rows)
{
    const qint64 number = wholeNumber(value).value_or(faulty);
    return number >= 0 && number < qint64(rows) ? Index(int(number)) : std::nullopt;
}

std::string wordOf(json::Node value)
{
    if (value.type() != json::Type::String)
        return {};
    const std::string_view literal = value.source();
    const bool isPlain =
        literal.front() == '"' && literal.back() == '"' && literal.find('\\') == std::string_view::npos;
    return isPlain ? std::string(literal.substr(1, literal.size() - 2)) : value.string()->toStdString();
}

std::string keyOf(json::Node member)
{
    const json::Span& span = member.span();
    if (span.keyHasEscapes)
        return member.key().toStdString();
    return {member.source().data() - (span.start - span.keyStart) + 1, span.keyEnd - span.keyStart - 2};
}

json::Node Properties::array(std::string_view key) const
{
    const json::Node value = m_object[key];
    return value.isArray() ? value : json::Node();
}

std::size_t Properties::rowsIn(std::string_view list) const
{
    const json::Node rows = m_root[list];
    return rows.isArray() ? rows.size() : 0;
}

std::vector<Properties> Properties::objects(std::string_view key) const
{
    const json::Node list = array(key);
    std::vector<Properties> rows;
    rows.reserve(list.size());
    for (const json::Node item : list)
        rows.emplace_back(item, m_root);
    return rows;
}

std::optional<qint64> Properties::integer(std::string_view key, qint64 least) const
{
    const auto number = wholeNumber(m_object[key]);
    return number >= least ? number : std::nullopt;
}

std::optional<float> Properties::number(std::string_view key) const
{
    return singleOf(m_object[key]);
}

std::vector<float> Properties::numbers(std::string_view key, qsizetype count) const
{
    const json::Node list = array(key);
    if (count != 0 && list.size() != count)
        return {};
    std::vector<float> numbers;
    numbers.reserve(list.size());
    for (const json::Node item : list) {
        const auto number = singleOf(item);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers;
}

QStringList Properties::strings(std::string_view key) const
{
    QStringList strings;
    for (const json::Node item : array(key)) {
        if (const auto text = item.string())
            strings += *text;
    }
    return strings;
}

Index Properties::index(std::string_view key, std::string_view list) const
{
    const json::Node value = m_object[key];
    return value ? rowNumber(value, rowsIn(list)) : std::nullopt;
}

std::vector<int> Properties::indices(std::string_view key, std::string_view list) const
{
    const json::Node items = array(key);
    const std::size_t rows = items ? rowsIn(list) : 0;
    std::vector<int> indices;
    for (const json::Node item : items) {
        if (const Index index = rowNumber(item, rows))
            indices.push_back(*index);
    }
    return indices;
}

Attributes Properties::attributes() const
{
    const std::size_t rows = m_object ? rowsIn("accessors") : 0;
    Attributes attributes;
    for (const json::Node item : m_object)
        attributes[keyOf(item)] = rowNumber(item, rows).value_or(faulty);
    return attributes;
}

} // namespace mw::gltf
