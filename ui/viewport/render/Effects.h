#pragma once

#include "viewport/render/FrameGraph.h"

#include <map>
#include <string>

namespace Qt3DRender {
class QEffect;
class QRenderPass;
class QShaderProgram;
} // namespace Qt3DRender

namespace mw {

enum class Program { Surface, Backdrop, Line, Outline, Sprite, Resolve };
enum class Faces { Both, Front, Back };
enum class Depth {
    Write,
    WriteSetBack, ///< As `Write`, but edges drawn on the surface win over it.
    Test,
    OnlyHidden,
    Ignore,
};

/// One shader with its render states.
struct Pass {
    Program program = Program::Surface;
    std::vector<std::string> defines;
    Canvas canvas = Canvas::Picture;
    Faces faces = Faces::Both;
    bool mirrored = false; ///< Front faces run clockwise.
    Depth depth = Depth::Write;
    bool blended = false;
    int opacityPercent = 100; ///< For lines.

    auto operator<=>(const Pass&) const = default;
};

/// Makes each effect and each shader once. There are only so many, so they stay until the root goes.
class Effects {
public:
    Effects(Qt3DCore::QNode* root, bool isEs) : m_root(root), m_isEs(isEs) {}

    /// The material has no parent yet.
    Qt3DRender::QMaterial* makeMaterial(const std::vector<Pass>& passes);

    /// Whether a shader has been made since the last call. Qt3D needs a frame to compile it.
    bool takeNewShaders() { return std::exchange(m_hasNewShaders, false); }

private:
    Qt3DRender::QEffect* makeEffect(const std::vector<Pass>& passes);
    Qt3DRender::QShaderProgram* shaderFor(const Pass& pass);

    Qt3DCore::QNode* m_root;
    bool m_isEs;
    bool m_hasNewShaders = false;
    std::map<std::vector<Pass>, Qt3DRender::QEffect*> m_effects;
    std::map<std::pair<Program, std::vector<std::string>>, Qt3DRender::QShaderProgram*> m_shaders;
};

} // namespace mw
