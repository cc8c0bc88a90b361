#include "json/Editor.h"

#include "json/Document.h"
#include "json/Pointer.h"

#include <algorithm>
#include <ranges>

namespace mw::json {
namespace {

using Splices = std::vector<ReplaceText>;

/// How the text around a new value is laid out.
struct Layout {
    QByteArray lineStart; ///< The line end and indentation before an item; empty where items share a line.
    QByteArray indentStep = "  ";
    QByteArray colon = ": ";

    QByteArray separator() const { return ',' + (lineStart.isEmpty() && colon != ":" ? " " : lineStart); }
    Layout deeper() const
    {
        return {lineStart.isEmpty() ? lineStart : lineStart + indentStep, indentStep, colon};
    }
};

QByteArray spell(const Value& value, const Layout& layout)
{
    const auto isContainer = [](const Value& item) {
        return item.list() != nullptr || item.map() != nullptr;
    };
    if (!isContainer(value))
        return value.toJson().toUtf8();

    const bool oneLine = value.list() != nullptr && std::ranges::none_of(*value.list(), isContainer);
    const Layout outer = oneLine ? Layout{{}, layout.indentStep, layout.colon} : layout;
    const Layout inner = outer.deeper();
    QByteArrayList items;
    if (value.list() != nullptr) {
        for (const Value& item : *value.list())
            items += spell(item, inner);
    } else {
        for (const Value::Member& member : *value.map())
            items += spell(member.key, inner) + inner.colon + spell(member.value, inner);
    }
    const QByteArray body =
        items.isEmpty() ? "" : inner.lineStart + items.join(inner.separator()) + outer.lineStart;
    return value.list() != nullptr ? '[' + body + ']' : '{' + body + '}';
}

class Splicer {
public:
    explicit Splicer(const Document& document) : m_document(document), m_text(document.text()) {}

    Result<Splices> operator()(const SetValue& step) const
    {
        if (const Node existing = m_document.find(step.pointer))
            return replacing(existing, step.value);

        const Node holder = m_document.findNearest(step.pointer);
        if (!holder.isObject())
            return failure(Text::tr("%1 is not an object, so %2 cannot be put into it")
                               .with(inQuotes(holder.pointer()), inQuotes(step.pointer)));
        QStringList missing = stepsOf(step.pointer).mid(stepsOf(holder.pointer()).size());
        Value value = step.value;
        while (missing.size() > 1)
            value = Value::Map{{missing.takeLast(), value}};
        return inserting(holder, holder.size(), missing.first(), value);
    }

    Result<Splices> operator()(const InsertValue& step) const
    {
        const QString arrayPointer = step.pointer.section('/', 0, -2);
        const Node array = m_document.find(arrayPointer);
        if (!array)
            return (*this)(SetValue{arrayPointer, Value::List{step.value}});
        const QString last = step.pointer.section('/', -1);
        bool isIndex = true;
        const qsizetype index = last == "-" ? array.size() : last.toLongLong(&isIndex);
        if (!array.isArray() || !isIndex || index < 0 || index > array.size())
            return nothingAt(step.pointer);
        return inserting(array, index, std::nullopt, step.value);
    }

    Result<Splices> operator()(const RemoveValue& step) const
    {
        const Node doomed = m_document.find(step.pointer);
        if (!doomed || step.pointer.isEmpty())
            return Splices();
        const Node holder = m_document.find(step.pointer.section('/', 0, -2));
        const Span& span = doomed.span();
        Node previous;
        for (const Node item : holder) {
            if (item.span().start < span.start)
                previous = item;
            else if (item.span().start > span.start)
                return cutting(span.keyStart, item.span().keyStart);
        }
        return previous ? cutting(previous.span().end, span.end)
                        : cutting(holder.span().start + 1, holder.span().end - 1);
    }

    Result<Splices> operator()(const RenameKey& step) const
    {
        const Node member = m_document.find(step.pointer);
        if (!member || member.span().keyStart == member.span().keyEnd)
            return nothingAt(step.pointer);
        const Span& span = member.span();
        return Splices{{span.keyStart, span.keyEnd - span.keyStart, spell(step.key, {})}};
    }

    Result<Splices> operator()(const ReplaceText& step) const
    {
        if (step.offset < 0 || step.length < 0 || step.offset + step.length > m_text.size())
            return failure(Text::tr("the edit lies past the end of the text"));
        return Splices{step};
    }

    Result<Splices> operator()(const WriteFile& step) const
    {
        return Splices{{0, m_text.size(), step.contents}};
    }
    Result<Splices> operator()(const DeleteFile& /*step*/) const { return cutting(0, m_text.size()); }

private:
    static Result<Splices> nothingAt(const QString& pointer)
    {
        return failure(Text::tr("there is no %1").with(inQuotes(pointer)));
    }

    static Splices cutting(qsizetype start, qsizetype end) { return {{start, end - start, {}}}; }

    /// The last line end before an item with the indentation after it, or nothing if it starts no line.
    QByteArray lineStartOf(Node item) const
    {
        const qsizetype end = item.span().keyStart;
        qsizetype start = end;
        while (start > 0 && (m_text[start - 1] == ' ' || m_text[start - 1] == '\t'))
            --start;
        const QByteArrayView before = QByteArrayView(m_text).first(start);
        const int lineEnd = before.endsWith("\r\n") ? 2 : int(before.endsWith('\n') || before.endsWith('\r'));
        return lineEnd == 0 ? QByteArray() : m_text.mid(start - lineEnd, end - start + lineEnd);
    }

    Layout layoutAt(Node item) const
    {
        Layout layout{lineStartOf(item)};
        if (const Node first = m_document.root().at(0); first && m_document.root().isObject()) {
            layout.indentStep = lineStartOf(first).replace('\r', "").replace('\n', "");
            layout.colon =
                m_text[first.span().keyEnd + 1] == ' ' || m_text[first.span().keyEnd] == ' ' ? ": " : ":";
        }
        return layout;
    }

    /// Touches only the numbers and strings that differ, where the two values have one shape.
    Splices replacing(Node old, const Value& value) const
    {
        const Value::List* list = old.isArray() ? value.list() : nullptr;
        const Value::Map* map = old.isObject() ? value.map() : nullptr;
        const bool sameShape = (list != nullptr && std::ssize(*list) == old.size()) ||
                               (map != nullptr && std::ssize(*map) == old.size() &&
                                std::ranges::all_of(*map, [&](const Value::Member& member) {
                                    return bool(old.member(member.key));
                                }));
        if (!sameShape) {
            if (old.value() == value)
                return {};
            return {{old.span().start, old.span().end - old.span().start, spell(value, layoutAt(old))}};
        }
        Splices splices;
        std::size_t index = 0;
        for (const Node item : old) {
            const Splices inner = replacing(item, list != nullptr ? (*list)[index++] : value[item.key()]);
            splices.insert(splices.end(), inner.begin(), inner.end());
        }
        return splices;
    }

    Splices inserting(Node holder, qsizetype index, const std::optional<QString>& key,
                      const Value& value) const
    {
        if (holder.size() == 0) {
            const Value filled = key ? Value(Value::Map{{*key, value}}) : Value(Value::List{value});
            return {{holder.span().start, holder.span().end - holder.span().start,
                     spell(filled, layoutAt(holder))}};
        }
        const Node neighbour = holder.at(std::min(index, holder.size() - 1));
        const Layout layout = layoutAt(neighbour);
        const QByteArray item = (key ? spell(*key, layout) + layout.colon : "") + spell(value, layout);
        if (index < holder.size())
            return {{neighbour.span().keyStart, 0, item + layout.separator()}};
        return {{neighbour.span().end, 0, layout.separator() + item}};
    }

    const Document& m_document;
    const QByteArray& m_text;
};

} // namespace

Result<QByteArray> edit(const QByteArray& file, const Edit::Step& step)
{
    const Document document(file);
    const bool needsStructure =
        !std::holds_alternative<ReplaceText>(step) && !std::holds_alternative<WriteFile>(step);
    if (needsStructure && !document.root())
        return failure(Text::tr("it is not valid JSON"));

    const Result<Splices> splices = std::visit(Splicer(document), step);
    if (!splices)
        return failure(splices.error());
    QByteArray text = document.text();
    for (const ReplaceText& splice : std::views::reverse(*splices))
        text.replace(splice.offset, splice.length, splice.text);
    return text == document.text() ? file : document.encoding().encode(text);
}

QByteArray newFile(const Value& value)
{
    return spell(value, {"\n"}) + '\n';
}

} // namespace mw::json
