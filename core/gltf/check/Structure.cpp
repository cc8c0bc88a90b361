#include "base/Spelling.h"
#include "gltf/GltfRules.h"
#include "gltf/check/Checks.h"
#include "gltf/check/Schema.h"

#include <cmath>
#include <set>

namespace mw::gltf {
namespace {

using schema::Kind;
using schema::Property;

QString textOf(std::string_view word)
{
    return QString::fromUtf8(word.data(), qsizetype(word.size()));
}

Text typeInWords(json::Type type)
{
    switch (type) {
    case json::Type::Bool:
        return Text::tr("true or false");
    case json::Type::Number:
        return Text::tr("a number");
    case json::Type::String:
        return Text::tr("text");
    case json::Type::Array:
        return Text::tr("a list");
    default:
        return Text::tr("an object");
    }
}

Text rangeInWords(const schema::Range& range)
{
    if (std::isinf(range.least))
        return Text::tr("a finite number");
    const Text low =
        (range.excludesLeast ? Text::tr("more than %1") : Text::tr("at least %1")).with(range.least);
    if (std::isinf(range.most))
        return low;
    return (range.excludesMost ? Text::tr("%1 and less than %2") : Text::tr("%1 and at most %2"))
        .with(low, rounded(range.most, 6));
}

/// Walks the JSON beside the schema.
class StructureCheck {
public:
    StructureCheck(json::Node root, Reporter& reporter) : m_root(root), m_reporter(reporter)
    {
        for (const json::Node name : root["extensionsUsed"])
            m_declared.insert(wordOf(name));
    }

    bool run()
    {
        if (isVersionTwo(m_root)) {
            checkObject(m_root, schema::rootShape());
            return m_sound;
        }
        for (const Property& property : propertiesOf(schema::rootShape()).first(schema::headerProperties))
            checkMember(m_root, m_root[property.key], property);
        return false;
    }

private:
    void fault(Code code, json::Node at, const Text& clause)
    {
        m_sound = m_sound && (m_aside || code.severity != Severity::Error);
        m_reporter.breach(code, at, clause);
    }

    void mismatch(Code code, json::Node value, const Text& wanted)
    {
        fault(code, value, wrongValue(value, wanted));
    }

    bool hasType(json::Node value, json::Type type, Code code = "TYPE_MISMATCH")
    {
        if (value.type() != type)
            mismatch(code, value, typeInWords(type));
        return value.type() == type;
    }

    /// An empty list or map does no harm where it could have been left out.
    bool isFilled(json::Node value, json::Type type, bool isNeeded)
    {
        if (!hasType(value, type))
            return false;
        if (value.size() == 0)
            fault(Code("EMPTY_ENTITY").tolerated(!isNeeded), value,
                  isNeeded ? Text::tr("it is empty, but it must hold something.")
                           : Text::tr("it is empty, and strict loaders want it left out instead."));
        return value.size() > 0;
    }

    void checkObject(json::Node object, const schema::Shape& shape)
    {
        const auto properties = propertiesOf(shape);
        std::array<json::Node, schema::Shape::mostProperties> values;
        json::Node extensions;
        for (const json::Node member : object) {
            const std::string key = keyOf(member);
            if (const auto found = std::ranges::find_if(
                    properties,
                    [&](const Property& one) { return one.key.front() == key[0] && one.key == key; });
                found != properties.end())
                values[found - properties.begin()] = member;
            else if (key == "extensions")
                extensions = member;
            else if (key != "extras")
                reportUnknown(member, properties);
        }
        for (std::size_t at = 0; at < properties.size(); ++at) {
            if (values[at] || (properties[at].traits & (schema::Required | schema::Chosen)) != 0)
                checkMember(object, values[at], properties[at]);
        }
        if (extensions && hasType(extensions, json::Type::Object)) {
            for (const json::Node extension : extensions)
                checkExtension(extension, shape.host);
        }
    }

    void reportUnknown(json::Node member, std::span<const Property> properties)
    {
        QStringList known{"extensions", "extras"};
        for (const Property& property : properties)
            known += textOf(property.key);
        const auto meant = nearMatch(member.key(), known);
        m_reporter.breach("UNEXPECTED_PROPERTY", member,
                          Text::tr("glTF has no such property here, so games ignore it."),
                          meant ? Text::tr("Did you mean %1?").with(inQuotes(*meant)) : Text());
    }

    void checkExtension(json::Node value, schema::Host host)
    {
        const std::string name = keyOf(value);
        const schema::Extension* extension = schema::findExtension(name, host);
        const bool wasAside = m_aside;
        m_aside = m_aside || extension == nullptr || extension->support != schema::Support::Drawn;

        if (!m_declared.contains(name))
            m_reporter.breach("UNDECLARED_EXTENSION", value,
                              Text::tr("the file does not declare this extension, so a game may ignore it."),
                              Text::tr("Add its name to \"extensionsUsed\"."));
        else if (extension == nullptr && schema::findExtension(name) != nullptr)
            m_reporter.breach("UNEXPECTED_EXTENSION_OBJECT", value,
                              Text::tr("this extension has no meaning here, so games ignore it."),
                              Text::tr("Move it to the kind of object that it extends, or remove it."));
        if (hasType(value, json::Type::Object) && extension != nullptr)
            checkObject(value, extension->shape);
        m_aside = wasAside;
    }

    void checkMember(json::Node object, json::Node value, const Property& property)
    {
        const bool isChosen = (property.traits & schema::Chosen) != 0;
        if (isChosen && wordOf(object["type"]) != property.key)
            return;
        const bool wasAside = m_aside;
        m_aside = m_aside || (property.traits & schema::Aside) != 0;
        if (value) {
            checkValue(value, property, &object.span() == &m_root.span());
            if (!property.needs.empty() && !object[property.needs])
                fault(Code("UNSATISFIED_DEPENDENCY").tolerated(), value,
                      Text::tr("it needs \"%1\" beside it, which is missing.").with(textOf(property.needs)));
        } else if (isChosen || (property.traits & schema::Required) != 0) {
            fault("UNDEFINED_PROPERTY", object,
                  Text::tr("\"%1\" is missing, and glTF requires it.").with(textOf(property.key)));
        }
        m_aside = wasAside;
    }

    void checkValue(json::Node value, const Property& property, bool isTopLevel)
    {
        using enum json::Type;
        const bool isNeeded = (property.traits & schema::Required) != 0 || property.length != 0;
        const auto itemsOf = [&](json::Type type) {
            return isFilled(value, type, isNeeded) ? value : json::Node();
        };
        switch (property.kind) {
        case Kind::Flag:
            hasType(value, Bool);
            return;
        case Kind::Word:
            if (hasType(value, String) && !property.choices.empty())
                checkChoice(value, wordOf(value), property);
            return;
        case Kind::Words:
            for (const json::Node item : itemsOf(Array))
                hasType(item, String, "ARRAY_TYPE_MISMATCH");
            return checkUnique(value, property, [](json::Node item) {
                return item.type() == String ? std::optional(wordOf(item)) : std::nullopt;
            });
        case Kind::Integer:
            return checkInteger(value, property);
        case Kind::IntegerMap:
            for (const json::Node item : itemsOf(Object))
                checkInteger(item, property);
            return;
        case Kind::Number:
            if (hasType(value, Number))
                checkRange(value, *value.number(), property);
            return;
        case Kind::Numbers:
            return checkNumbers(itemsOf(Array), property);
        case Kind::Limits:
            hasType(value, Array);
            return;
        case Kind::Index:
            return checkIndex(value, property, "TYPE_MISMATCH");
        case Kind::Indices:
            for (const json::Node item : itemsOf(Array))
                checkIndex(item, property);
            return checkUnique(value, property, wholeNumber);
        case Kind::IndexMap:
            for (const json::Node item : itemsOf(Object))
                checkIndex(item, property);
            return;
        case Kind::IndexMaps:
            for (const json::Node map : itemsOf(Array)) {
                if (hasType(map, Object, "ARRAY_TYPE_MISMATCH") && isFilled(map, Object, false)) {
                    for (const json::Node item : map)
                        checkIndex(item, property);
                }
            }
            return;
        case Kind::Object:
            if (hasType(value, Object))
                checkObject(value, property.shape);
            return;
        case Kind::Objects:
            for (const json::Node item : itemsOf(Array)) {
                if (hasType(item, Object, isTopLevel ? Code("TYPE_MISMATCH") : Code("ARRAY_TYPE_MISMATCH")))
                    checkObject(item, property.shape);
            }
            return;
        }
    }

    void checkChoice(json::Node value, std::string_view word, const Property& property)
    {
        if (!isAmong(word, property.choices))
            mismatch("VALUE_NOT_IN_LIST", value,
                     Text::tr("one of %1").with(textOf(property.choices).replace(" ", ", ")));
    }

    void checkRange(json::Node value, double number, const Property& property)
    {
        const bool isHuge = std::abs(number) > std::numeric_limits<float>::max();
        if (std::isinf(number) || !property.range.contains(number)) {
            mismatch(
                Code("VALUE_NOT_IN_RANGE").tolerated(!isHuge && (property.traits & schema::Tolerant) != 0),
                value, rangeInWords(property.range));
        } else if (isHuge && !m_aside) {
            m_sound = false;
            m_reporter.breach(
                rules::gltf::limit, Severity::Error, value,
                Text::tr("%1 is more than a game's 32-bit numbers can hold.").with(excerptOf(value)));
        }
    }

    void checkInteger(json::Node value, const Property& property)
    {
        const auto number = wholeNumber(value);
        if (!number)
            mismatch("TYPE_MISMATCH", value, Text::tr("a whole number"));
        else if (property.choices.empty())
            checkRange(value, double(*number), property);
        else
            checkChoice(value, std::to_string(*number), property);
    }

    void checkNumbers(json::Node list, const Property& property)
    {
        if (list && property.length != 0 && list.size() != property.length)
            return mismatch("ARRAY_LENGTH_NOT_IN_LIST", list, Text::tr("%1 numbers").with(property.length));
        for (const json::Node item : list) {
            if (hasType(item, json::Type::Number, "ARRAY_TYPE_MISMATCH"))
                checkRange(item, *item.number(), property);
        }
    }

    void checkIndex(json::Node value, const Property& property, Code mistyped = "INVALID_INDEX")
    {
        const auto index = wholeNumber(value);
        if (!index || *index < 0)
            return mismatch(index ? Code("INVALID_INDEX") : mistyped, value,
                            Text::tr("a whole number from 0"));
        if (property.list.empty())
            return;
        const json::Node owner =
            property.listOwner.empty() ? m_root : m_root["extensions"][property.listOwner];
        if (!owner)
            return fault("UNSATISFIED_DEPENDENCY", value,
                         Text::tr("it refers to one of the \"%1\", but the file has no %2 to list them.")
                             .with(textOf(property.list), textOf(property.listOwner)));
        const json::Node rows = rowsOf(owner, property);
        if (*index >= rows.size() &&
            (!rows || rows.isArray())) // A mistyped list is reported once, where it is.
            fault("UNRESOLVED_REFERENCE", value, missingRow(value, textOf(property.list), rows.size()));
    }

    json::Node rowsOf(json::Node owner, const Property& property)
    {
        const auto [rows, isNew] = m_lists.try_emplace(&property);
        if (isNew)
            rows->second = owner[property.list];
        return rows->second;
    }

    template <typename Identify>
    void checkUnique(json::Node list, const Property& property, Identify identify)
    {
        if (!list.isArray() || list.size() < 2)
            return;
        std::set<decltype(identify(list))> seen;
        for (const json::Node item : list) {
            if (const auto identity = identify(item); identity && !seen.insert(identity).second)
                fault(Code("DUPLICATE_ELEMENTS").tolerated((property.traits & schema::Tolerant) != 0), item,
                      Text::tr("%1 is in the list twice.").with(excerptOf(item)));
        }
    }

    json::Node m_root;
    Reporter& m_reporter;
    std::set<std::string> m_declared;
    std::map<const Property*, json::Node> m_lists;
    bool m_sound = true;
    bool m_aside = false;
};

} // namespace

bool checkStructure(json::Node root, Reporter& reporter)
{
    return StructureCheck(root, reporter).run();
}

} // namespace mw::gltf
