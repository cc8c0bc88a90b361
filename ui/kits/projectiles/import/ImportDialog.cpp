#include "kits/projectiles/import/ImportDialog.h"

#include "files/Sha256.h"
#include "forms/FieldEditor.h"
#include "gltf/ModelScene.h"
#include "kits/projectiles/munition/Recipe.h"
#include "kits/projectiles/munition/Starter.h"
#include "shell/Thumbnails.h"
#include "widgets/Dialogs.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

#include <QCheckBox>
#include <QFormLayout>

namespace mw::projectiles {

ImportDialog::ImportDialog(QString file, const QString& id, bool startsMunition, Add add,
                           Thumbnails& thumbnails, QWidget* parent)
    : QDialog(parent), m_file(std::move(file)), m_add(std::move(add)), m_thumbnails(thumbnails),
      m_picture(new QLabel), m_report(wrappedLabel()), m_refusal(wrappedLabel({}, "error")),
      m_startsMunition(new QCheckBox(tr("Start a Humankind munition from it")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import %1").arg(QFileInfo(m_file).fileName()));
    setMinimumWidth(letterWidth(fontMetrics()) * 84);
    m_picture->setFixedSize(QSize(12, 11) * fontMetrics().height());
    m_report->setObjectName("importReport");
    m_report->setAlignment(Qt::AlignTop);
    m_refusal->setObjectName("importRefusal");
    m_startsMunition->setChecked(startsMunition);

    auto* found = new QHBoxLayout;
    found->setSpacing(16);
    found->addWidget(m_picture, 0, Qt::AlignTop);
    found->addWidget(m_report, 1);

    auto* rows = new QFormLayout;
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addOption(*rows, munitionIdField(),
              id.isEmpty() ? resourceNameFrom(QFileInfo(m_file).completeBaseName()) : id);
    addOption(*rows,
              {.key = "scale",
               .label = Text::tr("Scale"),
               .type = FieldType::Number,
               .range = {.min = 0, .lowEnd = LowEnd::Excluded}},
              1);
    addOption(*rows,
              {.key = "up",
               .label = Text::tr("Up axis"),
               .type = FieldType::Choice,
               .choices = {{"found", Text::tr("As the file says, or else Y")},
                           {"y", Text::verbatim("Y")},
                           {"z", Text::verbatim("Z")}}},
              "found");
    addOption(*rows,
              {.key = "triangles",
               .label = Text::tr("Triangle target (0 keeps all)"),
               .type = FieldType::Number,
               .range = {.min = 0},
               .step = 100},
              0);

    QDialogButtonBox* buttons = dialogButtons(this, tr("Import"));
    m_ok = buttons->button(QDialogButtonBox::Ok);
    connect(&m_process, &ImportProcess::finished, this, &ImportDialog::takeResult);
    connect(this, &QDialog::rejected, &m_process, &ImportProcess::cancel);
    connect(&thumbnails, &Thumbnails::ready, this, [this](const QString& key) {
        if (key == m_pictureKey)
            showPicture();
    });

    QVBoxLayout* column = dialogColumn(this);
    column->addLayout(found);
    column->addLayout(rows);
    column->addWidget(m_startsMunition);
    column->addWidget(m_refusal);
    column->addWidget(buttons);
    restart();
}

void ImportDialog::addOption(QFormLayout& rows, const Field& field, const Value& value)
{
    FieldEditor* editor = FieldEditor::create(field);
    editor->showValue(value);
    m_options[field.key] = value;
    rows.addRow(plainLabel(field.label.toString()), editor);
    connect(editor, &FieldEditor::edited, this, [this, key = field.key](const Value& edited) {
        if (std::exchange(m_options[key], edited) != edited && key != "id")
            restart();
    });
    connect(editor, &FieldEditor::rejected, this, [this, key = field.key](const QString& reason) {
        const bool wasRejected = m_rejected.remove(key);
        if (!reason.isEmpty())
            m_rejected.insert(key);
        if (wasRejected || !reason.isEmpty())
            m_refusal->setText(reason);
    });
}

void ImportDialog::restart()
{
    m_glb.clear();
    m_pictureKey.clear();
    m_report->setText(tr("Importing…"));
    m_refusal->clear();
    m_ok->setEnabled(true);
    constexpr double mostTriangles = std::numeric_limits<int>::max();
    m_process.start(m_file, {*m_options["scale"].number(), gltf::axisOfId(m_options["up"].toDisplay()),
                             qint64(std::min(*m_options["triangles"].number(), mostTriangles))});
}

void ImportDialog::takeResult(const Result<gltf::Imported>& result)
{
    constexpr qsizetype mostLines = 14;
    const bool accepts = std::exchange(m_acceptsWhenDone, false);
    m_ok->setEnabled(result.has_value());
    if (!result) {
        m_picture->clear();
        m_report->setText(tr("Nothing was imported, and your work is untouched."));
        m_refusal->setText(result.error().toString());
        return;
    }
    QStringList lines = result->report.lines();
    if (lines.size() > mostLines)
        lines = lines.first(mostLines - 1) << tr("… and %1 more lines").arg(lines.size() - mostLines + 1);
    m_report->setText(lines.join('\n'));
    m_report->setToolTip(plainToolTip(result->report.lines().join('\n')));
    m_glb = result->glb;
    m_pictureKey = "import " + sha256(m_glb);
    showPicture();
    if (accepts)
        accept();
}

void ImportDialog::showPicture()
{
    QPixmap picture = m_thumbnails.get(m_pictureKey, m_picture->size() * devicePixelRatioF(), [glb = m_glb] {
        const QString path = "imported.glb";
        return gltf::sceneOf(*gltf::Model::load(Files().with({path, std::nullopt, glb}), path));
    });
    picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(picture);
}

void ImportDialog::accept()
{
    if (QWidget* typing = focusWidget())
        typing->clearFocus();
    m_acceptsWhenDone = m_process.isRunning() && m_rejected.isEmpty();
    if (m_glb.isEmpty() || !m_rejected.isEmpty())
        return;
    if (const auto added = m_add({m_options["id"].toDisplay(), m_glb, m_startsMunition->isChecked()}))
        QDialog::accept();
    else
        m_refusal->setText(added.error().toString());
}

} // namespace mw::projectiles
