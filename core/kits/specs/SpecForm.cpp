#include "base/Fixes.h"
#include "kits/specs/Outlook.h"
#include "kits/specs/Spec.h"
#include "json/Pointer.h"

namespace mw::specs {
namespace {

constexpr int mostFormFields = 1000;

/// Walks a file and its schema together. An object is a group, and so is each object in a list.
class FormBuilder {
public:
    struct List {
        QString key;
        QString pointer;
        Outlook outlook;
    };

    explicit FormBuilder(const Spec& spec) : m_spec(spec)
    {
        if (spec.schema() == nullptr || !spec.json().root().isObject())
            return;
        addRecord(Outlook({spec.schema()}, spec.json().root()), {}, {}, 0);
        std::erase_if(groups, [](const FieldGroup& group) { return group.fields.empty(); });
        if (m_fieldsLeft < 0 && !groups.empty())
            groups.back().note =
                Text::tr("The form stops at %1 fields. The rest are in the Source tab.").with(mostFormFields);
    }

    std::vector<FieldGroup> groups;
    std::vector<List> lists;

private:
    /// A title that is too long for a form's column of labels joins the help.
    static Field labelled(Field field, const QString& name)
    {
        constexpr qsizetype longestLabel = 16;
        const bool isLong = field.label.toString().size() > std::max(longestLabel, name.size());
        if (isLong)
            field.help =
                field.help.isEmpty() ? field.label : Text::tr("%1: %2").with(field.label, field.help);
        if (isLong || field.label.isEmpty())
            field.label = Text::verbatim(name);
        return field;
    }

    /// `absentLevels` keeps a schema that contains itself from unfolding for ever.
    void addRecord(const Outlook& record, const QString& key, const QString& pointer, int absentLevels)
    {
        const Field described = record.field();
        const bool isItem = key.endsWith(']');
        const std::size_t group = groups.size();
        groups.push_back({pointer,
                          !described.label.isEmpty() && !isItem ? described.label
                          : key.isEmpty()                       ? Text::tr("General")
                                                                : Text::verbatim(key),
                          isItem ? Text() : described.help});
        // What is nested comes last, so that a long list cannot use up the form.
        std::vector<std::function<void()>> nested;
        for (const QString& name : record.keys()) {
            if ((key.isEmpty() && name == "$schema") || --m_fieldsLeft < 0)
                continue;
            const Outlook member = record.ofMember(name);
            const QString memberKey = key.isEmpty() ? name : key + '.' + name;
            const QString at = json::below(pointer, name);
            if (member.isRecord() && (member.value() || absentLevels < 2)) {
                nested.emplace_back(
                    [=, this] { addRecord(member, memberKey, at, absentLevels + int(!member.value())); });
            } else if (member.isListOfRecords()) {
                nested.emplace_back([=, this] { addList(member, memberKey, at, group); });
            } else {
                Field field = labelled(member.field(), name);
                field.optional = !record.isRequired(name);
                addField(group, field, memberKey, at, member.value());
            }
        }
        for (const auto& add : nested)
            add();
    }

    void addList(const Outlook& list, const QString& key, const QString& pointer, std::size_t group)
    {
        lists.push_back({key, pointer, list});
        qsizetype index = 0;
        for (const json::Node item : list.value()) {
            if (--m_fieldsLeft < 0)
                return;
            const QString itemKey = key + '[' + QString::number(index) + ']';
            const QString at = json::below(pointer, index);
            if (const Outlook entry = list.ofItem(index++, item); entry.isRecord())
                addRecord(entry, itemKey, at, 0);
            else
                addField(group, {.label = Text::verbatim(itemKey), .type = FieldType::Json}, itemKey, at,
                         item);
        }
    }

    void addField(std::size_t group, Field field, const QString& key, const QString& pointer,
                  json::Node value)
    {
        field.key = key;
        groups[group].fields.push_back({std::move(field),
                                        value.value(),
                                        {m_spec.path(), pointer},
                                        [&spec = m_spec, pointer](const Value& to) {
                                            return spec.checked(pointer, setOrRemove(pointer, to));
                                        }});
    }

    const Spec& m_spec;
    int m_fieldsLeft = mostFormFields;
};

} // namespace

std::vector<FieldGroup> fieldsOf(const Spec& spec)
{
    return FormBuilder(spec).groups;
}

std::vector<Action> listActionsOf(const Spec& spec, const std::vector<Place>& selection)
{
    const std::vector<FormBuilder::List> lists = FormBuilder(spec).lists;
    if (lists.empty())
        return {};
    Parameter list{{"list", Text::tr("List"), FieldType::Choice}, lists.front().key};
    Parameter entry{{"entry", Text::tr("Entry"), FieldType::Choice}};
    QMap<QString, QString> pointers;
    for (const auto& [key, pointer, outlook] : lists) {
        list.field.choices.push_back({key, Text::verbatim(key)});
        for (qsizetype index = 0; index < std::min<qsizetype>(outlook.value().size(), mostFormFields);
             ++index) {
            const QString entryKey = key + '[' + QString::number(index) + ']';
            pointers[entryKey] = json::below(pointer, index);
            entry.field.choices.push_back({entryKey, Text::verbatim(entryKey)});
            if (!selection.empty() && Place{spec.path(), pointers[entryKey]}.contains(selection.back())) {
                list.proposed = key;
                entry.proposed = entryKey;
            }
        }
    }

    const auto add = [&spec, lists](const Arguments& arguments) -> Result<Outcome> {
        const auto chosen = std::ranges::find(lists, *arguments["list"].text(), &FormBuilder::List::key);
        const qsizetype end = chosen->outlook.value().size();
        const InsertValue step{chosen->pointer + "/-", chosen->outlook.ofItem(end, {}).starter()};
        return Outcome{{{spec.path(), step}}, {spec.path(), json::below(chosen->pointer, end)}};
    };
    const auto remove = [&spec, pointers](const Arguments& arguments) -> Result<Outcome> {
        return Outcome{{{spec.path(), RemoveValue{pointers[*arguments["entry"].text()]}}}};
    };
    return {{"add-entry",
             Text::tr("Add an entry"),
             Text::tr("Adds an entry to a list, with the keys that the schema requires."),
             {list},
             add},
            {"remove-entry",
             Text::tr("Remove an entry"),
             Text::tr("Removes one entry of a list."),
             {entry},
             remove}};
}

} // namespace mw::specs
