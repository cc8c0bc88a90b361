#include "kits/effects/PieceForm.h"

namespace mw::effects {

PieceForm::PieceForm(Workbench& bench) : m_bench(bench)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    Session& session = bench.session();
    connect(this, &Form::edited, this, [this](const Field& field, const Value& value) {
        const Text title = value.isNull() ? Text::tr("Unset %1 of %2") : Text::tr("Set %1 of %2");
        m_bench.set(m_piece, {{field.key, value}}, title.with(field.key, m_piece.asset.name).toString());
    });
    connect(this, &Form::dragStarted, &bench, &Workbench::begin);
    connect(this, &Form::dragEnded, &bench, &Workbench::end);
    connect(this, &Form::dragCancelled, &bench, &Workbench::cancel);
    connect(this, &Form::focused, &session, [&session](const Place& place) { session.select({place}); });
    connect(&session, &Session::reportChanged, this, &PieceForm::markFindings);
    connect(&session, &Session::selectionChanged, this,
            [this] { showSelection(m_bench.session().selection()); });
}

void PieceForm::showPiece(const Piece& piece, const std::vector<FieldGroup>& groups)
{
    const QString heading = groups.empty() ? QString() : groups.front().title.toString();
    if (piece.asset.id != m_piece.asset.id)
        dropTyping();
    else if (m_bench.isBehind() && heading == m_heading)
        return; // Values from before the latest edit would make a control jump back for a moment.
    m_piece = piece;
    m_heading = heading;
    showFields(groups);
    markFindings();
    QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
}

void PieceForm::markFindings()
{
    const auto& report = m_bench.session().report();
    const AssetReport* own = report ? report->find(m_piece.asset.id) : nullptr;
    showFindings(own != nullptr ? own->findings : Findings());
}

bool PieceForm::event(QEvent* event)
{
    if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) && widget() != nullptr)
        setFixedHeight(widget()->hasHeightForWidth() ? widget()->heightForWidth(width())
                                                     : widget()->sizeHint().height());
    return Form::event(event);
}

} // namespace mw::effects
