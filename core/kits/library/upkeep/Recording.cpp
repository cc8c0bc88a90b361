#include "kits/library/upkeep/Recording.h"

#include "base/Wording.h"
#include "files/Path.h"
#include "kits/library/Conventions.h"
#include "json/Pointer.h"

namespace mw::library {

bool saysCompressed(const QString& basis)
{
    static const QRegularExpression says(R"((?<!un|un-|de|not |no |without )compress|meshopt|gltfpack|draco)",
                                         QRegularExpression::CaseInsensitiveOption);
    return says.match(basis).hasMatch();
}

QString withCompression(const QString& basis, gltf::Compression compression)
{
    if (compression == gltf::Compression::None || saysCompressed(basis))
        return basis;
    return (basis.isEmpty() ? basis : basis + "; ") + "compressed with " + gltf::nameOf(compression);
}

Edits setFileLicence(const Item& item, const QString& licence, const QString& basis)
{
    const QString& receipt = item.pack->receipt;
    const QString& pointer = item.entry->licencePointer;
    Edits edits;
    if (!item.pack->json->find(pointer).isObject())
        edits.push_back({receipt, SetValue{pointer, Value::Map()}});
    for (const auto& [key, text] : {std::pair("/license", licence), std::pair("/basis", basis)})
        edits.push_back(text.isEmpty() ? Edit{receipt, RemoveValue{pointer + key}}
                                       : Edit{receipt, SetValue{pointer + key, text}});
    return edits;
}

Edits repoint(const Item& item, const QString& file)
{
    Edits edits{{item.pack->receipt, SetValue{item.entry->pointer + "/file", file}}};
    if (item.pack->json->find(item.entry->licencePointer) && !item.pack->root()["fileLicences"].member(file))
        edits.push_back({item.pack->receipt, RenameKey{item.entry->licencePointer, file}});
    return edits;
}

QString fileHashPointer(const Pack& pack, const QString& path)
{
    for (const json::Node hash : pack.root()["fileHashes"]) {
        if (pack.resolve(hash.key()) == path)
            return json::below("/fileHashes", hash.key());
    }
    return json::below("/fileHashes", path::relativeTo(pack.folder, path));
}

Edit setFileHash(const Pack& pack, const QString& path, const QString& hash)
{
    return {pack.receipt, SetValue{fileHashPointer(pack, path), hash}};
}

Edits newHashes(const Mod& mod, const Item& item)
{
    Edits edits;
    if (item.hasChanged())
        edits.push_back({item.pack->receipt, SetValue{item.entry->pointer + "/sha256", item.model->sha256}});
    for (const QString& file : item.model ? item.model->linked : QStringList()) {
        const json::Node recorded = item.pack->json->find(fileHashPointer(*item.pack, file));
        const QString actual = hashOf(*mod.cache, filesOf(mod, *item.pack), file);
        if (recorded && !actual.isEmpty() && hashIn(recorded) != actual)
            edits.push_back(setFileHash(*item.pack, file, actual));
    }
    return edits;
}

QString freeId(const QString& fileStem, const std::function<bool(const QString&)>& isTaken)
{
    return firstFreeName(idFrom(fileStem), {}, isTaken);
}

Edits listInReceipt(const Pack& pack, const QString& path, const Measure& model)
{
    const QString stem = path::stemOf(path);
    const Value::Map entry{{"id", freeId(stem, [&](const QString& id) { return pack.find(id) != nullptr; })},
                           {"name", titleFrom(stem)},
                           {"file", path::relativeTo(pack.folder, path)},
                           {"sha256", model.sha256}};
    return {{pack.receipt, InsertValue{"/items/-", entry}}};
}

} // namespace mw::library
