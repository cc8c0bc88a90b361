#pragma once

#include "gltf/Writer.h"
#include "mesh/Creases.h"
#include "mesh/Placing.h"
#include "support/Glb.h"
#include "support/TestBike.h"

/// A small model, and a mod that holds it to a contract.
namespace mw::test::karts {

/// JSON is written here with single quotes.
inline QByteArray quoted(const QByteArray& text)
{
    return QByteArray(text).replace('\'', '"');
}

inline Mesh cuboid(const glm::vec3& size, const glm::vec3& at)
{
    return creased(transformed(boxNode({}, size).primitives[0].mesh, translation(at)), 30);
}

inline Mesh body()
{
    return cuboid({1, 0.5, 2}, {0, 0.25, 0});
}

/// Nodes: 0 kart, 1 body, 2 socket_driver, 3 collider_body, 4 UCX_body_00. It has 24 triangles.
inline gltf::NewModel kart()
{
    return {
        {{.name = "kart",
          .extras = {{"kind", "kart"}, {"mass", 100}},
          .children = {{.name = "body", .primitives = {{body(), 0}}},
                       {.name = "socket_driver",
                        .translation = {0, 0.5, 0},
                        .extras = {{"kind", "socket"}, {"slot", "driver"}}},
                       {.name = "collider_body",
                        .extras = {{"kind", "collider"}, {"shape", "box"}, {"half_extents", glm::vec3(0.5)}}},
                       {.name = "UCX_body_00", .primitives = {{body()}}}}}},
        {{"paint"}}};
}

inline void writeMod(const TestMod& mod, const QByteArray& clauses, const QByteArray& patch = "{}",
                     const gltf::NewModel& model = kart())
{
    mod.write("kart.contract.json", quoted("{'format': 1, 'name': 'Kart', " + clauses + '}'));
    mod.write("karts/a.glb", patched(gltf::writeGlb(model), quoted(patch)));
}

inline QString findingsUnder(const QString& path, const QString& contract)
{
    return listed(checkPath(path, {.contracts = {contract}}).findings);
}

} // namespace mw::test::karts
