#include "kits/darts/assembly/Prints.h"

#include "scene/Colors.h"

#include <numbers>

namespace mw::darts {
namespace {

constexpr int printSide = 512;

struct KeptPrint {
    Result<std::shared_ptr<const Image>> image;

    qsizetype memoryBytes() const { return image ? (*image)->pixels.size() : 0; }
};

/// Signed distances, negative inside.
float inBand(float at, float from, float to)
{
    return std::abs(at - (from + to) / 2) - (to - from) / 2;
}

float inStripes(float at, float period, float share)
{
    return (std::abs(glm::fract(at / period) - 0.5F) - share / 2) * period;
}

float inHoneycomb(const glm::vec2& at)
{
    constexpr float cell = 0.115F;
    const glm::vec2 period(cell, cell * std::numbers::sqrt3_v<float>);
    const glm::vec2 one = glm::mod(at, period) - period / 2.0F;
    const glm::vec2 other = glm::mod(at + period / 2.0F, period) - period / 2.0F;
    const glm::vec2 from = glm::dot(one, one) < glm::dot(other, other) ? one : other;
    const float size = glm::smoothstep(0.15F, 0.95F, at.y - from.y);
    return std::max(std::abs(from.x), glm::dot(glm::abs(from), glm::vec2(0.5F, 0.866F))) -
           cell * 0.46F * size + (size < 0.25F ? cell : 0);
}

/// `at` is in flight lengths both ways, so that a circle on a standard flight is round.
float distanceToAccent(Pattern pattern, const glm::vec2& at)
{
    const float swept = at.y - at.x * 0.85F;
    switch (pattern) {
    case Pattern::Solid:
        break;
    case Pattern::Split:
        return std::min(0.52F - swept, inBand(swept, 0.465F, 0.485F));
    case Pattern::Chevron:
        return std::min(
            {inBand(swept, 0.3F, 0.44F), inBand(swept, 0.5F, 0.56F), inBand(swept, 0.62F, 0.64F)});
    case Pattern::Stripes:
        return std::max(inStripes(at.x, 0.085F, 0.42F), 0.07F - at.x);
    case Pattern::Checker: {
        const float across = inStripes(at.x + 0.035F, 0.14F, 0.5F);
        const float along = inStripes(at.y + 0.035F, 0.14F, 0.5F);
        return std::max({0.56F - at.y, std::min(across, along), -std::max(across, along)});
    }
    case Pattern::Rays:
        return inStripes(std::atan2(at.x, at.y - 0.1F), 0.2F, 0.45F) * glm::length(at - glm::vec2(0, 0.1F));
    case Pattern::Target: {
        const float radius = glm::length(at - glm::vec2(0, 0.66F));
        return std::min({radius - 0.07F, inBand(radius, 0.14F, 0.21F), inBand(radius, 0.28F, 0.31F)});
    }
    case Pattern::Honeycomb:
        return inHoneycomb(at);
    }
    return 1;
}

} // namespace

Image drawPattern(Pattern pattern, Rgb color, Rgb accent)
{
    constexpr float halfSpan = 18.0F / 43;
    const int side = pattern == Pattern::Solid ? 1 : printSide;
    const glm::vec3 ground = channelsOf(color);
    const glm::vec3 ink = channelsOf(accent);
    Image image{{side, side}, QByteArray(qsizetype(side) * side * 4, char(255))};
    char* pixel = image.pixels.data();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column, pixel += 4) {
            const glm::vec2 at = (glm::vec2(column, row) + 0.5F) / float(side) * glm::vec2(halfSpan, 1);
            const float cover = std::clamp(0.5F - distanceToAccent(pattern, at) * printSide, 0.0F, 1.0F);
            const glm::ivec3 mixed(glm::mix(ground, ink, cover) + 0.5F);
            pixel[0] = char(mixed.r);
            pixel[1] = char(mixed.g);
            pixel[2] = char(mixed.b);
        }
    }
    return image;
}

Result<std::shared_ptr<const Image>> printImage(const Mod& mod, const QString& relativePath)
{
    const auto decode = [&](const Files& files) -> Result<std::shared_ptr<const Image>> {
        const auto path = files.resolve(mod.path("_"), QString(relativePath).replace('\\', '/'));
        const Contents bytes = path ? files.contents(*path) : std::nullopt;
        if (!bytes)
            return failure(Text::tr("The mod has no file %1.").with(inQuotes(relativePath)));
        const auto image = decodeImage(*bytes);
        if (!image)
            return failure(Text::tr("%1 cannot be drawn: %2.").with(inQuotes(relativePath), image.error()));
        return std::make_shared<const Image>(*image);
    };
    const auto keep = [&](const Files& files) {
        return std::make_shared<const KeptPrint>(KeptPrint{decode(files)});
    };
    return mod.cache->get<KeptPrint>(mod.files, '/' + relativePath, keep)->image;
}

std::shared_ptr<const Image> printOf(const Mod& mod, const Build& build)
{
    if (!build.print.image.isEmpty()) {
        if (const auto image = printImage(mod, build.print.image))
            return *image;
    }
    const Build::Slot& slot = build.slots[Kind::Flight];
    const QString key = QString("%1 %2 %3").arg(int(build.print.pattern)).arg(slot.color).arg(slot.accent);
    const auto keep = [&](const Files&) {
        return std::make_shared<const KeptPrint>(KeptPrint{
            std::make_shared<const Image>(drawPattern(build.print.pattern, slot.color, slot.accent))});
    };
    return *mod.cache->get<KeptPrint>(mod.files, key, keep)->image;
}

} // namespace mw::darts
