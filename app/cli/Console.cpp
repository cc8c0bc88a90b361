#include "cli/Console.h"

#include "json/Editor.h"

#include <cstdio>

namespace mw::cli {
namespace {

/// Spells out what could move the cursor, start a line or reverse the text. The escapes are valid JSON too.
QByteArray inert(const QString& line)
{
    QString safe;
    safe.reserve(line.size());
    for (const QChar character : line) {
        const char16_t code = character.unicode();
        const bool steers = (character.category() == QChar::Other_Control && code != '\t') ||
                            (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        if (steers)
            safe += QString::asprintf("\\u%04x", code);
        else
            safe += character;
    }
    return safe.toUtf8();
}

void writeLines(std::FILE* stream, const QStringList& lines)
{
    QByteArray text;
    for (const QString& line : lines)
        text += inert(line) + '\n';
    std::fwrite(text.constData(), 1, text.size(), stream);
    std::fflush(stream);
}

} // namespace

void Console::declare(const Command& command)
{
    command.choice("--format", m_format, {"text", "json"}, Text::tr("How to print the result (text)"));
}

void Console::print(Value::Map json, const QStringList& lines) const
{
    json.insert(json.begin(), {"format", 1});
    writeLines(stdout, wantsJson() ? QString::fromUtf8(json::newFile(json)).chopped(1).split('\n') : lines);
}

void Console::log(const Text& message)
{
    writeLines(stderr, {"modwright: " + message.toString()});
}

Exit Console::fail(Exit status, const Text& reason) const
{
    log(reason);
    print({{"error", reason.toString()}}, {});
    return status;
}

} // namespace mw::cli
