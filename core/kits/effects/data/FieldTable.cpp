#include "kits/effects/data/FieldTable.h"

#include "kits/effects/data/TableBuilder.h"

namespace mw::effects {
namespace {

auto isNamed(const char* name)
{
    return [name](const FieldSpec& field) { return *field.name == *name && qstrcmp(field.name, name) == 0; };
}

/// The whole number that is sent, before it is cut to its bits. The game works in single precision.
qint64 stepsOf(const Wire& wire, double sent)
{
    const auto value = float(sent);
    const auto most = float((1 << wire.bits) - 1);
    const auto whole = [](float steps) { return qint64(std::clamp(steps, -1e18F, 1e18F)); };
    switch (wire.form) {
    case Wire::Form::Fraction:
        return whole(value / wire.scale * most);
    case Wire::Form::Signed:
        return whole((value / wire.scale + 1) / 2 * most);
    case Wire::Form::Rounded:
        return whole(std::round(value * most));
    case Wire::Form::Ticks:
        return qint64(sent) >> 5;
    default:
        return whole((value + wire.offset) * wire.scale);
    }
}

void indexFields(ClassSpec& spec)
{
    for (int index = 0; index < std::ssize(spec.fields); ++index) {
        for (const char* name : {spec.fields[index].name, spec.fields[index].alias}) {
            if (name != nullptr)
                spec.fieldByName.insert(QString::fromLatin1(name).toLower(), index);
        }
    }
}

} // namespace

double Wire::received(double sent) const
{
    if (form == Form::Exact)
        return sent;
    const int most = (1 << bits) - 1;
    const auto steps = double(stepsOf(*this, sent) & most);
    switch (form) {
    case Form::Signed:
        return (steps * 2 / most - 1) * scale;
    case Form::Fixed:
        return steps / scale - offset;
    case Form::Ticks:
        return steps * tickMs;
    default:
        return steps * scale / most;
    }
}

bool Wire::wraps(double sent) const
{
    return form != Form::Exact && (stepsOf(*this, sent) >> bits) != 0;
}

Range Wire::range() const
{
    const double most = (1 << bits) - 1;
    switch (form) {
    case Form::Exact:
        return {};
    case Form::Signed:
        return {-scale, scale};
    case Form::Fixed:
        return {0 - offset, most / scale - offset};
    case Form::Ticks:
        return {0, most * tickMs + tickMs - 1};
    default:
        return {0, scale};
    }
}

QString FieldSpec::key(int index) const
{
    if (index == 0 && (count == 1 || alias != nullptr))
        return QString::fromLatin1(alias != nullptr ? alias : name);
    return QString::fromLatin1(name) + '[' + QString::number(index) + ']';
}

Range FieldSpec::safeRange() const
{
    Range range = wire.range();
    for (const Limit& limit : limits) {
        if (limit.bound.field != nullptr)
            continue;
        if (limit.test == Limit::Test::Below)
            range.min = std::max(range.min, limit.except.value_or(limit.bound.number));
        else if (limit.test == Limit::Test::Above)
            range.max = std::min(range.max, limit.bound.number);
    }
    return range;
}

const FieldSpec* ClassSpec::find(const QString& field) const
{
    const int index = fieldByName.value(field.toLower(), -1);
    return index < 0 ? nullptr : &fields[index];
}

const FieldSpec& ClassSpec::operator[](const char* field) const
{
    return fields.at(std::ranges::find_if(fields, isNamed(field)) - fields.begin());
}

bool ClassSpec::has(const char* field) const
{
    return std::ranges::any_of(fields, isNamed(field));
}

const std::vector<ClassSpec>& classTable()
{
    static const std::vector<ClassSpec> classes = [] {
        std::vector<ClassSpec> all;
        table::addEffectClasses(all);
        table::addProjectileClasses(all);
        std::ranges::for_each(all, indexFields);
        return all;
    }();
    return classes;
}

const ClassSpec& specOf(EffectClass effectClass)
{
    return classTable()[std::size_t(effectClass)];
}

const ClassSpec* findClass(const QString& name)
{
    for (const ClassSpec& spec : classTable()) {
        if (name.compare(QLatin1StringView(spec.name), Qt::CaseInsensitive) == 0)
            return &spec;
    }
    return nullptr;
}

QString keyOfAssignment(const ClassSpec* spec, const QString& name, int index)
{
    if (const FieldSpec* field = spec != nullptr ? spec->find(name) : nullptr)
        return field->key(index);
    return index == 0 ? name : name + '[' + QString::number(index) + ']';
}

} // namespace mw::effects
