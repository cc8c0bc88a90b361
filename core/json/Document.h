#pragma once

#include "base/Finding.h"
#include "files/Encoding.h"
#include "json/Parser.h"

#include <string_view>

namespace mw::json {

class Document;

/// A view of one value, valid while its document lives. Looking into a value that is absent or of another
/// type gives an absent one, so lookups can be chained.
class Node {
public:
    class Iterator {
    public:
        Iterator(const Document* document, std::uint32_t index) : m_document(document), m_index(index) {}
        Node operator*() const { return {m_document, m_index}; }
        Iterator& operator++();
        bool operator==(const Iterator&) const = default;

    private:
        const Document* m_document;
        std::uint32_t m_index;
    };

    Node() = default;
    Node(const Document* document, std::uint32_t index) : m_document(document), m_index(index) {}

    explicit operator bool() const { return m_document != nullptr; }
    Type type() const { return *this ? span().type : Type::Absent; }
    bool isObject() const { return type() == Type::Object; }
    bool isArray() const { return type() == Type::Array; }

    /// Of a repeated key, the last, as in JavaScript.
    Node operator[](std::string_view key) const;
    Node member(const QString& key) const { return (*this)[key.toStdString()]; }
    /// Takes time in proportion to `index`.
    Node at(qsizetype index) const;
    qsizetype size() const { return *this ? span().count : 0; }

    /// Over an array's elements or an object's members.
    Iterator begin() const { return {m_document, *this ? m_index + 1 : 0}; }
    Iterator end() const { return {m_document, *this ? span().next : 0}; }

    QString key() const;
    std::optional<QString> string() const;
    std::optional<double> number() const;
    bool isTrue() const { return source() == "true"; }
    bool equals(const QString& text) const { return string() == text; }
    Value value() const;

    /// As it is spelled in the text.
    std::string_view source() const;
    const Span& span() const;
    QString pointer() const;

private:
    const Document* m_document = nullptr;
    std::uint32_t m_index = 0;
};

/// A user's JSON with every byte and position kept.
class Document {
public:
    explicit Document(const QByteArray& file = {});
    Document(const Document&) = delete; // Nodes point at it.
    Document& operator=(const Document&) = delete;

    /// Absent where the text could not be read.
    Node root() const { return m_parsed.spans.empty() ? Node() : Node(this, 0); }
    Node find(const QString& pointer) const;
    /// What `pointer` names or, where that is absent, the closest value on the way to it.
    Node findNearest(const QString& pointer) const;
    /// The innermost member or element at a byte offset.
    Node nodeAt(qsizetype offset) const;

    const std::vector<Span>& spans() const { return m_parsed.spans; }
    const std::vector<Fault>& faults() const { return m_parsed.faults; }
    /// As UTF-8 without a byte order mark. All offsets count in this.
    const QByteArray& text() const { return m_text; }
    const Encoding& encoding() const { return m_encoding; }

    TextPosition positionOf(qsizetype offset) const;
    /// With the line and column of the value, or of what should hold it.
    Location locate(const Place& place) const;

private:
    Encoding m_encoding;
    QByteArray m_text;
    Parsed m_parsed;
};

inline const Span& Node::span() const
{
    return m_document->spans()[m_index];
}

inline std::string_view Node::source() const
{
    if (!*this)
        return {};
    return {m_document->text().constData() + span().start, span().end - span().start};
}

inline Node::Iterator& Node::Iterator::operator++()
{
    m_index = m_document->spans()[m_index].next;
    return *this;
}

} // namespace mw::json
