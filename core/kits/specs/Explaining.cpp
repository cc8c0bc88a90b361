#include "kits/specs/Explaining.h"

#include "base/Spelling.h"
#include "base/Wording.h"
#include "kits/specs/SpecRules.h"
#include "json/JsonRules.h"
#include "json/Pointer.h"

namespace mw::specs {
namespace {

constexpr std::size_t mostBreachesListed = 200;

QString abridged(json::Node value)
{
    return cutShort(value.value().toJson(), 60);
}

Text typeInWords(const QString& type)
{
    static const QHash<QString, Text> words{
        {"null", Text::tr("null")},       {"boolean", Text::tr("true or false")},
        {"number", Text::tr("a number")}, {"integer", Text::tr("a whole number")},
        {"string", Text::tr("text")},     {"array", Text::tr("a list")},
        {"object", Text::tr("an object")}};
    return words[type];
}

Text countInWords(const Schema::Count& count)
{
    return count.least == count.most    ? Text::tr("exactly %1").with(count.least)
           : !std::isfinite(count.most) ? Text::tr("at least %1").with(count.least)
           : count.least == 0           ? Text::tr("at most %1").with(count.most)
                                        : Text::tr("from %1 to %2").with(count.least, count.most);
}

Text rangeInWords(const Schema& schema)
{
    const auto side = [](const std::optional<Schema::Bound>& bound, const Text& open, const Text& closed) {
        return bound ? (bound->isExclusive ? open : closed).with(bound->value) : Text();
    };
    const Text low = side(schema.low, Text::tr("above %1"), Text::tr("at least %1"));
    const Text high = side(schema.high, Text::tr("below %1"), Text::tr("at most %1"));
    return low.isEmpty() ? high : high.isEmpty() ? low : Text::tr("%1 and %2").with(low, high);
}

/// What the alternatives allow between them.
struct Allowed {
    std::vector<json::Node> values;
    QStringList types;

    explicit Allowed(const Schema::List& schemas)
    {
        for (const Schema* schema : schemas) {
            if (schema->choices.empty())
                types += schema->types;
            else
                std::ranges::copy(schema->choices.front().values, std::back_inserter(values));
        }
        types.removeDuplicates();
    }

    Text inWords() const
    {
        constexpr qsizetype mostNamed = 12;
        QStringList spelled;
        for (const json::Node value : values)
            spelled += abridged(value);
        spelled.removeDuplicates();
        const QString list = firstFew(spelled, mostNamed);
        Text all = spelled.size() > 1 ? Text::tr("one of %1").with(list) : Text::verbatim(list);
        for (const QString& type : types)
            all = orElse(all, typeInWords(type));
        return all.isEmpty() ? Text::tr("absent") : all;
    }
};

class Explainer {
public:
    Explainer(const json::Document& document, QString file) : m_document(document), m_file(std::move(file)) {}

    Findings explain(std::span<const Breach> breaches)
    {
        // A missing key goes first, since it may account for an unknown one.
        for (const Breach& breach : breaches) {
            if (breach.kind == Breach::Kind::Missing)
                explainMissing(breach);
        }
        for (const Breach& breach : breaches) {
            const QString pointer = breach.at.pointer();
            const bool isHolder = breach.at.isObject() || breach.at.isArray();
            if (breach.kind != Breach::Kind::Missing && !m_explained.contains(pointer) &&
                isFirst(isHolder ? pointer + '\n' + QString::number(int(breach.kind)) : pointer))
                explainValue(breach, pointer);
        }
        return m_findings;
    }

private:
    bool isFirst(const QString& cause)
    {
        const qsizetype known = m_explained.size();
        m_explained.insert(cause);
        return m_explained.size() > known;
    }

    Text nameOf(const QString& pointer) const
    {
        return pointer.isEmpty() ? Text::tr("The file") : Text::verbatim(keyOf(m_document, pointer));
    }

    Finding& add(const Rule& rule, const QString& pointer, Text message, const Schema* described = nullptr)
    {
        const bool isDescribed = described != nullptr && !described->description.isEmpty();
        return m_findings.add(rule, m_document.locate({m_file, pointer}), std::move(message),
                              isDescribed ? Text::tr("The schema says: %1").with(described->description)
                                          : Text::tr("Correct it here, or change the schema."));
    }

    void offerRenaming(Finding& finding, const QString& key, FixKind kind) const
    {
        finding.hint = Text::tr("Did you mean %1?").with(inQuotes(key));
        finding.fix = Fix{kind,
                          Text::tr("Rename it to %1").with(key),
                          {{m_file, RenameKey{finding.location.place.pointer, key}}}};
    }

    void offerValue(Finding& finding, json::Node value, FixKind kind) const
    {
        finding.fix = Fix{kind,
                          Text::tr("Set it to %1").with(abridged(value)),
                          {{m_file, SetValue{finding.location.place.pointer, value.value()}}}};
    }

    void explainMissing(const Breach& breach)
    {
        const Schema& schema = *breach.schemas.front();
        const QString holder = breach.at.pointer();
        if (!isFirst(json::below(holder, breach.key)))
            return;
        QStringList strangers;
        for (const json::Node member : breach.at) {
            if (!schema.propertyByKey.contains(member.key()) && !schema.required.contains(member.key()))
                strangers += member.key();
        }
        const auto slip = nearMatch(breach.key, strangers);
        if (slip && isFirst(json::below(holder, *slip)))
            return offerRenaming(add(rules::spec::required, json::below(holder, *slip),
                                     Text::tr("%1 has %2 in place of %3, which its schema requires.")
                                         .with(nameOf(holder), inQuotes(*slip), inQuotes(breach.key))),
                                 breach.key,
                                 slip->compare(breach.key, Qt::CaseInsensitive) == 0 ? FixKind::Safe
                                                                                     : FixKind::Suggested);

        const Schema* wanted = schema.propertyByKey.value(breach.key);
        Finding& finding =
            add(rules::spec::required, json::below(holder, breach.key),
                (breach.reason.isEmpty() ? Text::tr("%1 lacks %2, which its schema requires.")
                                         : Text::tr("%1 lacks %2, which its schema requires beside %3."))
                    .with(nameOf(holder), inQuotes(breach.key), inQuotes(breach.reason)),
                wanted);
        if (wanted == nullptr || wanted->description.isEmpty())
            finding.hint = Text::tr("Add it.");
        if (wanted != nullptr && wanted->choices.size() == 1 && wanted->choices.front().values.size() == 1)
            offerValue(finding, wanted->choices.front().values.front(), FixKind::Suggested);
        else if (wanted != nullptr && wanted->fallback)
            offerValue(finding, wanted->fallback, FixKind::Suggested);
    }

    void explainUnknown(const Breach& breach, const QString& pointer)
    {
        const json::Node holder = m_document.find(pointer.section('/', 0, -2));
        QStringList unused;
        for (const auto& [key, schema] : breach.schemas.front()->properties) {
            if (!holder.member(key) && !schema->refusesAll)
                unused += key;
        }
        Finding& finding = add(rules::spec::key, pointer,
                               Text::tr("%1 is not a key that its schema allows.").with(nameOf(pointer)));
        const QString written = breach.at.key();
        if (const auto meant = nearMatch(written, unused))
            return offerRenaming(finding, *meant,
                                 meant->compare(written, Qt::CaseInsensitive) == 0 ? FixKind::Safe
                                                                                   : FixKind::Suggested);
        finding.hint = Text::tr("Remove it, or add it to the schema.");
        finding.fix = Fix{FixKind::Suggested, Text::tr("Remove it"), {{m_file, RemoveValue{pointer}}}};
    }

    void explainKind(const Breach& breach, const QString& pointer)
    {
        const Allowed allowed(breach.schemas);
        const bool wantsNumber =
            allowed.types.contains("number") || allowed.types.contains("integer") ||
            std::ranges::any_of(allowed.values, [](json::Node value) { return value.number().has_value(); });
        if (wantsNumber && json::reportQuotedNumber(m_document, {m_file, pointer}, m_findings))
            return;
        Finding& finding = add(rules::spec::type, pointer,
                               Text::tr("%1 is %2, but it must be %3.")
                                   .with(nameOf(pointer), abridged(breach.at), allowed.inWords()),
                               breach.schemas.front());
        QStringList words;
        for (const json::Node value : allowed.values)
            words += value.string().value_or(QString());
        const QString written = breach.at.string().value_or(QString());
        if (const auto meant = written.isEmpty() ? std::nullopt : nearMatch(written, words);
            meant && !meant->isEmpty()) {
            finding.hint = Text::tr("Did you mean %1?").with(inQuotes(*meant));
            offerValue(finding, allowed.values[words.indexOf(*meant)],
                       meant->compare(written, Qt::CaseInsensitive) == 0 ? FixKind::Safe
                                                                         : FixKind::Suggested);
        }
    }

    void explainValue(const Breach& breach, const QString& pointer)
    {
        using Kind = Breach::Kind;
        const Schema& schema = *breach.schemas.front();
        const auto say = [&](const Text& message, const auto&... more) {
            add(breach.kind == Kind::KeyName ? rules::spec::key : rules::spec::value, pointer,
                message.with(nameOf(pointer), more...), &schema);
        };
        switch (breach.kind) {
        case Kind::Type:
        case Kind::Choice:
            return explainKind(breach, pointer);
        case Kind::Missing:
        case Kind::Unknown:
            return explainUnknown(breach, pointer);
        case Kind::Refused:
            return say(Text::tr("%1 is %2, which its schema rules out."), abridged(breach.at));
        case Kind::Range:
            return say(Text::tr("%1 is %2, but it must be %3."), abridged(breach.at), rangeInWords(schema));
        case Kind::Multiple:
            return say(Text::tr("%1 is %2, but it must be a multiple of %3."), abridged(breach.at),
                       *schema.multipleOf);
        case Kind::Length:
            return say(Text::tr("%1 is %2, but its length must be %3."), abridged(breach.at),
                       countInWords(schema.length));
        case Kind::Pattern:
            return say(Text::tr("%1 is %2, but it must match %3."), abridged(breach.at),
                       schema.pattern->written);
        case Kind::ItemCount:
            return say(Text::tr("%1 must have %2 entries, not %3."), countInWords(schema.itemCount),
                       breach.at.size());
        case Kind::MemberCount:
            return say(Text::tr("%1 must have %2 keys, not %3."), countInWords(schema.memberCount),
                       breach.at.size());
        case Kind::Repeated:
            return say(Text::tr("%1 repeats %2, but the list's entries must differ."), abridged(breach.at));
        case Kind::Contains:
            return say(Text::tr("%1 must have an entry that fits %2."), abridged(schema.contains->source));
        case Kind::KeyName:
            return say(Text::tr("%1 has a name that does not fit %2."), abridged(schema.source));
        case Kind::NoForm:
            return say(Text::tr("%1 fits none of the forms that its schema allows at %2."),
                       '#' + schema.source.pointer());
        case Kind::SeveralForms:
            return say(Text::tr("%1 fits several of the forms at %2 in its schema, but must fit only one."),
                       '#' + schema.source.pointer());
        }
    }

    const json::Document& m_document;
    QString m_file;
    Findings m_findings;
    QSet<QString> m_explained;
};

} // namespace

QString keyOf(const json::Document& document, const QString& pointer)
{
    QString key;
    QString holder;
    for (const QString& step : json::stepsOf(pointer)) {
        key += document.find(holder).isArray() ? '[' + step + ']' : holder.isEmpty() ? step : '.' + step;
        holder = json::below(holder, step);
    }
    return key;
}

Findings explain(const std::vector<Breach>& breaches, const json::Document& document, const QString& file)
{
    const std::size_t listed = std::min(breaches.size(), mostBreachesListed);
    Findings findings = Explainer(document, file).explain(std::span(breaches).first(listed));
    if (listed < breaches.size())
        findings.add(rules::spec::notChecked, {{file}},
                     Text::tr("Only the first %1 of %2 breaches of the schema are listed.")
                         .with(listed, breaches.size()),
                     Text::tr("Correct these to see the rest."));
    return findings;
}

} // namespace mw::specs
