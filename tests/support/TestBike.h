#pragma once

#include "gltf/Writer.h"
#include "support/TestMod.h"

namespace mw::test {

inline const QString kiteSpec = "specs/bikes/kite.json";
inline const QString kiteModel = "public/assets/bikes/kite.glb";

/// A node whose mesh is a box around its origin.
gltf::NewNode boxNode(const QString& name, const glm::vec3& size, const glm::vec3& position = {},
                      int material = 0);
gltf::NewNode socketNode(const QString& slot, const glm::vec3& position);
/// `tags` are the shape and its sizes.
gltf::NewNode colliderNode(const QString& name, const glm::vec3& position, const Value::Map& tags);

/// A faultless bike, "kite", for tests to vary. It has the dimensions of the game's reference bike, with the
/// seat lowered. Its nodes, in order: bike_root, hull, collider_body, and socket_seat, _nose_cam,
/// _fx_thruster_l, _fx_thruster_r and _fx_exhaust. Its materials: livery, chassis and glow.
struct TestBike {
    TestBike();

    gltf::NewNode& node(const QString& name);
    gltf::NewNode& root() { return node("bike_root"); }
    gltf::NewNode& collider() { return node("collider_body"); }
    gltf::NewNode take(const QString& name);
    void add(gltf::NewNode child, const QString& parent = "bike_root");
    /// Null removes the property.
    void tag(const QString& name, const QString& key, const Value& value);
    /// Turns everything under the root about the root's origin.
    void turnParts(float degrees, const glm::vec3& axis);

    QByteArray glb() const;
    /// In the game's folders, under `folder`. An empty spec or a model with no roots is left out.
    void writeTo(const TestMod& mod, const QString& folder = ".") const;

    gltf::NewModel model;
    QByteArray modelChanges; ///< For `patched`: what `model` cannot express.
    QByteArray spec;
};

} // namespace mw::test
