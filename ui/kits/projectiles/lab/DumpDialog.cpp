#include "kits/projectiles/lab/DumpDialog.h"

#include "kits/projectiles/munition/Dump.h"
#include "kits/projectiles/parts/OnShow.h"
#include "widgets/Dialogs.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"
#include "widgets/Theme.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace mw::projectiles {

DumpDialog::DumpDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_dump(new QPlainTextEdit), m_guid(new QLineEdit),
      m_verdict(wrappedLabel())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add a donor from Dump text"));
    resize(letterWidth(fontMetrics()) * 96, fontMetrics().height() * 28);

    m_dump->setAccessibleName(tr("Dump text"));
    m_dump->setPlaceholderText("VERDICT: …");
    m_dump->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_dump->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_dump->setTabChangesFocus(true);
    m_guid->setObjectName("donorGuid");
    m_guid->setAccessibleName(tr("The donor's GUID"));
    m_guid->setPlaceholderText(tr("The GUID that you dumped, in either form; the text does not hold it"));
    m_verdict->setObjectName("verdict");
    connect(m_dump, &QPlainTextEdit::textChanged, this, &DumpDialog::showVerdict);

    QVBoxLayout* column = dialogColumn(this);
    column->addWidget(
        wrappedLabel(tr("In the game's Projectile Lab, dump a projectile and paste all of its text here.")));
    column->addWidget(m_dump, 1);
    column->addWidget(m_guid);
    column->addWidget(m_verdict);
    column->addWidget(dialogButtons(this, tr("Add the donor")));
}

void DumpDialog::say(const QString& text, bool isRefusal)
{
    m_verdict->setText(text);
    setStyleProperty(m_verdict, "role", isRefusal ? "error" : "");
}

void DumpDialog::showVerdict()
{
    const auto donor = parseDump(m_dump->toPlainText());
    if (!donor)
        say(m_dump->document()->isEmpty() ? QString() : donor.error().toString(), true);
    else if (donor->verdict == Verdict::Mesh)
        say(tr("%1 draws a mesh, so it can carry your model.").arg(donor->name), false);
    else
        say(tr("%1 draws no mesh, so it can only lend its impacts.").arg(donor->name), false);
}

void DumpDialog::accept()
{
    const QString guid = m_guid->text().trimmed();
    const auto added =
        runAction(m_session, "add-donor",
                  {{"dump", m_dump->toPlainText()}, {"guid", guid.isEmpty() ? Value() : Value(guid)}});
    if (added)
        QDialog::accept();
    else
        say(added.error().toString(), true);
}

} // namespace mw::projectiles
