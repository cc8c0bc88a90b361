#include "viewport/render/Uploads.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

#include <meshoptimizer.h>

namespace mw {

using namespace Qt3DRender;

namespace {

/// Each pixel is the mean of four.
Image halved(const Image& image)
{
    const auto [width, height] = image.size;
    Image half{{std::max(width / 2, 1), std::max(height / 2, 1)}};
    half.pixels.resize(qsizetype(half.size.width) * half.size.height * 4);
    auto* to = reinterpret_cast<uchar*>(half.pixels.data());
    const qsizetype right = width > 1 ? 4 : 0;
    const qsizetype below = height > 1 ? qsizetype(width) * 4 : 0;
    for (int row = 0; row < half.size.height; ++row) {
        const auto* from = reinterpret_cast<const uchar*>(image.pixels.constData()) + below * 2 * row;
        for (int column = 0; column < half.size.width; ++column, from += 4) {
            for (int channel = 0; channel < 4; ++channel, ++from)
                *to++ = uchar((from[0] + from[right] + from[below] + from[below + right] + 2) / 4);
        }
    }
    return half;
}

class PixelSource : public QTextureImageDataGenerator {
public:
    explicit PixelSource(Image image) : m_image(std::move(image)) {}

    QTextureImageDataPtr operator()() override
    {
        auto data = QTextureImageDataPtr::create();
        data->setWidth(m_image.size.width);
        data->setHeight(m_image.size.height);
        data->setDepth(1);
        data->setFaces(1);
        data->setLayers(1);
        data->setMipLevels(1);
        data->setTarget(QOpenGLTexture::Target2D);
        data->setFormat(QOpenGLTexture::RGBA8_UNorm);
        data->setPixelFormat(QOpenGLTexture::RGBA);
        data->setPixelType(QOpenGLTexture::UInt8);
        data->setData(m_image.pixels, 4, false);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    qintptr id() const override { return Qt3DCore::functorTypeId<PixelSource>(); }

private:
    Image m_image;
};

class PixelImage : public QAbstractTextureImage {
public:
    /// Holds on to `original`, by whose address the texture is known.
    PixelImage(std::shared_ptr<const Image> original, const Image& pixels, int level)
        : m_original(std::move(original)), m_source(QSharedPointer<PixelSource>::create(pixels))
    {
        setMipLevel(level);
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return m_source; }

private:
    std::shared_ptr<const Image> m_original;
    QTextureImageDataGeneratorPtr m_source;
};

QTextureWrapMode::WrapMode wrapModeOf(Wrap wrap)
{
    return wrap == Wrap::Repeat  ? QTextureWrapMode::Repeat
           : wrap == Wrap::Clamp ? QTextureWrapMode::ClampToEdge
                                 : QTextureWrapMode::MirroredRepeat;
}

/// Each edge once, however many triangles share it.
std::vector<std::uint64_t> edgesOf(const std::vector<std::uint32_t>& triangles)
{
    std::vector<std::uint64_t> edges;
    edges.reserve(triangles.size());
    for (std::size_t at = 0; at < triangles.size() / 3 * 3; ++at) {
        const auto [low, high] = std::minmax(triangles[at], triangles[at % 3 == 2 ? at - 2 : at + 1]);
        edges.push_back(std::uint64_t(low) << 32U | high);
    }
    std::sort(edges.begin(), edges.end());
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    return edges;
}

} // namespace

MeshBuffers::MeshBuffers(std::shared_ptr<const Mesh> mesh, Qt3DCore::QNode* root) : m_mesh(std::move(mesh))
{
    QByteArray bytes;
    const auto append = [&]<typename Value>(const char* name, const std::vector<Value>& values) {
        if (!values.empty())
            m_offsets.push_back({{name, Value::length()}, int(bytes.size())});
        bytes += bytesOf(values);
    };
    append("position", m_mesh->positions);
    append("normal", m_mesh->normals);
    append("uv0", m_mesh->uvs[0]);
    append("uv1", m_mesh->uvs[1]);
    append("color", m_mesh->colors);
    m_vertices.reset(makeBuffer(bytes));
    m_indices.reset(makeBuffer(bytesOf(m_mesh->indices)));
    m_vertices->setParent(root);
    m_indices->setParent(root);
}

Drawable MeshBuffers::makeDrawable(QMaterial* material, float order) const
{
    const auto primitive = m_mesh->topology == Topology::Triangles ? QGeometryRenderer::Triangles
                           : m_mesh->topology == Topology::Lines   ? QGeometryRenderer::Lines
                                                                   : QGeometryRenderer::Points;
    Drawable drawable(material, primitive, int(m_mesh->indices.size()), order);
    addInputs(drawable, m_indices.get());
    return drawable;
}

Drawable MeshBuffers::makeEdgeDrawable(QMaterial* material, float order)
{
    if (!m_edges) {
        m_edges.reset(makeBuffer(bytesOf(edgesOf(m_mesh->indices))));
        m_edges->setParent(m_indices->parentNode());
    }
    Drawable drawable(material, QGeometryRenderer::Lines, int(m_edges->data().size() / sizeof(std::uint32_t)),
                      order);
    addInputs(drawable, m_edges.get());
    return drawable;
}

void MeshBuffers::setDetail(Drawable& drawable, Detail detail)
{
    constexpr std::int64_t mostTrianglesKept = 30'000;
    constexpr float farthestShift = 0.008F; // As a share of the mesh's size.
    const std::vector<std::uint32_t>& indices = m_mesh->indices;
    if (detail == Detail::Full || m_mesh->triangleCount() <= mostTrianglesKept)
        return drawable.setIndexRange(0, int(indices.size()));
    if (!m_coarseCount) {
        std::vector<std::uint32_t> coarse(indices.size());
        coarse.resize(meshopt_simplifySloppy(
            coarse.data(), indices.data(), m_mesh->triangleCount() * 3, &m_mesh->positions.front().x,
            m_mesh->positions.size(), sizeof(glm::vec3), mostTrianglesKept * 3, farthestShift, nullptr));
        m_coarseCount = int(coarse.size());
        m_indices->setData(m_indices->data() + bytesOf(coarse));
    }
    // Qt3D takes a count of 0 to mean all.
    if (*m_coarseCount > 0)
        drawable.setIndexRange(int(indices.size()), *m_coarseCount);
}

void MeshBuffers::addInputs(Drawable& drawable, Qt3DCore::QBuffer* indices) const
{
    for (const auto& [input, offset] : m_offsets)
        drawable.addVertices(m_vertices.get(), input, offset);
    drawable.addIndices(indices);
    drawable.addInstanceInputs({{"row0", 4}, {"row1", 4}, {"row2", 4}});
}

std::shared_ptr<MeshBuffers> Uploads::buffersOf(const std::shared_ptr<const Mesh>& mesh)
{
    std::weak_ptr<MeshBuffers>& known = m_meshes[mesh.get()];
    std::shared_ptr<MeshBuffers> buffers = known.lock();
    if (!buffers)
        known = buffers = std::make_shared<MeshBuffers>(mesh, m_root);
    return buffers;
}

Texture Uploads::textureOf(const TextureMap& map, Mipmaps mipmaps)
{
    Texture::weak_type& known = m_textures[{map.image.get(), map.wrapU, map.wrapV, map.nearest}];
    if (Texture texture = known.lock())
        return texture;

    // Colour maps are decoded in the shader: OpenGL ES cannot make mipmaps for an sRGB texture.
    const Texture texture = std::make_shared<QTexture2D>();
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setMinificationFilter(mipmaps == Mipmaps::None ? QAbstractTexture::Linear
                                   : map.nearest            ? QAbstractTexture::NearestMipMapLinear
                                                            : QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(map.nearest ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    if (!m_limits.isSoftware && !map.nearest)
        texture->setMaximumAnisotropy(8);
    texture->wrapMode()->setX(wrapModeOf(map.wrapU));
    texture->wrapMode()->setY(wrapModeOf(map.wrapV));

    Image pixels = *map.image;
    const auto longestSide = [&] { return std::max(pixels.size.width, pixels.size.height); };
    while (longestSide() > m_limits.longestSide)
        pixels = halved(pixels);
    texture->addTextureImage(new PixelImage(map.image, pixels, 0));
    // Mesa's software driver would spend 90 ms of every run on compiling its shaders for making mipmaps.
    texture->setGenerateMipMaps(mipmaps == Mipmaps::All && !m_limits.isSoftware);
    for (int level = 1; mipmaps == Mipmaps::All && m_limits.isSoftware && longestSide() > 1; ++level) {
        pixels = halved(pixels);
        texture->addTextureImage(new PixelImage(map.image, pixels, level));
    }
    texture->setParent(m_root);
    known = texture;
    return texture;
}

void Uploads::tidy()
{
    const auto isFreed = [](const auto& entry) { return entry.second.expired(); };
    std::erase_if(m_meshes, isFreed);
    std::erase_if(m_textures, isFreed);
}

} // namespace mw
