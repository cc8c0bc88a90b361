#include "kits/specs/Schema.h"

#include "base/Language.h"
#include "kits/specs/SpecRules.h"

namespace mw::specs {
namespace {

/// JavaScript's dialect in PCRE's, with a bound on backtracking.
QRegularExpression fromJavaScript(const QString& written)
{
    static const QRegularExpression differences(
        R"(\\u([0-9a-fA-F]{4})|\\u\{([0-9a-fA-F]+)\}|\\.|\[\^\]|[\[\]$])");
    QString pattern;
    qsizetype done = 0;
    bool isInClass = false;
    for (const QRegularExpressionMatch& match : differences.globalMatch(written)) {
        QString token = match.captured();
        if (const QString digits = match.captured(1) + match.captured(2); !digits.isEmpty())
            token = "\\x{" + digits + '}';
        else if (token == "[" || token == "]" || (isInClass && token == "[^]"))
            isInClass = token == "[";
        else if (!isInClass && (token == "$" || token == "[^]"))
            token = token == "$" ? "\\z" : "[\\s\\S]";
        pattern += written.mid(done, match.capturedStart() - done) + token;
        done = match.capturedEnd();
    }
    return QRegularExpression("(*LIMIT_MATCH=200000)" + pattern + written.mid(done));
}

bool isSchemaShaped(json::Node node)
{
    return node.isObject() || node.type() == json::Type::Bool;
}

class KeywordReader {
public:
    KeywordReader(Schema& schema, SchemaContext& context) : m_schema(schema), m_context(context) {}

    void read()
    {
        const json::Node source = m_schema.source;
        m_schema.refusesAll = source.source() == "false";
        if (!expect(source, isSchemaShaped(source), Text::tr("a schema: an object, true or false")))
            return;
        m_schema.title = source["title"].string().value_or(QString());
        m_schema.description = source["description"].string().value_or(QString());
        m_schema.fallback = source["default"];
        if (const json::Node reference = source["$ref"];
            expect(reference, reference.string().has_value(), Text::tr("text"))) {
            if (const Schema* target = m_context.follow(reference))
                m_schema.allOf.push_back(target);
            else
                m_schema.isIncomplete = true;
            if (!m_context.isLaterDraft()) // Draft-07 ignores all beside a reference.
                return;
        }
        readValues();
        readArrays();
        readObjects();
        std::ranges::copy(list("allOf"), std::back_inserter(m_schema.allOf));
        m_schema.anyOf = list("anyOf");
        m_schema.oneOf = list("oneOf");
        m_schema.negated = one("not");
        m_schema.condition = one("if");
        m_schema.whenMet = one("then");
        m_schema.whenUnmet = one("else");
        noteLaterKeywords();
    }

private:
    json::Node keyword(const char* name) const { return m_schema.source[name]; }

    /// Whether the value is present and sound.
    bool expect(json::Node value, bool isSound, const Text& wanted)
    {
        if (value && !isSound) {
            m_schema.isIncomplete = true;
            m_context
                .report(rules::spec::invalid, value,
                        Text::tr("The schema's %1 was passed over, because it must be %2.")
                            .with(inQuotes(value.pointer()), wanted),
                        Text::tr("Correct the schema."))
                .severity = Severity::Warning;
        }
        return value && isSound;
    }

    std::optional<double> number(const char* name)
    {
        const json::Node value = keyword(name);
        expect(value, value.number().has_value(), Text::tr("a number"));
        return value.number();
    }

    Schema::Count count(const char* least, const char* most)
    {
        return {number(least).value_or(0), number(most).value_or(Schema::Count().most)};
    }

    /// `sign` is 1 where greater is stricter. Draft-04 has a flag in place of the exclusive bound.
    std::optional<Schema::Bound> bound(const char* inclusive, const char* exclusive, int sign)
    {
        const auto closed = number(inclusive);
        const auto open = keyword(exclusive).type() == json::Type::Bool ? std::nullopt : number(exclusive);
        if (open && (!closed || *open * sign >= *closed * sign))
            return Schema::Bound{*open, true};
        return closed ? std::optional(Schema::Bound{*closed, keyword(exclusive).isTrue()}) : std::nullopt;
    }

    QStringList names(json::Node list)
    {
        QStringList all;
        for (const json::Node name : list) {
            if (name.string())
                all += *name.string();
        }
        const bool isSound = list.isArray() && all.size() == list.size();
        return expect(list, isSound, Text::tr("a list of names")) ? all : QStringList();
    }

    const Schema* one(const char* name)
    {
        return keyword(name) ? m_context.schemaAt(keyword(name)) : nullptr;
    }

    Schema::List list(const char* name)
    {
        Schema::List all;
        if (const json::Node value = keyword(name);
            expect(value, value.isArray(), Text::tr("a list of schemas"))) {
            for (const json::Node item : value)
                all.push_back(m_context.schemaAt(item));
        }
        return all;
    }

    json::Node object(const char* name)
    {
        return expect(keyword(name), keyword(name).isObject(), Text::tr("an object")) ? keyword(name)
                                                                                      : json::Node();
    }

    std::optional<Pattern> pattern(const QString& written, json::Node at)
    {
        Pattern read{written, fromJavaScript(written)};
        if (read.expression.isValid())
            return read;
        m_schema.isIncomplete = true;
        const language::English qtsReason; // Baselines compare messages.
        m_context.report(rules::spec::notChecked, at,
                         Text::tr("The pattern %1 was not applied: %2.")
                             .with(inQuotes(written), read.expression.errorString()),
                         Text::tr("Correct it, or write it more simply."));
        return std::nullopt;
    }

    void addChoices(const std::vector<json::Node>& values)
    {
        Schema::Choices& choices = m_schema.choices.emplace_back(Schema::Choices{values});
        for (const json::Node value : values)
            choices.canonical.insert(canonical(value));
    }

    void readValues()
    {
        static const QStringList known{"null", "boolean", "integer", "number", "string", "array", "object"};
        const json::Node type = keyword("type");
        const QStringList types = type.string() ? QStringList{*type.string()} : names(type);
        if (expect(type, std::ranges::all_of(types, [](const QString& name) { return known.contains(name); }),
                   Text::tr("one of %1").with(known.join(", "))))
            m_schema.types = types;

        if (const json::Node only = keyword("const"))
            addChoices({only});
        if (const json::Node allowed = keyword("enum");
            expect(allowed, allowed.isArray(), Text::tr("a list"))) {
            std::vector<json::Node> values;
            for (const json::Node value : allowed)
                values.push_back(value);
            addChoices(values);
        }
        m_schema.low = bound("minimum", "exclusiveMinimum", 1);
        m_schema.high = bound("maximum", "exclusiveMaximum", -1);
        if (const json::Node step = keyword("multipleOf");
            expect(step, step.number() > 0, Text::tr("a number above 0")))
            m_schema.multipleOf = step.number();
        m_schema.length = count("minLength", "maxLength");
        m_schema.format = keyword("format").string().value_or(QString());
        if (const json::Node text = keyword("pattern");
            expect(text, text.string().has_value(), Text::tr("text")))
            m_schema.pattern = pattern(*text.string(), text);
    }

    void readArrays()
    {
        const bool isTuple = keyword("items").isArray();
        m_schema.firstItems = isTuple                    ? list("items")
                              : m_context.isLaterDraft() ? list("prefixItems")
                                                         : Schema::List();
        m_schema.otherItems = one(isTuple ? "additionalItems" : "items");
        m_schema.contains = keyword("minContains").number() == 0 ? nullptr : one("contains");
        m_schema.itemCount = count("minItems", "maxItems");
        m_schema.hasUniqueItems = keyword("uniqueItems").isTrue();
    }

    void readObjects()
    {
        m_schema.memberCount = count("minProperties", "maxProperties");
        m_schema.required = names(keyword("required"));
        for (const json::Node member : object("properties")) {
            m_schema.properties.push_back({member.key(), m_context.schemaAt(member)});
            m_schema.propertyByKey.insert(member.key(), m_schema.properties.back().schema);
        }
        for (const json::Node member : object("patternProperties")) {
            if (const auto read = pattern(member.key(), member))
                m_schema.patternProperties.emplace_back(*read, m_context.schemaAt(member));
        }
        // Which members are additional is known only if all the named ones are.
        if (std::ssize(m_schema.patternProperties) == keyword("patternProperties").size())
            m_schema.otherProperties = one("additionalProperties");
        m_schema.propertyNames = one("propertyNames");

        readDependencies("dependencies");
        if (m_context.isLaterDraft()) {
            readDependencies("dependentRequired");
            readDependencies("dependentSchemas");
        }
    }

    void readDependencies(const char* name)
    {
        for (const json::Node member : object(name)) {
            if (member.isArray())
                m_schema.dependentKeys.emplace_back(member.key(), names(member));
            else
                m_schema.dependentSchemas.push_back({member.key(), m_context.schemaAt(member)});
        }
    }

    void noteLaterKeywords()
    {
        std::vector lacking{"unevaluatedProperties", "unevaluatedItems", "minContains",
                            "maxContains",           "$dynamicRef",      "$recursiveRef"};
        if (!m_context.isLaterDraft())
            lacking.insert(lacking.end(), {"prefixItems", "dependentRequired", "dependentSchemas"});
        for (const char* name : lacking) {
            if (!keyword(name))
                continue;
            m_schema.isIncomplete = true;
            m_context.report(
                rules::spec::notChecked, keyword(name),
                Text::tr("%1 is not a keyword of draft-07, so it was not applied.").with(QString(name)),
                Text::tr("Say it with draft-07's keywords to have it checked."));
        }
    }

    Schema& m_schema;
    SchemaContext& m_context;
};

} // namespace

QString canonical(json::Node value)
{
    if (!value.isObject() && !value.isArray())
        return value.number() == 0 ? QString("0") : value.value().toJson();
    QStringList items;
    for (const json::Node item : value)
        items += Value(item.key()).toJson() + canonical(item);
    if (value.isObject())
        items.sort();
    return (value.isObject() ? '{' : '[') + items.join(',') + ']';
}

void readKeywords(Schema& schema, SchemaContext& context)
{
    KeywordReader(schema, context).read();
}

} // namespace mw::specs
