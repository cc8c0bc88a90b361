#include "shell/ManualDialog.h"

#include "widgets/Icons.h"
#include "widgets/Keyboard.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace mw {
namespace {

/// Markdown with the spacing, tables, picture sizes and heading anchors that it has on the web.
class ManualView : public QTextBrowser {
protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) override
    {
        QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
        QTextCursor edit(document());
        edit.beginEditBlock();
        document()->setDocumentMargin(24);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            dress(block);
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            dress(*frame);
        edit.endEditBlock();
        goToHeading(url.fragment());
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        const QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        const int room = int((width() - 72) * devicePixelRatioF());
        if (image.width() > room)
            image = image.scaledToWidth(room, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

private:
    static void dress(const QTextBlock& block)
    {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage) || format.nonBreakableLines()) {
            format.setBackground(Theme::current().field);
            format.setNonBreakableLines(false);
        } else if (cursor.currentTable() == nullptr) {
            format.setTopMargin(format.headingLevel() > 0 ? 20 : 6);
            format.setBottomMargin(8);
        }
        cursor.setBlockFormat(format);
    }

    static void dress(QTextFrame& frame)
    {
        auto* table = qobject_cast<QTextTable*>(&frame);
        if (table == nullptr)
            return;
        QTextTableFormat format = table->format();
        format.setBorder(1);
        format.setBorderCollapse(true);
        format.setBorderBrush(Theme::current().edge);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellSpacing(0);
        format.setCellPadding(6);
        format.setTopMargin(10);
        format.setBottomMargin(6);
        table->setFormat(format);
    }

    void goToHeading(const QString& anchor)
    {
        static const QRegularExpression punctuation("[^\\w -]");
        for (QTextBlock block = document()->begin(); block.isValid() && !anchor.isEmpty();
             block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == anchor) {
                setTextCursor(QTextCursor(block));
                return verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top() - 12);
            }
        }
    }
};

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    resize(QSize(900, 760).boundedTo(parent->size() - QSize(40, 40)));

    auto* view = new ManualView;
    view->setAccessibleName(tr("Manual"));
    view->setFrameShape(QFrame::NoFrame);
    view->setProperty("role", "page");
    view->setOpenExternalLinks(true);
    view->resize(size());
    auto* bar = new ToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* back =
        bar->addAction(icon("undo"), tr("Back"), QKeySequence::Back, view, &QTextBrowser::backward);
    back->setEnabled(false);
    connect(view, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    bar->addAction(icon("lanes"), tr("Contents"), view, &QTextBrowser::home);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(view);
    view->setFocus();

    const QString index =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/modwright/docs/README.md");
    if (QFileInfo::exists(index))
        view->setSource(QUrl::fromLocalFile(index));
    else
        view->setPlainText(
            tr("The manual is not installed: %1 is missing.").arg(QDir::toNativeSeparators(index)));
}

} // namespace mw
