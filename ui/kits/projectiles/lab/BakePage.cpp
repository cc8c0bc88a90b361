#include "kits/projectiles/lab/BakePage.h"

#include "kits/projectiles/parts/OnShow.h"
#include "shell/AssetActions.h"
#include "widgets/Dialogs.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QClipboard>
#include <QGridLayout>

namespace mw::projectiles {
namespace {

/// A value and its Copy button. The button keeps a tick, so that one can see how far one has come.
QWidget* copyableValue(const QString& text, const QString& id, const QString& name)
{
    auto* label = new ElidedLabel(text, Qt::ElideMiddle);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setToolTip(plainToolTip(text));

    auto* copy = new QToolButton;
    copy->setObjectName("copy." + id);
    copy->setIcon(icon("copy", &Theme::accent));
    copy->setIconSize({14, 14});
    copy->setAccessibleName(BakePage::tr("Copy %1").arg(name));
    copy->setToolTip(plainToolTip(copy->accessibleName()));
    QObject::connect(copy, &QToolButton::clicked, copy, [copy, text] {
        QGuiApplication::clipboard()->setText(text);
        copy->setIcon(icon("passed", &Theme::good));
    });

    auto* frame = new QFrame;
    frame->setProperty("role", "value");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(6, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(label, 1);
    row->addWidget(copy);
    return frame;
}

QLayout* cellsOf(const LabValue& value)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const QStringList texts = value.value.isNull() ? QStringList() : value.texts();
    for (int part = 0; part < texts.size(); ++part) {
        const QString axis = texts.size() > 1 ? QString(QChar('X' + part)) : QString();
        row->addWidget(
            copyableValue(texts[part], value.key + axis, (value.label.toString() + ' ' + axis).trimmed()), 3);
    }
    if (!value.remark.isEmpty()) {
        auto* remark = new ElidedLabel(value.remark.toString());
        remark->setProperty("role", "dim");
        remark->setToolTip(plainToolTip(remark->text()));
        remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        remark->setMinimumHeight(remark->fontMetrics().height() + 6);
        row->addWidget(remark, 3);
    }
    return row;
}

/// Beside its label, a vector has room only for short numbers.
bool needsWholeRow(const LabValue& value)
{
    const QStringList texts = value.texts();
    return texts.size() > 1 &&
           std::ranges::any_of(texts, [](const QString& text) { return text.size() > 3; });
}

} // namespace

BakePage::BakePage(const Desk& desk)
    : Page(desk.session), m_actions(desk.actions), m_values(new QWidget),
      m_wire(button(tr("Wire the pawns"), [this] { wire(); }))
{
    (new QVBoxLayout(m_values))->setContentsMargins({});
    addHeading(tr("1. Prepare the model"));
    addNote(tr("It is reduced here. Only the bake turns and sizes it."));
    addButtons({button(tr("Write the prepared model…"), [this] { chooseFolder(); })});
    addHeading(tr("2. Bake it in the game's Unity SDK"));
    addNote(tr("Modwright cannot do this step. Enter these under Tools > HAF > Projectile Lab, and bake."));
    addWidget(m_values);
    addHeading(tr("3. Wire the pawns, and rebuild the mod"));
    m_wiring = addNote();
    m_wiring->setObjectName("wiringState");
    addButtons({m_wire});
    addStretch();
}

void BakePage::refresh(const Shown& shown)
{
    const Munition* munition = munitionOf(shown);
    if (munition == nullptr)
        return;
    // Saving reads the model again, so the same mesh may be another object.
    const auto& mesh = munition->prepared->mesh;
    const bool isWritten =
        mesh && m_written.mesh && m_written.name == munition->recipe.resourceName() &&
        std::tie(mesh->positions, mesh->uvs, mesh->indices) ==
            std::tie(m_written.mesh->positions, m_written.mesh->uvs, m_written.mesh->indices);
    showValues(labValuesOf(*munition, isWritten ? m_written.path : QString()));
    showWiring(*munition);
}

void BakePage::showValues(const std::vector<LabValue>& values)
{
    QStringList shape;
    for (const LabValue& value : values)
        shape << value.key << value.texts() << value.remark.toString();
    if (std::exchange(m_shownValues, shape) == shape)
        return;

    qDeleteAll(m_values->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    LabValue::Where where = LabValue::Where::Form;
    for (const LabValue& value : values) {
        if (std::exchange(where, value.where) != value.where)
            grid->addWidget(wrappedLabel(tr("The form lacks these. Set them on the baked asset:"), "dim"),
                            grid->rowCount(), 0, 1, 2);
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(value.label.toString()), row, 0);
        if (needsWholeRow(value))
            grid->addLayout(cellsOf(value), row + 1, 0, 1, 2);
        else
            grid->addLayout(cellsOf(value), row, 1);
    }
    m_values->layout()->addWidget(sheet);
}

void BakePage::showWiring(const Munition& munition)
{
    const std::vector<const Pawn*> pawns = munition.pawns();
    const auto unwired = std::ranges::count_if(pawns, [&](const Pawn* pawn) {
        return !munition.bakedGuid || pawn->projectile.guid() != munition.bakedGuid;
    });
    const QString baked =
        munition.bakedGuid
            ? tr("It is baked as %1.").arg(munition.bakedGuid->ints())
            : tr("Projectile_%1.asset.meta is not in the mod yet.").arg(munition.recipe.resourceName());
    QStringList state{baked};
    const qsizetype absent = munition.recipe.pawns().size() - std::ssize(pawns);
    if (absent > 0)
        state += tr("Listed, but not in this mod: %1.").arg(absent);
    state += pawns.empty() ? tr("Tick the pawns that fire it, under Pawns.")
                           : tr("Pawns wired: %1 of %2.").arg(std::ssize(pawns) - unwired).arg(pawns.size());
    m_wiring->setText(state.join(' '));
    m_wire->setEnabled(unwired > 0);
}

void BakePage::chooseFolder()
{
    const QString start =
        m_written.path.isEmpty() ? session().workspace()->origin().top() : QFileInfo(m_written.path).path();
    askForPaths(*this, {tr("Choose a folder for the prepared model"), QFileDialog::Directory, {}, start},
                [this](const QStringList& paths) { prepareInto(paths.first()); });
}

void BakePage::prepareInto(const QString& folder)
{
    const Munition* munition = munitionOnShow(session());
    if (munition == nullptr)
        return;
    if (const auto path = prepare(*munition, folder))
        m_written = {munition->prepared->mesh, munition->recipe.resourceName(), *path};
    else
        Q_EMIT session().refused(path.error().toString());
    refresh(*session().shown());
}

void BakePage::wire()
{
    const Munition* munition = munitionOnShow(session());
    if (munition != nullptr && munition->bakedGuid)
        runOrRefuse(session(), "wire");
    else
        m_actions.trigger("wire");
}

} // namespace mw::projectiles
