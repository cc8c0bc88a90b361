#include "base/Columns.h"

#include <QList>

#include <algorithm>
#include <array>

namespace mw {
namespace {

/// The blocks that Unicode's East Asian Width calls wide or fullwidth.
constexpr auto wideBlocks = std::to_array<std::pair<char32_t, char32_t>>({{0x1100, 0x115f},
                                                                          {0x2e80, 0x303e},
                                                                          {0x3041, 0x4dbf},
                                                                          {0x4e00, 0xa4cf},
                                                                          {0xac00, 0xd7a3},
                                                                          {0xf900, 0xfaff},
                                                                          {0xfe30, 0xfe6f},
                                                                          {0xff01, 0xff60},
                                                                          {0xffe0, 0xffe6},
                                                                          {0x1f300, 0x1f64f},
                                                                          {0x1f680, 0x1f6ff},
                                                                          {0x1f900, 0x1faff},
                                                                          {0x20000, 0x3fffd}});

} // namespace

qsizetype columnsOf(const QString& text)
{
    qsizetype columns = 0;
    for (const char32_t code : text.toUcs4()) {
        const QChar::Category category = QChar::category(code);
        const auto holds = [&](const auto& block) { return code >= block.first && code <= block.second; };
        if (category != QChar::Mark_NonSpacing && category != QChar::Mark_Enclosing &&
            category != QChar::Other_Format)
            columns += std::ranges::any_of(wideBlocks, holds) ? 2 : 1;
    }
    return columns;
}

QString padded(const QString& text, qsizetype columns)
{
    return text + QString(std::max<qsizetype>(columns - columnsOf(text), 0), ' ');
}

} // namespace mw
