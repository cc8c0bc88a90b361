#include "gltf/Editing.h"

#include "files/Encoding.h"
#include "gltf/Container.h"
#include "json/Editor.h"

namespace mw::gltf {
namespace {

/// One file while its steps are applied. A GLB's JSON is edited on its own and put back once.
class FileInEdit {
public:
    explicit FileInEdit(const Contents& before) : m_before(before) { restart(before.value_or("")); }

    Result<> apply(const Edit::Step& step)
    {
        m_isDeleted = std::holds_alternative<DeleteFile>(step);
        if (m_isDeleted)
            return {};
        if (const auto* whole = std::get_if<WriteFile>(&step)) {
            restart(whole->contents);
            return {};
        }
        return json::edit(m_text, step).map([this](const QByteArray& edited) { m_text = edited; });
    }

    Change change(const QString& path) const
    {
        if (m_isDeleted)
            return {path, m_before, std::nullopt};
        const bool repack = m_json && m_text != m_file.mid(m_json->offset, m_json->length);
        return {path, m_before, repack ? withJsonChunk(m_file, *m_json, m_text) : m_json ? m_file : m_text};
    }

private:
    void restart(const QByteArray& file)
    {
        const auto chunks = splitGlb(file);
        m_file = file;
        m_json = chunks ? std::optional(chunks->json) : std::nullopt;
        m_text = m_json ? file.mid(m_json->offset, m_json->length) : file;
    }

    Contents m_before;
    QByteArray m_file;
    std::optional<Chunk> m_json;
    QByteArray m_text;
    bool m_isDeleted = false;
};

} // namespace

Result<Change> changeFor(const Files& files, const Edits& edits)
{
    std::map<QString, FileInEdit> edited;
    for (const Edit& edit : edits) {
        const auto refusal = [&](const Text& reason) {
            return failure(Text::tr("%1 cannot be edited: %2.").with(edit.file, reason));
        };
        if (files.isFromBase(edit.file))
            return refusal(Text::tr("it belongs to the base game"));
        if (!edited.contains(edit.file)) {
            const Contents before = files.contents(edit.file);
            if (!before && (files.exists(edit.file) || !std::holds_alternative<WriteFile>(edit.step)))
                return refusal(Text::tr("it cannot be read"));
            edited.emplace(edit.file, before);
        }
        if (const auto applied = edited.at(edit.file).apply(edit.step); !applied)
            return refusal(applied.error());
    }

    Change change;
    for (const auto& [path, file] : edited)
        change.append(file.change(path));
    return change;
}

QByteArray sourceText(const QByteArray& file)
{
    const auto chunks = splitGlb(file);
    const QByteArray text = chunks ? file.mid(chunks->json.offset, chunks->json.length) : file;
    return Encoding(text).decode(text);
}

} // namespace mw::gltf
