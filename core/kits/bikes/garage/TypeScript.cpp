#include "kits/bikes/garage/TypeScript.h"

#include <cctype>

namespace mw::bikes::ts {
namespace {

bool isWordByte(char byte)
{
    return std::isalnum(uchar(byte)) != 0 || byte == '_' || byte == '$' || uchar(byte) >= 0x80;
}

QString unescaped(const QString& body)
{
    static const QRegularExpression escape(
        R"(\\(?:u\{([0-9a-fA-F]{1,6})\}|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|\r?\n|(.)))");
    static const QString letters = "nrtbfv";
    static const QString controls = "\n\r\t\b\f\v";
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(body)) {
        text += body.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString hex = match.captured(1) + match.captured(2) + match.captured(3);
        const QString letter = match.captured(4);
        if (!hex.isEmpty())
            text += QStringView(QChar::fromUcs4(hex.toUInt(nullptr, 16)));
        else if (!letter.isEmpty())
            text += letters.contains(letter) ? QString(controls[letters.indexOf(letter)]) : letter;
    }
    return text + body.mid(done);
}

class Scanner {
public:
    explicit Scanner(const QByteArray& text) : m_text(text) {}

    std::vector<Token> scan()
    {
        std::vector<qsizetype> open;
        for (skipBlanks(); m_at < m_text.size(); skipBlanks()) {
            Token token = next();
            token.partner = std::ssize(m_tokens);
            if (token.is("{") || token.is("(") || token.is("[")) {
                open.push_back(token.partner);
            } else if ((token.is("}") || token.is(")") || token.is("]")) && !open.empty()) {
                m_tokens[open.back()].partner = token.partner;
                open.pop_back();
            }
            m_tokens.push_back(std::move(token));
        }
        return std::move(m_tokens);
    }

private:
    char peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }

    void skipPast(QByteArrayView end)
    {
        const qsizetype found = m_text.indexOf(end, m_at + 2);
        m_at = found < 0 ? m_text.size() : found + end.size();
    }

    void skipBlanks()
    {
        while (true) {
            if (std::isspace(uchar(peek())) != 0)
                ++m_at;
            else if (peek() == '/' && (peek(1) == '/' || peek(1) == '*'))
                skipPast(peek(1) == '/' ? "\n" : "*/");
            else
                return;
        }
    }

    /// False where it is left open. Only a template goes on past its line.
    bool skipQuoted(char quote)
    {
        for (++m_at; m_at < m_text.size() && (quote == '`' || peek() != '\n'); ++m_at) {
            if (peek() == quote) {
                ++m_at;
                return true;
            }
            if (peek() == '\\' && m_at + 1 < m_text.size())
                m_at += peek(1) == '\r' && peek(2) == '\n' ? 2 : 1;
        }
        return false;
    }

    /// A slash divides after a value, and starts a regular expression anywhere else.
    bool expectsValue() const
    {
        if (m_tokens.empty())
            return true;
        const Token& last = m_tokens.back();
        return last.is("return") || (last.kind == Token::Kind::Symbol && !QString(")]}").contains(last.text));
    }

    Token next()
    {
        const qsizetype start = m_at;
        const char first = peek();
        const auto spelled = [&] { return QString::fromUtf8(m_text.mid(start, m_at - start)); };
        if (first == '"' || first == '\'' || first == '`' || (first == '/' && expectsValue())) {
            const bool isPlain =
                skipQuoted(first) && first != '/' && (first != '`' || !spelled().contains("${"));
            return isPlain ? Token{Token::Kind::String, unescaped(spelled().mid(1).chopped(1)), start, m_at}
                           : Token{Token::Kind::Opaque, {}, start, m_at};
        }
        const bool isNumber = std::isdigit(uchar(first == '.' ? peek(1) : first)) != 0;
        if (!isNumber && !isWordByte(first)) {
            ++m_at;
            return {Token::Kind::Symbol, spelled(), start, m_at};
        }
        while (isWordByte(peek()) || (isNumber && peek() == '.'))
            ++m_at;
        return {isNumber ? Token::Kind::Number : Token::Kind::Word, spelled(), start, m_at};
    }

    const QByteArray& m_text;
    qsizetype m_at = 0;
    std::vector<Token> m_tokens;
};

} // namespace

Source::Source(QByteArray text) : m_text(std::move(text)), m_tokens(Scanner(m_text).scan()) {}

const Token& Source::operator[](qsizetype index) const
{
    static const Token outside;
    return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[index] : outside;
}

std::optional<qsizetype> Source::definitionOf(const char* keyword, const char* name) const
{
    bool isDeclared = false;
    for (qsizetype at = 0; at < std::ssize(m_tokens); at = m_tokens[at].partner + 1) {
        const Token& token = m_tokens[at];
        if (isDeclared && token.is("="))
            return at + 1;
        if (token.is("const") || token.is("type") || token.is(";"))
            isDeclared = token.is(keyword) && (*this)[at + 1].is(name);
    }
    return std::nullopt;
}

std::optional<Object> Source::objectAt(qsizetype token) const
{
    const Source& source = *this;
    if (!source[token].is("{") || !source[source[token].partner].is("}"))
        return std::nullopt;
    Object object{token, source[token].partner};
    for (qsizetype first = token + 1, end = first; first < object.close; first = ++end) {
        while (end < object.close && !source[end].is(","))
            end = source[end].partner + 1;
        const bool isNamed =
            source[first].kind == Token::Kind::Word || source[first].kind == Token::Kind::String;
        if (isNamed && (end == first + 1 || source[first + 1].is(":")))
            object.members.push_back({first, std::min(first + 2, end), end});
        else
            object.lastUnknown = first;
    }
    return object;
}

const Member* Source::find(const Object& object, const QString& key) const
{
    const auto found = std::find_if(object.members.rbegin(), object.members.rend(),
                                    [&](const Member& member) { return m_tokens[member.key].text == key; });
    return found == object.members.rend() ? nullptr : &*found;
}

Value Source::literalOf(const Member& member) const
{
    const Token& token = (*this)[member.value];
    if (member.end != member.value + 1)
        return {};
    if (token.kind == Token::Kind::String)
        return token.text;
    const QString digits = QString(token.text).remove('_');
    bool isNumber = false;
    const double number = digits.startsWith("0x", Qt::CaseInsensitive)
                              ? double(digits.toULongLong(&isNumber, 16))
                              : digits.toDouble(&isNumber);
    return token.kind == Token::Kind::Number && isNumber ? Value(number) : Value();
}

qsizetype Source::lineStartOf(qsizetype token) const
{
    return QByteArrayView(m_text).first((*this)[token].start).lastIndexOf('\n') + 1;
}

TextPosition Source::positionOf(qsizetype token) const
{
    const QByteArrayView before = QByteArrayView(m_text).first((*this)[token].start);
    return {int(before.count('\n')) + 1,
            int(QString::fromUtf8(before.sliced(lineStartOf(token))).toUcs4().size()) + 1};
}

QByteArray Source::indentOf(qsizetype token) const
{
    const qsizetype start = lineStartOf(token);
    qsizetype end = start;
    while (end < m_text.size() && (m_text[end] == ' ' || m_text[end] == '\t'))
        ++end;
    return m_text.mid(start, end - start);
}

bool Source::startsLine(qsizetype token) const
{
    return lineStartOf(token) + indentOf(token).size() == (*this)[token].start;
}

QByteArray literal(const QString& text, char quote)
{
    QString body;
    for (const QChar character : text) {
        const QChar::Category category = character.category();
        if (character == quote || character == '\\')
            body.append('\\').append(character);
        else if (category == QChar::Other_Control || category == QChar::Other_Format ||
                 category == QChar::Separator_Line || category == QChar::Separator_Paragraph)
            body += QString::asprintf("\\u%04x", character.unicode());
        else
            body += character;
    }
    return quote + body.toUtf8() + quote;
}

} // namespace mw::bikes::ts
