#include "kits/bikes/blender/Script.h"

namespace mw::bikes {
namespace {

/// By name. A script holds only those that it calls.
const QMap<QString, QString>& scriptFunctions()
{
    static const QMap<QString, QString> functions{
        {"rename", R"(def rename(items: bpy.types.bpy_prop_collection, old: str, new: str) -> None:
    if old in items and new not in items:
        items[old].name = new)"},
        {"add", R"(def add(name: str) -> None:
    if name not in objects:
        bpy.context.scene.collection.objects.link(objects.new(name, None)))"},
        {"place",
         R"(def place(name: str, parent: str, location: tuple, rotation: tuple, scale: tuple) -> None:
    if exists(name) and (not parent or exists(parent)):
        item = objects[name]
        item.parent = objects.get(parent)
        item.matrix_parent_inverse = Matrix()
        item.matrix_basis = Matrix.LocRotScale(location, Quaternion(rotation), scale))"},
        {"tag", R"(def tag(name: str, key: str, value: object) -> None:
    if exists(name):
        objects[name].pop(key, None)
        if value is not None:
            objects[name][key] = value)"},
        {"remove", R"(def remove(name: str) -> None:
    if name in objects:
        bpy.context.view_layer.update()
        item = objects[name]
        for child in item.children:
            world = child.matrix_world.copy()
            child.parent = item.parent
            child.matrix_world = world
        objects.remove(item))"},
        {"exists", R"(def exists(name: str) -> bool:
    if name not in objects:
        print("Skipped: there is no object", repr(name))
    return name in objects)"}};
    return functions;
}

/// Numbers are floats, so that the property does not become an integer one.
QString inPython(const Value& value)
{
    QStringList parts;
    if (const Value::List* items = value.list()) {
        for (const Value& item : *items)
            parts += inPython(item);
        return '[' + parts.join(", ") + ']';
    }
    if (const Value::Map* members = value.map()) {
        for (const auto& [key, member] : *members)
            parts += inPython(key) + ": " + inPython(member);
        return '{' + parts.join(", ") + '}';
    }
    if (value.flag() != nullptr)
        return *value.flag() ? "True" : "False";
    // Python reads a JSON string as the same text.
    const QString json = value.toJson();
    if (json == "null")
        return "None";
    return value.number() != nullptr && !json.contains('.') && !json.contains('e') ? json + ".0" : json;
}

QString pythonTuple(std::initializer_list<float> numbers)
{
    QStringList parts;
    for (const float number : numbers)
        parts += formatNumber(rounded(*Value(number).number(), 7));
    return '(' + parts.join(", ") + ')';
}

/// glTF's (x, y, z) is Blender's (x, -z, y).
QStringList placeArguments(const Mounting& mounting)
{
    const auto& [at, turn, scale] = mounting.pose;
    return {inPython(mounting.parent), pythonTuple({at.x, -at.z, at.y}),
            pythonTuple({turn.w, turn.x, -turn.z, turn.y}), pythonTuple({scale.x, scale.z, scale.y})};
}

/// A name is given up before another part takes it.
ModelEdits renamesInOrder(ModelEdits waiting)
{
    std::erase_if(waiting, [](const ModelEdit& edit) { return !edit.isRename(); });
    ModelEdits ordered;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](const ModelEdit& edit) {
            return std::ranges::find(waiting, edit.now, &ModelEdit::was) == waiting.end();
        });
        next = next == waiting.end() ? waiting.begin() : next;
        ordered.push_back(*next);
        waiting.erase(next);
    }
    return ordered;
}

} // namespace

QString blenderScript(const ModelEdits& edits)
{
    QStringList calls;
    QStringList called;
    const auto call = [&](const QString& function, const QStringList& arguments) {
        calls += function + '(' + arguments.join(", ") + ')';
        called += function;
    };

    for (const ModelEdit& edit : renamesInOrder(edits))
        call("rename", {edit.aspect == Aspect::Name ? "objects" : "bpy.data.materials", inPython(edit.was),
                        inPython(edit.now)});
    QStringList removed;
    for (const ModelEdit& edit : edits) {
        if (edit.isRemoval())
            removed += edit.name;
        else if (edit.aspect == Aspect::Presence)
            call("add", {inPython(edit.name)});
    }
    for (const ModelEdit& edit : edits) {
        if (removed.contains(edit.name))
            continue;
        if (edit.aspect == Aspect::Mounting)
            call("place", QStringList{inPython(edit.name)} + placeArguments(Mounting::of(edit.now)));
        else if (edit.aspect == Aspect::Tag)
            call("tag", {inPython(edit.name), inPython(edit.tag), inPython(edit.now)});
    }
    for (const QString& name : removed)
        call("remove", {inPython(name)});

    if (called.contains("place") || called.contains("tag"))
        called.prepend("exists");
    called.removeDuplicates();
    QStringList blocks{
        "# Edits from Modwright. Run this in Blender's Scripting tab, then save."
        "\nimport bpy\nfrom mathutils import Matrix, Quaternion\n\nobjects = bpy.data.objects"};
    for (const QString& function : called)
        blocks += scriptFunctions()[function];
    if (!calls.isEmpty())
        blocks += calls.join('\n');
    return blocks.join("\n\n\n") + '\n';
}

} // namespace mw::bikes
