#include "kits/effects/data/FieldTable.h"

namespace mw::effects {
namespace {

QString boundInWords(const Bound& bound)
{
    if (bound.field == nullptr)
        return formatNumber(bound.number);
    const QString plus = (bound.number < 0 ? " - " : " + ") + formatNumber(std::abs(bound.number));
    return '`' + QString(bound.field) + '`' + (bound.number == 0 ? "" : plus);
}

QString limitsInWords(const FieldSpec& field)
{
    QStringList parts;
    for (const Limit& limit : field.limits) {
        static const QStringList tests{"< ", "> ", "≥ ", ""};
        parts += tests[int(limit.test)] + boundInWords(limit.bound) +
                 (limit.except ? ", except " + formatNumber(*limit.except) + ',' : "") +
                 (limit.onlyWith != nullptr ? " with `" + QString(limit.onlyWith) + '`' : "") + " → " +
                 (limit.becomes ? boundInWords(*limit.becomes) : "refused");
    }
    if (field.isRoundedUpToTicks)
        parts += "rounded up to 32 ms";
    return parts.join("; ");
}

QString wireInWords(const Wire& wire)
{
    if (wire.form == Wire::Form::Exact)
        return {};
    const Range range = wire.range();
    const double step =
        wire.form == Wire::Form::Ticks ? tickMs : (range.max - range.min) / ((1 << wire.bits) - 1);
    return QString("%1 to %2, by %3")
        .arg(formatNumber(rounded(range.min, 2)), formatNumber(range.max), QString::number(step, 'g', 2));
}

QString rowOf(const FieldSpec& field)
{
    static const QStringList kinds{"number", "whole number", "flag",  "colour", "vector",
                                   "text",   "texture",      "shape", "",       "list of "};
    const QString name = '`' + QString(field.name) +
                         (field.count > 1 ? QString("[%1]").arg(field.count) : "") + '`' +
                         (field.alias != nullptr ? ", `" + QString(field.alias) + '`' : "");
    const QString type =
        kinds[int(field.kind)] + field.target + (*field.unit != '\0' ? ", " : "") + field.unit;
    const QStringList cells{name,
                            type,
                            QString(field.initial).replace('|', ", "),
                            limitsInWords(field),
                            wireInWords(field.wire),
                            field.help.toString()};
    return "| " + cells.join(" | ") + " |";
}

/// The earlier projectile class that shares most of its first fields with `spec`, and how many it shares.
std::pair<const ClassSpec*, qsizetype> closestKin(const ClassSpec& spec)
{
    std::pair<const ClassSpec*, qsizetype> best{nullptr, 0};
    for (const ClassSpec& earlier : std::span(classTable().data(), &spec)) {
        const auto firstOwn = std::ranges::mismatch(spec.fields, earlier.fields, {}, rowOf, rowOf).in1;
        if (isProjectile(earlier.id) && firstOwn - spec.fields.begin() > best.second)
            best = {&earlier, firstOwn - spec.fields.begin()};
    }
    return best;
}

} // namespace

QByteArray fieldReference()
{
    QString page = R"(
- A number in brackets is an array's length. Without an index, a script sets element 0.
- **On loading** is what the game does to a value when the script runs. It does not create a block that it refuses.
- **Sent** is the range and step that survive the network. Values outside it wrap round. Where it is blank, they arrive exactly.
)";
    for (const ClassSpec& spec : classTable()) {
        const auto [kin, shared] = closestKin(spec);
        page += "\n### " + QString(spec.name) + "\n\n";
        if (kin != nullptr)
            page += QString("It has the fields of %1 up to `%2`, and these.\n\n")
                        .arg(kin->name, spec.fields[shared - 1].name);
        page += "| Field | Type | Default | On loading | Sent | Meaning |\n|---|---|---|---|---|---|\n";
        for (const FieldSpec& field : std::span(spec.fields).subspan(shared))
            page += rowOf(field) + '\n';
    }
    return page.toUtf8();
}

} // namespace mw::effects
