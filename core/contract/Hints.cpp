#include "contract/Hints.h"

#include "base/Language.h"

namespace mw::contract {

Text shownHint(const QString& hint)
{
    static const QHash<QString, Text> builtIn = [] {
        QHash<QString, Text> byEnglish;
        // Those of resources/contracts, where lupdate does not look. A test keeps the two alike.
        for (const Text& text :
             {Text::tr("Godot makes the collision shape from the node's mesh. Empties give shapes only in "
                       "Collada files."),
              Text::tr("-col and -convcol work only on mesh objects."),
              Text::tr(
                  "A convex shape fills every hollow. Use -col where the collision must follow the mesh."),
              Text::tr(
                  "Godot replaces this node's mesh with a navigation mesh or an occluder, so it needs one."),
              Text::tr("Godot's manual gives -occ and -rigid for mesh nodes."),
              Text::tr("Godot's manual gives -vehicle and -wheel for mesh nodes. If no vehicle is meant, "
                       "rename it."),
              Text::tr("Without it, the game calls the prop \"unknown\"."),
              Text::tr("With any other value, the prop stays static."),
              Text::tr("Physics uses only a prop's first collider."),
              Text::tr("The prop loader reads no sockets."),
              Text::tr("UBX_ takes an undeformed box mesh. Name any other convex mesh UCX_."),
              Text::tr("UCX_ takes a closed convex mesh. Build a hollow or bent shape from UCX_Name_00, "
                       "UCX_Name_01 and so on."),
              Text::tr("USP_ takes an undeformed sphere mesh; 8 segments are enough."),
              Text::tr("UCP_ takes a cylinder mesh capped with hemispheres; 8 segments are enough.")})
            byEnglish.insert(inEnglish(text), text);
        return byEnglish;
    }();
    return builtIn.value(hint, Text::verbatim(hint));
}

} // namespace mw::contract
