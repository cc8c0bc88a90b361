#include "json/Parser.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>
#include <forward_list>
#include <span>
#include <string_view>

namespace mw::json {
namespace {

constexpr std::size_t maxFaults = 200;

bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

constexpr auto isPlainInText = [] {
    std::array<bool, 256> table{};
    for (int byte = ' '; byte < 0x80; ++byte)
        table[byte] = byte != '"' && byte != '\\';
    return table;
}();

constexpr std::array<std::string_view, 5> doubleQuotes{"\"", "“", "”", "„", "‟"};
constexpr std::array<std::string_view, 3> singleQuotes{"'", "‘", "’"};
constexpr std::array<std::string_view, 9> oddSpaces{"\u00A0", "\u2002", "\u2003", "\u2009", "\u200B",
                                                    "\u202F", "\u2060", "\u3000", "\uFEFF"};

/// The length of whichever of `marks` the text starts with, or 0.
std::size_t leading(std::span<const std::string_view> marks, std::string_view text)
{
    const auto found = std::ranges::find_if(marks, [&](auto mark) { return text.starts_with(mark); });
    return found == marks.end() ? 0 : found->size();
}

class Parser {
public:
    explicit Parser(const QByteArray& text) : m_text(text.constData(), text.size())
    {
        // A large file is mostly embedded data, not values.
        m_out.spans.reserve(std::min<std::size_t>(m_text.size() / 10 + 1, 100'000));
    }

    Parsed run() &&
    {
        const bool whole = skipSpace() && value({}, 0) && skipSpace() &&
                           (m_at == m_text.size() || expected(Text::tr("the end of the file")));
        if (!whole)
            m_out.spans.clear();
        return std::move(m_out);
    }

private:
    struct Key {
        std::string_view meaning;
        std::string_view literal;
    };

    char peek(std::size_t ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }
    bool startsWith(std::string_view word) const { return m_text.substr(m_at).starts_with(word); }

    void slip(Fault::Kind kind, std::size_t offset, std::size_t length, Text detail = {})
    {
        if (m_out.faults.size() < maxFaults)
            m_out.faults.push_back({kind, std::uint32_t(offset), std::uint32_t(length), std::move(detail)});
    }

    /// Always false. Earlier slips are dropped, since they may be this fault's doing.
    bool stop(Text detail, Fault::Kind kind = Fault::Kind::Syntax)
    {
        m_out.faults = {{kind, m_at, 0, std::move(detail)}};
        return false;
    }

    bool expected(const Text& wanted)
    {
        if (m_at == m_text.size())
            return stop(Text::tr("the file ends where %1 should come").with(wanted));
        if (startsWith("<<<<<<<") || startsWith("=======") || startsWith(">>>>>>>"))
            return stop(Text::tr("it holds the conflict markers of an unfinished merge"));
        if (peek() == '\0')
            return stop(Text::tr("a zero byte stands where %1 should come").with(wanted));
        const std::string_view rest = m_text.substr(m_at, 24);
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n,:\"]}", 1));
        return stop(Text::tr("%1 stands where %2 should come")
                        .with(inQuotes(QString::fromUtf8(word.data(), qsizetype(word.size()))), wanted));
    }

    bool skipSpace()
    {
        // Exporters write none.
        const auto next = static_cast<unsigned char>(peek());
        return (next > ' ' && next < 0x80 && next != '/') || skipSomeSpace();
    }

    bool skipSomeSpace()
    {
        while (true) {
            const char next = peek();
            if (next == ' ' || next == '\n' || next == '\r' || next == '\t')
                ++m_at;
            else if ((next & 0x80) != 0 && oddSpace())
                continue;
            else if (next != '/' || (peek(1) != '/' && peek(1) != '*'))
                return true;
            else if (!comment())
                return false;
        }
    }

    bool oddSpace()
    {
        const std::uint32_t start = m_at;
        while (const std::size_t length = leading(oddSpaces, m_text.substr(m_at)))
            m_at += length;
        if (m_at > start)
            slip(Fault::Kind::Space, start, m_at - start);
        return m_at > start;
    }

    bool comment()
    {
        const bool isBlock = peek(1) == '*';
        const std::size_t close = isBlock ? m_text.find("*/", m_at + 2) : m_text.find_first_of("\r\n", m_at);
        if (isBlock && close == std::string_view::npos)
            return stop(Text::tr("a comment is never closed"));
        const std::size_t end = isBlock ? close + 2 : std::min(close, m_text.size());
        slip(Fault::Kind::Comment, m_at, end - m_at);
        m_at = end;
        return true;
    }

    bool value(Span span, int depth, bool isMember = false)
    {
        if (depth > maxDepth)
            return stop(Text::tr("it is nested more than %1 levels deep").with(maxDepth), Fault::Kind::Limit);
        if (m_out.spans.size() == maxValues)
            return stop(Text::tr("it has more than %1 values").with(maxValues), Fault::Kind::Limit);

        const std::size_t index = m_out.spans.size();
        m_out.spans.emplace_back();
        span.start = m_at;
        if (!isMember)
            span.keyStart = span.keyEnd = m_at;

        const char first = peek();
        bool escapes = false;
        bool read = false;
        if (first == '{' || first == '[') {
            span.type = first == '{' ? Type::Object : Type::Array;
            read = items(span, index, depth);
        } else if (first == '-' || isDigit(first)) {
            span.type = Type::Number;
            read = number(isMember);
        } else if (atQuote()) {
            span.type = Type::String;
            read = string(escapes);
        } else {
            span.type = first == 'n' ? Type::Null : Type::Bool;
            read = word("null") || word("true") || word("false") || expected(Text::tr("a value"));
        }
        span.end = m_at;
        span.next = m_out.spans.size();
        m_out.spans[index] = span;
        return read;
    }

    bool word(std::string_view word)
    {
        const bool found = startsWith(word);
        m_at += found ? word.size() : 0;
        return found;
    }

    bool items(Span& container, std::size_t index, int depth)
    {
        const bool isObject = container.type == Type::Object;
        const char close = isObject ? '}' : ']';
        ++m_at;
        if (!skipSpace())
            return false;
        while (peek() != close) {
            if (!(isObject ? member(depth) : value({}, depth + 1)))
                return false;
            ++container.count;
            const std::uint32_t itemEnd = m_at;
            if (!skipSpace())
                return false;
            if (peek() == ',') {
                const std::uint32_t comma = m_at++;
                if (!skipSpace())
                    return false;
                if (peek() == close)
                    slip(Fault::Kind::TrailingComma, comma, 1);
            } else if (isObject && atQuote() && m_at > itemEnd) {
                slip(Fault::Kind::MissingComma, itemEnd, 0);
            } else if (peek() != close) {
                return expected(Text::tr("a comma or %1").with(QString(close)));
            }
        }
        ++m_at;
        if (isObject && container.count > 1 && mayRepeatKeys(index))
            findRepeatedKeys(index);
        return true;
    }

    bool member(int depth)
    {
        if (!atQuote())
            return expected(Text::tr("a key in double quotes"));
        Span span{.keyStart = m_at};
        if (!string(span.keyHasEscapes))
            return false;
        span.keyEnd = m_at;
        return skipSpace() && (word(":") || expected(Text::tr("a colon"))) && skipSpace() &&
               value(span, depth + 1, true);
    }

    /// Tells the keys of most objects apart by their lengths and their first and last letters.
    bool mayRepeatKeys(std::size_t object) const
    {
        std::bitset<256> seen;
        for (std::size_t at = object + 1; at < m_out.spans.size(); at = m_out.spans[at].next) {
            const Span& item = m_out.spans[at];
            const auto mark = std::uint8_t((item.keyEnd - item.keyStart) * 37 +
                                           m_text[item.keyStart + 1] * 11 + m_text[item.keyEnd - 2]);
            if (item.keyHasEscapes || seen[mark])
                return true;
            seen[mark] = true;
        }
        return false;
    }

    void findRepeatedKeys(std::size_t object)
    {
        m_keys.clear();
        std::forward_list<std::string> unescaped;
        for (std::size_t at = object + 1; at < m_out.spans.size(); at = m_out.spans[at].next) {
            const Span& item = m_out.spans[at];
            const std::string_view literal = m_text.substr(item.keyStart, item.keyEnd - item.keyStart);
            const std::string_view key = item.keyHasEscapes
                                             ? unescaped.emplace_front(decodeString(literal).toStdString())
                                             : literal.substr(1, literal.size() - 2);
            m_keys.push_back({key, literal});
        }
        std::ranges::sort(m_keys, {}, [](const Key& key) {
            return std::tuple(key.meaning.size(), key.meaning, key.literal.data());
        });
        for (std::size_t at = 1; at < m_keys.size(); ++at) {
            const auto& [meaning, literal] = m_keys[at];
            if (meaning == m_keys[at - 1].meaning)
                slip(Fault::Kind::RepeatedKey, literal.data() - m_text.data(), literal.size(),
                     Text::verbatim(inQuotes(decodeString(literal))));
        }
    }

    bool atQuote() const
    {
        return peek() == '"' || ((peek() == '\'' || (peek() & 0x80) != 0) && atOddQuote());
    }

    bool atOddQuote() const
    {
        return leading(doubleQuotes, m_text.substr(m_at)) > 0 ||
               leading(singleQuotes, m_text.substr(m_at)) > 0;
    }

    /// Whether what stands at `offset` may follow a key or a value, as it always does in valid JSON.
    bool mayFollowString(std::size_t offset) const
    {
        const std::string_view rest =
            m_text.substr(std::min(m_text.find_first_not_of(" \t", offset), m_text.size()));
        return rest.empty() || std::string_view(":,]}\r\n").find(rest[0]) != std::string_view::npos ||
               rest.starts_with("//") || rest.starts_with("/*");
    }

    bool string(bool& mustDecode)
    {
        const std::uint32_t start = m_at;
        if (peek() != '"')
            return oddlyQuoted(start, mustDecode) || stop(Text::tr("text is missing its closing quote"));
        const auto* special =
            std::find_if(m_text.data() + start + 1, m_text.data() + m_text.size(),
                         [](char byte) { return !isPlainInText[static_cast<unsigned char>(byte)]; });
        unsigned char allBits = 0;
        for (m_at = special - m_text.data(); peek() != '"'; ++m_at) {
            const auto byte = static_cast<unsigned char>(peek());
            allBits |= byte;
            if (byte < ' ')
                return oddlyQuoted(start, mustDecode) ||
                       stop(m_at == m_text.size() || byte == '\n' || byte == '\r'
                                ? Text::tr("text is missing its closing quote")
                                : Text::tr("text holds a raw tab or control character"));
            if (byte == '\\') {
                mustDecode = true;
                if (!escape())
                    return stop(Text::tr("a backslash in text must be doubled"));
            }
        }
        ++m_at;
        if (allBits < 0x80 || (!mayFollowString(m_at) && oddlyQuoted(start, mustDecode, m_at - 1)))
            return true;
        if (!QByteArrayView(m_text.data() + start, m_at - start).isValidUtf8())
            slip(Fault::Kind::NotUtf8, start, m_at - start);
        return true;
    }

    /// Reads text of which a quote is curly or single. It ends, before `limit`, at the first quote of its
    /// kind that a key or value could end with. Moves only on success.
    bool oddlyQuoted(std::uint32_t start, bool& mustDecode, std::size_t limit = std::string_view::npos)
    {
        const std::uint32_t resume = m_at;
        const bool isSingle = leading(singleQuotes, m_text.substr(start)) > 0;
        const auto quotes = isSingle ? std::span<const std::string_view>(singleQuotes) : doubleQuotes;
        m_at = start + leading(quotes, m_text.substr(start));
        for (; m_at < limit && static_cast<unsigned char>(peek()) >= ' '; ++m_at) {
            if (const std::size_t quote = leading(quotes, m_text.substr(m_at));
                quote > 0 && mayFollowString(m_at + quote)) {
                m_at += quote;
                slip(Fault::Kind::Quotes, start, m_at - start);
                return mustDecode = true;
            }
            if (startsWith("\\'"))
                ++m_at;
            else if (peek() == '\\' && !escape())
                break;
        }
        m_at = resume;
        return false;
    }

    /// Moves to the escape's last character.
    bool escape()
    {
        if (peek(1) != 'u') {
            const bool known = std::string_view("\"\\/bfnrt").find(peek(1)) != std::string_view::npos;
            m_at += known ? 1 : 0;
            return known;
        }
        for (std::size_t digit = 2; digit < 6; ++digit) {
            if (std::isxdigit(static_cast<unsigned char>(peek(digit))) == 0)
                return false;
        }
        m_at += 5;
        return true;
    }

    bool digits()
    {
        const std::uint32_t start = m_at;
        m_at =
            std::find_if_not(m_text.data() + start, m_text.data() + m_text.size(), isDigit) - m_text.data();
        return m_at > start || expected(Text::tr("a digit"));
    }

    bool number(bool isMember)
    {
        m_at += peek() == '-' ? 1 : 0;
        if (peek() == '0' && isDigit(peek(1)))
            return stop(Text::tr("a number may not start with a zero"));
        if (!digits())
            return false;
        // In an object only a key can follow a comma, so a digit there belongs to this number.
        const bool decimalComma = isMember && peek() == ',' && isDigit(peek(1));
        if (decimalComma)
            slip(Fault::Kind::DecimalComma, m_at, 1);
        if (decimalComma || peek() == '.') {
            ++m_at;
            if (!digits())
                return false;
        }
        if (peek() != 'e' && peek() != 'E')
            return true;
        m_at += peek(1) == '+' || peek(1) == '-' ? 2 : 1;
        return digits();
    }

    std::string_view m_text;
    std::uint32_t m_at = 0;
    Parsed m_out;
    std::vector<Key> m_keys;
};

} // namespace

Parsed parse(const QByteArray& text)
{
    return Parser(text).run();
}

} // namespace mw::json
