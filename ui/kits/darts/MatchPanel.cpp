#include "kits/darts/MatchPanel.h"

#include "forms/FormRow.h"
#include "kits/darts/assets/RecordFields.h"
#include "kits/darts/records/Matching.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QGridLayout>

namespace mw::darts {

MatchPanel::MatchPanel(DartBench& bench) : m_bench(bench), m_column(new QVBoxLayout)
{
    setObjectName("dartMatch");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget;
    auto* outer = new QVBoxLayout(page);
    outer->setContentsMargins(5, 8, 5, 8);
    QLabel* help = wrappedLabel(tr("Try a look to see which part the game picks. Most keys win, then the "
                                   "nearest length, then the part added last."),
                                "dim");
    help->setContentsMargins(5, 0, 5, 0);
    outer->addWidget(help);
    outer->addLayout(m_column);
    outer->addStretch();
    m_column->setSpacing(0);
    setWidget(page);

    connect(&bench, &DartBench::changed, this, [this](bool isAnotherAsset) {
        m_isOwnQuery = m_isOwnQuery && !isAnotherAsset;
        if (isVisible())
            refresh();
    });
}

void MatchPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    if (m_bench.dart() != nullptr)
        refresh();
}

void MatchPanel::refresh()
{
    if (!m_isOwnQuery)
        m_query = m_bench.dart()->query();
    showQuery();
    showCandidates();
}

void MatchPanel::showQuery()
{
    const std::vector<Field> members = lookMembers(m_bench.dart()->stock());
    QStringList keys;
    for (const Field& member : members)
        keys += member.key;
    if (std::exchange(m_knownKeys, keys) != keys) {
        for (FormRow* row : std::exchange(m_rows, {}))
            row->deleteLater();
        const auto add = [this](const Field& field, const std::function<void(const Value&)>& set) {
            m_rows.push_back(new FormRow(field));
            m_column->insertWidget(int(m_rows.size()) - 1, m_rows.back());
            connect(m_rows.back()->editor(), &FieldEditor::edited, this, [this, set](const Value& value) {
                set(value);
                m_isOwnQuery = true;
                refresh();
            });
        };
        add({.key = "query.kind",
             .label = Text::tr("Kind"),
             .type = FieldType::Choice,
             .choices = kindChoices()},
            [this](const Value& id) {
                const Kind kind = *kindOf(id.toDisplay());
                const StandIns::Slot& usual = m_bench.dart()->stock().standIns().slots[kind];
                m_query = {kind, usual.length, usual.look};
            });
        add({.key = "query.length",
             .label = Text::tr("Length"),
             .type = FieldType::Number,
             .unit = "mm",
             .range = {0, 100},
             .step = 0.5},
            [this](const Value& length) { m_query.length = *length.number(); });
        add({.key = "query.look", .label = Text::tr("Look"), .type = FieldType::Table, .members = members},
            [this](const Value& look) { m_query.look = look; });
    }
    m_rows[0]->showValue(idOf(m_query.kind));
    m_rows[1]->showValue(m_query.length);
    m_rows[2]->showValue(m_query.look);
}

void MatchPanel::showCandidates()
{
    constexpr std::size_t mostShown = 100;
    delete std::exchange(m_candidates, new QWidget);
    m_column->addWidget(m_candidates);
    auto* grid = new QGridLayout(m_candidates);
    grid->setContentsMargins(5, 10, 5, 0);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(1, 1);

    const Stock& stock = m_bench.dart()->stock();
    const std::vector<Candidate> ranked = rank(stock, m_query.kind, m_query.length, m_query.look);
    const bool hasWinner = !ranked.empty() && ranked.front().verdict == Candidate::Verdict::Won;
    const PartRecord* named = stock.catalog->part(m_query.look["model"].toDisplay());
    QLabel* verdict = wrappedLabel(
        named != nullptr && named->kind == m_query.kind && refusalOf(stock.mod.files, *named) == Fault::None
            ? tr("The look names %1, so the match is not needed.").arg(named->title())
        : hasWinner ? tr("The game picks %1.").arg(ranked.front().part->title())
                    : tr("No part suits the look, so the game draws a generated one."),
        "title");
    verdict->setObjectName("dartVerdict");
    grid->addWidget(verdict, 0, 0, 1, 2);
    for (const Candidate& candidate : std::span(ranked).first(std::min(ranked.size(), mostShown))) {
        const int row = grid->rowCount();
        const bool suits = candidate.verdict < Candidate::Verdict::KeyFails;
        const QIcon mark = candidate.verdict == Candidate::Verdict::Won ? icon("passed", &Theme::good)
                           : suits                                      ? icon("note", &Theme::dim)
                                                                        : icon("close", &Theme::faint);
        auto* sign = new QLabel;
        sign->setPixmap(mark.pixmap({14, 14}, devicePixelRatioF()));
        auto* name = new ElidedLabel(candidate.part->title().simplified());
        name->setToolTip(plainToolTip(candidate.part->id));
        grid->setRowMinimumHeight(row, 6);
        grid->addWidget(sign, row + 1, 0);
        grid->addWidget(name, row + 1, 1);
        grid->addWidget(wrappedLabel(candidate.reason.toString(), "dim"), row + 2, 1);
    }
}

} // namespace mw::darts
