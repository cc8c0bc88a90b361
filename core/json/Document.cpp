#include "json/Document.h"

#include "json/Pointer.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace mw::json {
namespace {

Node stepInto(Node container, const QString& step)
{
    bool isIndex = false;
    const qlonglong index = step.toLongLong(&isIndex);
    return container.isArray() && isIndex ? container.at(index) : container.member(step);
}

} // namespace

Node Node::operator[](std::string_view key) const
{
    if (!isObject())
        return {};
    const char* text = m_document->text().constData();
    Node found;
    for (const Node item : *this) {
        const Span& span = item.span();
        if (span.keyHasEscapes) [[unlikely]] {
            if (item.key().toStdString() == key)
                found = item;
        } else if (span.keyEnd - span.keyStart - 2 == key.size() &&
                   (key.empty() || text[span.keyStart + 1] == key.front()) &&
                   std::string_view(text + span.keyStart + 1, key.size()) == key) {
            found = item;
        }
    }
    return found;
}

Node Node::at(qsizetype index) const
{
    for (const Node item : *this) {
        if (index-- == 0)
            return item;
    }
    return {};
}

QString Node::key() const
{
    if (!*this || span().keyStart == span().keyEnd)
        return {};
    return decodeString({m_document->text().constData() + span().keyStart, span().keyEnd - span().keyStart});
}

std::optional<QString> Node::string() const
{
    return type() == Type::String ? std::optional(decodeString(source())) : std::nullopt;
}

std::optional<double> Node::number() const
{
    if (type() != Type::Number)
        return std::nullopt;
    const std::string_view digits = source();
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc() && end == digits.data() + digits.size())
        return number;
    // A decimal comma, or past the range of a double.
    return QByteArray(digits.data(), qsizetype(digits.size())).replace(',', '.').toDouble();
}

Value Node::value() const
{
    switch (type()) {
    case Type::Bool:
        return isTrue();
    case Type::Number:
        return *number();
    case Type::String:
        return *string();
    case Type::Array: {
        Value::List items;
        for (const Node item : *this)
            items.push_back(item.value());
        return items;
    }
    case Type::Object: {
        Value::Map members;
        for (const Node item : *this)
            members.push_back({item.key(), item.value()});
        return members;
    }
    default:
        return {};
    }
}

QString Node::pointer() const
{
    QString pointer;
    for (Node outer(m_document, 0); *this && outer.m_index != m_index;) {
        qsizetype position = 0;
        Iterator item = outer.begin();
        for (; (*item).span().next <= m_index; ++item)
            ++position;
        pointer = outer.isObject() ? below(pointer, (*item).key()) : below(pointer, position);
        outer = *item;
    }
    return pointer;
}

Document::Document(const QByteArray& file)
    : m_encoding(file), m_text(m_encoding.decode(file)), m_parsed(parse(m_text))
{
}

Node Document::find(const QString& pointer) const
{
    Node node = root();
    for (const QString& step : stepsOf(pointer))
        node = stepInto(node, step);
    return node;
}

Node Document::findNearest(const QString& pointer) const
{
    Node node = root();
    for (const QString& step : stepsOf(pointer)) {
        const Node inner = stepInto(node, step);
        if (!inner)
            break;
        node = inner;
    }
    return node;
}

Node Document::nodeAt(qsizetype offset) const
{
    Node innermost = root();
    for (std::uint32_t index = 1; index < spans().size() && spans()[index].keyStart <= offset;) {
        if (offset <= spans()[index].end)
            innermost = Node(this, index++);
        else
            index = spans()[index].next;
    }
    return innermost;
}

TextPosition Document::positionOf(qsizetype offset) const
{
    const std::string_view before(m_text.constData(), offset);
    const char lineEnd = m_text.contains('\n') ? '\n' : '\r';
    const std::string_view line = before.substr(before.rfind(lineEnd) + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return {int(std::ranges::count(before, lineEnd)) + 1,
            int(std::ranges::count_if(line, startsCharacter)) + 1};
}

Location Document::locate(const Place& place) const
{
    const Node node = findNearest(place.pointer);
    return {place, node ? std::optional(positionOf(node.span().start)) : std::nullopt};
}

} // namespace mw::json
