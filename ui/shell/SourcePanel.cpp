#include "shell/SourcePanel.h"

#include "files/Path.h"
#include "files/TextLines.h"
#include "gltf/Container.h"
#include "gltf/Editing.h"
#include "session/Session.h"
#include "widgets/CodeView.h"
#include "widgets/PlainText.h"
#include "widgets/Theme.h"
#include "json/JsonRules.h"
#include "json/Reflow.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace mw {
namespace {

constexpr qsizetype longestSourceText = 2 << 20;

} // namespace

SourcePanel::SourcePanel(Session& session)
    : m_session(session), m_files(new QComboBox), m_text(new CodeView(CodeView::Language::Json)),
      m_remark(wrappedLabel({}, "dim")), m_json(std::make_unique<json::Document>())
{
    constexpr int pauseMs = 250;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    m_files->setObjectName("sourceFile");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("source");
    m_text->setAccessibleName(tr("Source"));
    setFocusProxy(m_text);
    m_remark->setContentsMargins(8, 4, 8, 4);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 6);
    top->addWidget(m_files);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_text, 1);
    column->addWidget(m_remark);

    connect(&m_pause, &QTimer::timeout, this, &SourcePanel::flush);
    connect(m_text->document(), &QTextDocument::modificationChanged, this, [this](bool isModified) {
        if (isModified && !m_isUpdating)
            m_pause.start();
    });
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &SourcePanel::selectAtCursor);
    connect(m_files, &QComboBox::activated, this, &SourcePanel::load);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* from) {
        if (from == m_text)
            flush();
    });
    connect(&session, &Session::shownChanged, this, &SourcePanel::listFiles);
    connect(&session, &Session::reportChanged, this, &SourcePanel::highlight);
    connect(&session, &Session::selectionChanged, this, &SourcePanel::followSelection);
    connect(&session.draft(), &Draft::changed, this, &SourcePanel::load);
}

void SourcePanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    load();
    followSelection();
}

void SourcePanel::listFiles()
{
    const QString chosen = m_files->currentData().toString();
    QStringList files = m_session.shown() ? m_session.shown()->asset.files : QStringList();
    if (m_session.shown() && !m_session.selection().empty() &&
        !files.contains(m_session.selection().back().file))
        files += m_session.selection().back().file;
    m_files->clear();
    for (const QString& file : files) {
        if (m_session.draft().files().exists(file))
            m_files->addItem(path::nameOf(file), file);
    }
    m_files->setCurrentIndex(std::max(m_files->findData(chosen), 0));
    load();
}

void SourcePanel::load()
{
    if (!isVisible() || m_isUpdating)
        return;
    const QString path = m_files->currentData().toString();
    const Files files =
        m_session.shown() ? m_session.draft().files().within(m_session.shown()->asset.root) : Files();
    const Contents bytes = files.contents(path);
    if (path == m_path && bytes == m_bytes)
        return;

    const bool isGlb = bytes && gltf::isGlb(*bytes);
    const QByteArray source = gltf::sourceText(bytes.value_or(""));
    const bool isText = source.size() <= longestSourceText && !gltf::isGlb(source) && !source.contains('\0');
    m_remark->setText(
        !bytes ? QString()
        : source.size() > longestSourceText
            ? tr("The text is over %1 MiB, which is too long to show here.").arg(longestSourceText >> 20)
        : !isText ? tr("The file is not text, or is too damaged to show.")
        : isGlb   ? tr("The GLB's JSON, indented. Edits change only what you type.")
                  : QString());
    setStyleProperty(m_remark, "role", "dim");
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_text->setReadOnly(!bytes || !isText || files.isFromBase(path));

    const bool isAnotherFile = std::exchange(m_path, path) != path;
    m_bytes = bytes;
    m_gesture = 0;
    setLines(linesOf(!isText ? QByteArray() : isGlb ? json::reflowed(source) : source));
    if (isAnotherFile) {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_text->moveCursor(QTextCursor::Start);
    }
    highlight();
}

void SourcePanel::setLines(const QStringList& lines)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const int position = m_text->textCursor().position();
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(lines.join('\n'));
    QTextCursor cursor = m_text->textCursor();
    cursor.setPosition(std::min(position, m_text->document()->characterCount() - 1));
    m_text->setTextCursor(cursor);
    m_text->verticalScrollBar()->setValue(scrolled);
    m_text->document()->setModified(false);
    m_pause.stop();
    m_json = std::make_unique<json::Document>(lines.join('\n').toUtf8());
}

Result<Edit::Step> SourcePanel::typedEdit() const
{
    const QByteArray source = gltf::sourceText(*m_bytes);
    if (!gltf::isGlb(*m_bytes))
        return spliceLines(source, m_text->lines());
    // A GLB's text on show is not its own, so only whole JSON can be carried back.
    if (const Findings faults = json::check(*m_json, m_path); faults.hasErrors())
        return failure(Text::tr("Not applied yet. Line %1: %2")
                           .with(faults.front().location.position->line, faults.front().message));
    return json::carryBack(source, m_json->text());
}

void SourcePanel::flush()
{
    if (!m_text->document()->isModified() || !m_bytes || !m_session.shown())
        return;
    m_pause.stop();
    const QScopedValueRollback updating(m_isUpdating, true);
    m_text->document()->setModified(false);
    m_json = std::make_unique<json::Document>(m_text->lines().join('\n').toUtf8());

    const auto change = typedEdit().and_then([this](const Edit::Step& step) {
        return gltf::changeFor(Files().with({m_path, std::nullopt, m_bytes}), {{m_path, step}});
    });
    m_remark->setText(change ? QString() : change.error().toString());
    m_remark->setVisible(!change);
    setStyleProperty(m_remark, "role", "error");
    m_gesture = m_gesture != 0 ? m_gesture : newGesture();
    if (change && m_session.apply(change, tr("Typing in %1").arg(path::nameOf(m_path)), m_gesture) &&
        !change->isEmpty())
        m_bytes = change->files().front().after;
}

int SourcePanel::cursorPositionOf(qsizetype offset) const
{
    return std::min(int(QString::fromUtf8(m_json->text().first(offset)).size()),
                    m_text->document()->characterCount() - 1);
}

void SourcePanel::highlight()
{
    if (!isVisible() || m_text->document()->isModified())
        return;
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](qsizetype start, qsizetype end) -> QTextCharFormat& {
        QTextCursor range(m_text->document());
        range.setPosition(cursorPositionOf(start));
        range.setPosition(cursorPositionOf(end), QTextCursor::KeepAnchor);
        return marks.emplace_back(QTextEdit::ExtraSelection{range, {}}).format;
    };
    const auto underline = [&](qsizetype start, qsizetype end, Severity severity) {
        QTextCharFormat& format = mark(start, end);
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(Theme::current().of(severity));
    };

    for (const Place& place : m_session.selection()) {
        if (const json::Node node =
                place.file == m_path && !place.pointer.isEmpty() ? m_json->find(place.pointer) : json::Node())
            mark(node.span().keyStart, node.span().end).setBackground(Theme::current().hover);
    }
    constexpr qsizetype mostMarks = 200;
    for (const Finding& finding : m_session.report() ? m_session.report()->findings : Findings()) {
        const Place& place = finding.location.place;
        if (const json::Node node =
                place.file == m_path && !place.pointer.isEmpty() ? m_json->find(place.pointer) : json::Node();
            node && marks.size() < mostMarks)
            underline(node.size() > 0 ? node.span().keyStart : node.span().start,
                      node.size() > 0 ? node.span().start + 1 : node.span().end, finding.severity);
    }
    if (!m_json->root() && !m_json->text().isEmpty()) {
        const qsizetype at = std::min<qsizetype>(m_json->faults().front().offset, m_json->text().size() - 1);
        underline(at, std::min(at + 3, m_json->text().size()), Severity::Error);
    }
    m_text->setExtraSelections(marks);
}

void SourcePanel::selectAtCursor()
{
    if (m_isUpdating || m_text->document()->isModified() || !m_text->hasFocus())
        return;
    m_gesture = 0; // Typing somewhere else is another undo step.
    const qsizetype offset =
        QString::fromUtf8(m_json->text()).left(m_text->textCursor().position()).toUtf8().size();
    const QScopedValueRollback updating(m_isUpdating, true);
    m_session.select({{m_path, m_json->nodeAt(offset).pointer()}});
}

void SourcePanel::followSelection()
{
    if (!m_isUpdating && isVisible() && !m_session.selection().empty())
        goTo(m_session.selection().back());
    highlight();
}

void SourcePanel::goTo(const Place& place)
{
    if (m_files->findData(place.file) < 0)
        listFiles();
    if (m_files->findData(place.file) < 0)
        return;
    m_files->setCurrentIndex(m_files->findData(place.file));
    load();

    const QScopedValueRollback updating(m_isUpdating, true);
    const json::Node node = m_json->findNearest(place.pointer);
    QTextCursor cursor = m_text->textCursor();
    cursor.setPosition(cursorPositionOf(node ? node.span().start : m_json->faults().front().offset));
    m_text->setTextCursor(cursor);
    m_text->centerCursor();
}

} // namespace mw
