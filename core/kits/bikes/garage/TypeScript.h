#pragma once

#include "base/Finding.h"

/// Just enough TypeScript to find literals and their places. Nothing is ever run.
namespace mw::bikes::ts {

struct Token {
    enum class Kind { End, Word, Number, String, Symbol, Opaque };

    Kind kind = Kind::End;
    QString text; ///< A string's value; otherwise as spelled.
    qsizetype start = 0;
    qsizetype end = 0;
    /// For an opening bracket, the token that closes it; otherwise, and where none does, its own index.
    qsizetype partner = 0;

    bool is(const char* spelling) const
    {
        return (kind == Kind::Word || kind == Kind::Symbol) && text == QLatin1StringView(spelling);
    }
};

/// `key: value`. All three are token indices; the value is empty in a shorthand such as `{ mass }`.
struct Member {
    qsizetype key = 0;
    qsizetype value = 0;
    qsizetype end = 0; ///< The comma or brace after it.
};

struct Object {
    qsizetype open = 0;
    qsizetype close = 0;
    std::vector<Member> members;
    /// The last spread or computed key, which may supply any member and override those before it.
    std::optional<qsizetype> lastUnknown;
};

class Source {
public:
    /// `text` is UTF-8 without a byte order mark, and offsets count its bytes.
    explicit Source(QByteArray text);

    const QByteArray& text() const { return m_text; }
    const std::vector<Token>& tokens() const { return m_tokens; }
    /// An `End` token outside the text.
    const Token& operator[](qsizetype index) const;

    /// The token after the `=` of `<keyword> <name> … =`, outside all brackets.
    std::optional<qsizetype> definitionOf(const char* keyword, const char* name) const;
    /// Nothing unless a closed `{` is there.
    std::optional<Object> objectAt(qsizetype token) const;
    /// Of a repeated key, the last.
    const Member* find(const Object& object, const QString& key) const;
    /// A string or a number; null for anything computed.
    Value literalOf(const Member& member) const;

    TextPosition positionOf(qsizetype token) const;
    qsizetype lineStartOf(qsizetype token) const;
    /// The white space at the start of the token's line.
    QByteArray indentOf(qsizetype token) const;
    bool startsLine(qsizetype token) const;

private:
    QByteArray m_text;
    std::vector<Token> m_tokens;
};

/// A string literal between `quote`s that holds exactly `text`, on one line.
QByteArray literal(const QString& text, char quote);

} // namespace mw::bikes::ts
