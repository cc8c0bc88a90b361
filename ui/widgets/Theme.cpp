#include "widgets/Theme.h"

#include "base/Language.h"

#include <QApplication>
#include <QFile>
#include <QRawFont>
#include <QStyle>

namespace mw {
namespace {

const Theme& themeOf(bool dark)
{
    static const Theme darkTheme{true,     0x1f2229, 0x282c35, 0x171a20, 0x30353f, 0x3d4350,
                                 0x2d323c, 0x2a3c5a, 0xe4e7ec, 0x9aa3b2, 0x687180, 0x5aa2ff,
                                 0x0c1526, 0xff6b6b, 0xf5b83d, 0x58d68d, 0xf0a879};
    static const Theme lightTheme{false,    0xf5f6f8, 0xffffff, 0xffffff, 0xdde0e6, 0xc4c9d2,
                                  0xe9ecf1, 0xd6e5fc, 0x1d2330, 0x5b6575, 0x959dab, 0x1f66d6,
                                  0xffffff, 0xcf2f2f, 0xd18a00, 0x17834a, 0xa84b0c};
    return dark ? darkTheme : lightTheme;
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.raised, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.field);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.raised);
    palette.setColor(QPalette::Highlight, theme.selected);
    palette.setColor(QPalette::PlaceholderText, theme.dim);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QColor plate = theme.window;
    plate.setAlpha(225);
    const std::initializer_list<std::pair<QString, QColor>> colors{
        {"window", theme.window},     {"raised", theme.raised},
        {"field", theme.field},       {"line", theme.line},
        {"edge", theme.edge},         {"hover", theme.hover},
        {"selected", theme.selected}, {"text", theme.text},
        {"dim", theme.dim},           {"faint", theme.faint},
        {"accent", theme.accent},     {"onAccent", theme.onAccent},
        {"error", theme.error},       {"warning", theme.warning},
        {"good", theme.good},         {"plate", plate}};
    for (const auto& [name, color] : colors)
        sheet.replace('@' + name, color.name(QColor::HexArgb));
    return sheet.replace("@arrow", theme.isDark ? ":/icons/arrow-dark.svg" : ":/icons/arrow-light.svg");
}

} // namespace

QColor Theme::of(Severity severity) const
{
    return severity == Severity::Error ? error : severity == Severity::Warning ? warning : accent;
}

const Theme& Theme::current()
{
    return themeOf(QApplication::palette().color(QPalette::Window).lightness() < 128);
}

void Theme::apply(bool dark)
{
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    if (language::current().startsWith("zh")) {
        // Lines are as high as the first font says, which would cut off a taller one that stands in for it.
        QFont font = QApplication::font();
        font.setFamily(QRawFont::fromFont(font, QFontDatabase::SimplifiedChinese).familyName());
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(themeOf(dark)));
    qApp->setStyleSheet(styleSheetOf(themeOf(dark)));
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value)
{
    if (widget->property(name) == value)
        return;
    widget->setProperty(name, value);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

} // namespace mw
