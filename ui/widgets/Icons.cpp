#include "widgets/Icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace mw {
namespace {

class ThemedIcon : public QIconEngine {
public:
    ThemedIcon(QString name, QColor Theme::* color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new ThemedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color =
            (mode == QIcon::Disabled ? Theme::current().faint : Theme::current().*m_color).name();
        const QString key = m_name + color + QString::number(size.width());
        QPixmap drawn;
        if (QPixmapCache::find(key, &drawn))
            return drawn;

        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    QColor Theme::* m_color;
};

} // namespace

QIcon icon(const QString& name, QColor Theme::* color)
{
    return QIcon(new ThemedIcon(name, color));
}

QIcon icon(Severity severity)
{
    return icon(severityId(severity), severity == Severity::Error     ? &Theme::error
                                      : severity == Severity::Warning ? &Theme::warning
                                                                      : &Theme::accent);
}

} // namespace mw
