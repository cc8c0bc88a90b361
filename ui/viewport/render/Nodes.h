#pragma once

#include <QHash>
#include <QVariant>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <glm/glm.hpp>

#include <functional>
#include <memory>
#include <span>

// Small tools for building Qt3D nodes. A subtree is built detached and given its parent last: one built
// under a live parent waits for the event loop, and may never draw.
namespace mw {

/// Drawing order within a frame: higher comes first. Blended parts count up from `nearestBlended`.
namespace drawOrder {
constexpr float opaque = 4e6F;
constexpr float backdrop = 3e6F;
constexpr float edges = 2e6F;
constexpr float nearestBlended = 10;
constexpr float firstSprites = 9;
constexpr float spriteStep = 1e-4F;
constexpr float outline = 2;
constexpr float lines = 1;
} // namespace drawOrder

/// The uniforms of a material or a frame graph node, made on first use.
class Uniforms {
public:
    template <typename Owner>
    explicit Uniforms(Owner* owner)
        : m_add([owner](Qt3DRender::QParameter* parameter) { owner->addParameter(parameter); })
    {
    }

    void set(const QString& name, const QVariant& value);
    void set(const QString& name, const glm::vec2& value);
    void set(const QString& name, const glm::vec4& value);
    void set(const QString& name, const glm::mat4& value);

private:
    std::function<void(Qt3DRender::QParameter*)> m_add;
    QHash<QString, Qt3DRender::QParameter*> m_parameters;
};

template <typename Value>
QByteArray bytesOf(const std::vector<Value>& values)
{
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(Value))};
}

/// One draw call.
class Drawable {
public:
    /// A shader reads a byte as a number from 0 to 1.
    enum class Component { Float, Byte };

    struct Input {
        const char* name;
        int count;
        Component component = Component::Float;
    };

    Drawable(Qt3DRender::QMaterial* material, Qt3DRender::QGeometryRenderer::PrimitiveType primitive,
             int vertexCount, float order);

    /// The first must be positions of three floats.
    void addVertices(Qt3DCore::QBuffer* buffer, Input input, int byteOffset = 0);
    void addIndices(Qt3DCore::QBuffer* buffer);
    /// Declares what each instance holds, packed in this order.
    void addInstanceInputs(std::initializer_list<Input> inputs);
    /// Call it after the inputs have been added.
    void attachTo(Qt3DCore::QNode* parent);

    /// Uploads nothing if they are as before.
    void setInstances(const QByteArray& bytes);
    /// Draws only these of the indices.
    void setIndexRange(int first, int count);
    void setOrder(float order);
    void setVisible(bool visible);

    /// A triangle over the whole view, for `screen.vert`.
    static Drawable coveringTheView(Qt3DRender::QMaterial* material, float order);

private:
    std::unique_ptr<Qt3DCore::QEntity> m_entity;
    Qt3DRender::QGeometryRenderer* m_renderer;
    Qt3DCore::QGeometry* m_geometry;
    Qt3DCore::QBuffer* m_instances = nullptr;
    int m_instanceBytes = 0;
};

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes);

} // namespace mw
