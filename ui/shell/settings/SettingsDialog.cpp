#include "shell/settings/SettingsDialog.h"

#include "base/Language.h"
#include "forms/FieldEditor.h"
#include "shell/Preferences.h"
#include "widgets/Dialogs.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"
#include "widgets/Theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace mw {

Setting themeSetting(QAction& dark)
{
    return {{.key = "theme",
             .label = Text::tr("Theme"),
             .type = FieldType::Choice,
             .choices = {{"dark", Text::tr("Dark")}, {"light", Text::tr("Light")}}},
            [&dark] { return Value(dark.isChecked() ? "dark" : "light"); },
            [&dark](const Value& value) {
                dark.setChecked(value.toDisplay() == "dark");
                return Result<>();
            }};
}

Setting languageSetting()
{
    Field field{.key = "language",
                .label = Text::tr("Language"),
                .type = FieldType::Choice,
                .help = Text::tr("Takes effect at the next start, and for the command line too."),
                .choices = {{"system", Text::tr("The system's language")}}};
    for (const language::Offer& offer : language::offers())
        field.choices.push_back({offer.id, Text::verbatim(offer.name)});
    return {field, [] { return language::stored().isEmpty() ? Value("system") : Value(language::stored()); },
            [](const Value& value) {
                language::store(value.toDisplay() == "system" ? QString() : value.toDisplay());
                return Result<>();
            }};
}

SettingsDialog::SettingsDialog(const Settings& settings, QWidget* window)
    : QDialog(window), m_rows(new QGridLayout), m_games(new QTreeWidget),
      m_forget(new QPushButton(tr("Forget the game"))), m_clear(new QPushButton(tr("Clear the recent mods"))),
      m_restart(new QPushButton(tr("Restart now")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    setMinimumWidth(letterWidth(fontMetrics()) * 92);
    m_rows->setVerticalSpacing(4);
    m_rows->setHorizontalSpacing(16);
    m_rows->setColumnStretch(1, 1);
    QVBoxLayout* column = dialogColumn(this);
    column->addLayout(m_rows);
    for (const Setting& setting : settings.all())
        addRow(setting);
    addMemory();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_restart, QDialogButtonBox::ActionRole);
    buttons->addButton(m_clear, QDialogButtonBox::ResetRole);
    column->addSpacing(8);
    column->addStretch();
    column->addWidget(buttons);
    // Enter belongs to the path that is being typed.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_restart, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT restartWanted();
    });
    showState();
}

void SettingsDialog::addRow(const Setting& setting)
{
    FieldEditor* editor = FieldEditor::create(setting.field);
    editor->showValue(setting.read());
    QLabel* remark = wrappedLabel(setting.field.help.toString(), "dim");
    remark->setObjectName(setting.field.key + ".remark");
    remark->setContentsMargins(2, 0, 0, 6);
    remark->setMaximumHeight(setting.field.help.isEmpty() ? 6 : QWIDGETSIZE_MAX);
    const int row = m_rows->rowCount();
    m_rows->addWidget(plainLabel(setting.field.label.toString()), row, 0);
    m_rows->addWidget(editor, row, 1);
    m_rows->addWidget(remark, row + 1, 1);
    connect(editor, &FieldEditor::edited, this, [this, setting, remark](const Value& value) {
        const Result<> written = setting.write(value);
        remark->setText((written ? setting.field.help : written.error()).toString());
        setStyleProperty(remark, "role", written ? "dim" : "error");
        showState();
    });
}

void SettingsDialog::addMemory()
{
    m_games->setObjectName("games");
    m_games->setProperty("role", "field");
    m_games->setAccessibleName(tr("Remembered games"));
    m_games->setHeaderLabels({tr("Mod"), tr("Game")});
    m_games->setRootIsDecorated(false);
    m_games->setTextElideMode(Qt::ElideLeft);
    m_games->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_games->setMaximumHeight(fontMetrics().height() * 8);

    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addSpacing(8);
    column->addWidget(plainLabel(tr("Remembered games"), "title"));
    column->addWidget(
        wrappedLabel(tr("A game is remembered for a mod once you locate it, in the File menu."), "dim"));
    column->addWidget(m_games, 1);
    column->addWidget(m_forget, 0, Qt::AlignLeft);

    connect(m_forget, &QPushButton::clicked, this, [this] {
        const QString root = m_games->currentItem()->data(0, Qt::UserRole).toString();
        preferences::setBases(root, {});
        Q_EMIT gameForgotten(root);
        showState();
    });
    connect(m_clear, &QPushButton::clicked, this, [this] {
        preferences::clearRecentPaths();
        Q_EMIT recentCleared();
        showState();
    });
}

void SettingsDialog::showState()
{
    m_games->clear();
    for (const QString& root : preferences::rootsWithBases()) {
        const QStringList cells{QDir::toNativeSeparators(root),
                                QDir::toNativeSeparators(preferences::bases(root).join(", "))};
        auto* row = new QTreeWidgetItem(m_games, cells);
        row->setData(0, Qt::UserRole, root);
        for (int cell = 0; cell < cells.size(); ++cell)
            row->setToolTip(cell, plainToolTip(cells[cell]));
    }
    m_games->setCurrentItem(m_games->topLevelItem(0));
    m_games->setVisible(m_games->topLevelItemCount() > 0);
    m_forget->setVisible(m_games->topLevelItemCount() > 0);
    m_clear->setEnabled(!preferences::recentPaths().isEmpty());
    m_restart->setVisible((language::stored().isEmpty() ? language::ofSystem() : language::stored()) !=
                          language::current());
    layout()->activate();
    const int wide = isVisible() ? width() : minimumWidth();
    resize(wide, layout()->totalHeightForWidth(wide));
}

} // namespace mw
