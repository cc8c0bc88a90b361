#pragma once

#include "scene/Material.h"
#include "json/Document.h"

#include <glm/glm.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

/// A glTF file's lists as typed rows. In a sound document every index is in range and every byte range lies
/// inside what holds it. `source` is the row's JSON.
namespace mw::gltf {

using Index = std::optional<int>;

struct Buffer {
    json::Node source;
    qint64 length = 0;
};

struct ByteRange {
    int buffer = 0;
    qint64 offset = 0;
    qint64 length = 0;
};

struct MeshoptStream {
    json::Node source;
    ByteRange range;
    qint64 count = 0;
    qint64 stride = 0;
    QString mode;
    QString filter;
};

struct BufferView {
    json::Node source;
    ByteRange range;
    qint64 stride = 0; ///< 0 where elements are packed tightly.
    std::optional<MeshoptStream> meshopt;
};

enum class Component { Int8 = 5120, UInt8 = 5121, Int16 = 5122, UInt16 = 5123, UInt32 = 5125, Float = 5126 };

int byteSize(Component component);

struct ViewSlice {
    int view = 0;
    qint64 offset = 0;
};

struct Sparse {
    qint64 count = 0;
    Component indexComponent = Component::UInt32;
    ViewSlice indices;
    ViewSlice values;
};

struct Accessor {
    json::Node source;
    std::optional<ViewSlice> data; ///< Zeros where unset.
    Component component = Component::Float;
    bool normalized = false;
    int rows = 1;
    int columns = 1; ///< More than one for a matrix.
    qint64 count = 0;
    std::optional<Sparse> sparse;

    int width() const { return rows * columns; }
    /// A matrix's columns start on multiples of four bytes.
    int elementBytes() const
    {
        const int column = rows * byteSize(component);
        return columns == 1 ? column : columns * ((column + 3) / 4 * 4);
    }
};

enum class Mode { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

/// By semantic, such as `POSITION`.
using Attributes = std::map<std::string, int, std::less<>>;

struct DracoStream {
    int view = 0;
    Attributes ids;
};

struct Primitive {
    json::Node source;
    Attributes attributes;
    Index indices;
    Index material;
    Mode mode = Mode::Triangles;
    std::vector<Attributes> targets;
    std::optional<DracoStream> draco;
};

struct MeshRow {
    json::Node source;
    std::vector<Primitive> primitives;
    std::vector<float> weights;
};

struct Node {
    json::Node source;
    QString name;
    json::Node extras;
    Index parent;
    std::vector<int> children;
    glm::mat4 local{1};
    glm::mat4 world{1};
    Index mesh;
    Index skin;
    std::vector<float> weights;
    Attributes instances;
};

struct Skin {
    json::Node source;
    std::vector<int> joints;
    Index inverseBindMatrices;
};

struct SceneRow {
    QString name;
    std::vector<int> roots;
};

struct ImageRow {
    json::Node source;
    Index view;
};

struct MaterialRow {
    /// Which image goes into one of the material's maps.
    struct Use {
        TextureMap Material::* map;
        int image;
    };

    Material material; ///< Without its images.
    std::vector<Use> images;
};

struct Tables {
    QStringList extensionsUsed;
    QStringList extensionsRequired;
    std::vector<Buffer> buffers;
    std::vector<BufferView> views;
    std::vector<Accessor> accessors;
    std::vector<MeshRow> meshes;
    std::vector<Node> nodes;
    std::vector<Skin> skins;
    std::vector<SceneRow> scenes;
    Index defaultScene; ///< The first, where the file names none.
    std::vector<ImageRow> images;
    std::vector<MaterialRow> materials;
};

} // namespace mw::gltf
