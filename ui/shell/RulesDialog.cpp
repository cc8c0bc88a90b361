#include "shell/RulesDialog.h"

#include "review/Listing.h"
#include "widgets/PlainText.h"
#include "widgets/Theme.h"

#include <QTextBrowser>

namespace mw {

RulesDialog::RulesDialog(const Kits& kits, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rules"));
    resize(720, 620);

    QLineEdit* search = searchField(tr("Search rules"));
    auto* page = new QTextBrowser;
    page->setAccessibleName(tr("Rules"));
    page->setFrameShape(QFrame::NoFrame);
    page->document()->setDocumentMargin(12);
    const auto fill = [page, rules = rulesOf(kits)](const QString& words) {
        QString html;
        for (const Rule* rule : rules) {
            const QString summary = rule->summary.toString();
            const QString explanation = rule->explanation.toString();
            if ((rule->id + (' ' + summary) + ' ' + explanation)
                    .contains(words.trimmed(), Qt::CaseInsensitive))
                html +=
                    QString("<p><b>%1</b><br><font color='%2'>%3</font> <font color='%4'>%5</font><br>%6</p>")
                        .arg(summary.toHtmlEscaped(), Theme::current().of(rule->severity).name(),
                             severityName(rule->severity).toString(), Theme::current().dim.name(),
                             QString(rule->id), explanation.toHtmlEscaped());
        }
        page->setHtml(html);
    };
    fill({});
    connect(search, &QLineEdit::textChanged, page, fill);

    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(page);
}

} // namespace mw
