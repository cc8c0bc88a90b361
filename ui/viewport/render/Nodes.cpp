#include "viewport/render/Nodes.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <QVector4D>
#include <Qt3DCore/QAttribute>

#include <glm/gtc/type_ptr.hpp>

namespace mw {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

void Uniforms::set(const QString& name, const QVariant& value)
{
    Qt3DRender::QParameter*& parameter = m_parameters[name];
    if (parameter != nullptr) {
        parameter->setValue(value);
        return;
    }
    parameter = new Qt3DRender::QParameter(name, value);
    m_add(parameter);
}

void Uniforms::set(const QString& name, const glm::vec2& value)
{
    set(name, QVariant(QVector2D(value.x, value.y)));
}

void Uniforms::set(const QString& name, const glm::vec4& value)
{
    set(name, QVariant(QVector4D(value.x, value.y, value.z, value.w)));
}

void Uniforms::set(const QString& name, const glm::mat4& value)
{
    set(name, QVariant(QMatrix4x4(glm::value_ptr(value)).transposed()));
}

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes)
{
    auto* buffer = new Qt3DCore::QBuffer;
    buffer->setData(bytes);
    return buffer;
}

Drawable::Drawable(Qt3DRender::QMaterial* material, QGeometryRenderer::PrimitiveType primitive,
                   int vertexCount, float order)
    : m_entity(std::make_unique<Qt3DCore::QEntity>()), m_renderer(new QGeometryRenderer),
      m_geometry(new Qt3DCore::QGeometry)
{
    m_renderer->setGeometry(m_geometry);
    m_renderer->setPrimitiveType(primitive);
    m_renderer->setVertexCount(vertexCount);
    m_renderer->setSortIndex(order);
    m_entity->addComponent(m_renderer);
    m_entity->addComponent(material);
}

void Drawable::addVertices(Qt3DCore::QBuffer* buffer, Input input, int byteOffset)
{
    // Qt3D insists on bounds, which nothing here uses. It reads the count only for those, so 1 saves it the
    // work.
    auto* attribute = new QAttribute(buffer, input.name, QAttribute::Float, input.count, 1, byteOffset);
    m_geometry->addAttribute(attribute);
    if (m_geometry->boundingVolumePositionAttribute() == nullptr)
        m_geometry->setBoundingVolumePositionAttribute(attribute);
}

void Drawable::addIndices(Qt3DCore::QBuffer* buffer)
{
    auto* indices = new QAttribute(buffer, QAttribute::UnsignedInt, 1, m_renderer->vertexCount());
    indices->setAttributeType(QAttribute::IndexAttribute);
    m_geometry->addAttribute(indices);
}

void Drawable::addInstanceInputs(std::initializer_list<Input> inputs)
{
    m_instances = new Qt3DCore::QBuffer;
    const auto bytesIn = [](const Input& input) {
        return input.count * (input.component == Component::Byte ? 1 : int(sizeof(float)));
    };
    for (const Input& input : inputs)
        m_instanceBytes += bytesIn(input);

    int offset = 0;
    for (const Input& input : inputs) {
        const auto type = input.component == Component::Byte ? QAttribute::UnsignedByte : QAttribute::Float;
        auto* attribute =
            new QAttribute(m_instances, input.name, type, input.count, 1, offset, m_instanceBytes);
        attribute->setDivisor(1);
        m_geometry->addAttribute(attribute);
        offset += bytesIn(input);
    }
}

void Drawable::attachTo(Qt3DCore::QNode* parent)
{
    m_entity->setParent(parent);
}

void Drawable::setInstances(const QByteArray& bytes)
{
    m_instances->setData(bytes);
    m_renderer->setInstanceCount(int(bytes.size() / m_instanceBytes));
}

void Drawable::setIndexRange(int first, int count)
{
    m_renderer->setIndexBufferByteOffset(first * int(sizeof(std::uint32_t)));
    m_renderer->setVertexCount(count);
}

void Drawable::setOrder(float order)
{
    m_renderer->setSortIndex(order);
}

void Drawable::setVisible(bool visible)
{
    m_entity->setEnabled(visible);
}

Drawable Drawable::coveringTheView(Qt3DRender::QMaterial* material, float order)
{
    Drawable triangle(material, QGeometryRenderer::Triangles, 3, order);
    triangle.addVertices(makeBuffer(bytesOf<glm::vec3>({{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}})),
                         {"corner", 3});
    return triangle;
}

} // namespace mw
