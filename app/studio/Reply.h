#pragma once

#include <QString>

#include <cstdio>

namespace mw::studio {

/// Tells the command line that started this program, in one line on stdout: the word, then the text and the
/// bytes in base64.
inline void reply(const char* word, const QString& text, const QByteArray& bytes = {})
{
    std::printf("%s %s %s\n", word, text.toUtf8().toBase64().constData(), bytes.toBase64().constData());
    std::fflush(stdout);
}

} // namespace mw::studio
