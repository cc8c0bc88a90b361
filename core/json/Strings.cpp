#include "json/Parser.h"

namespace mw::json {

std::string_view unquoted(std::string_view literal)
{
    // A curly quote has three bytes.
    const auto widthOf = [](char byte) -> std::size_t { return (byte & 0x80) != 0 ? 3 : 1; };
    literal.remove_prefix(widthOf(literal.front()));
    literal.remove_suffix(widthOf(literal.back()));
    return literal;
}

QString decodeString(std::string_view literal)
{
    constexpr std::string_view letters = "bfnrt";
    constexpr std::string_view meanings = "\b\f\n\r\t";

    std::string_view rest = unquoted(literal);
    QString text;
    while (true) {
        const std::string_view plain = rest.substr(0, rest.find('\\'));
        text += QString::fromUtf8(plain.data(), qsizetype(plain.size()));
        rest.remove_prefix(plain.size());
        if (rest.empty())
            return text;
        if (rest[1] == 'u') {
            text += QChar(QByteArrayView(rest.data() + 2, 4).toUShort(nullptr, 16));
            rest.remove_prefix(6);
        } else {
            const std::size_t letter = letters.find(rest[1]);
            text += QLatin1Char(letter == std::string_view::npos ? rest[1] : meanings[letter]);
            rest.remove_prefix(2);
        }
    }
}

} // namespace mw::json
