#include "mesh/Loft.h"

#include "mesh/Placing.h"
#include "mesh/Smoothing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mw {
namespace {

constexpr std::array shapeMembers{&CrossSection::halfWidth, &CrossSection::bottom, &CrossSection::waist,
                                  &CrossSection::top, &CrossSection::squareness};

glm::vec3 pointOnSection(const CrossSection& section, float degrees)
{
    const float x = std::sin(glm::radians(degrees));
    const float y = std::cos(glm::radians(degrees));
    const float power = section.squareness;
    const float reach = std::pow(std::pow(std::abs(x), power) + std::pow(std::abs(y), power), -1 / power);
    const float height = y > 0 ? section.top - section.waist : section.waist - section.bottom;
    return {section.halfWidth * reach * x, section.waist + height * reach * y, section.z};
}

LoftSpot spotBetween(const LoftSpot& from, const LoftSpot& to, float share)
{
    return {std::lerp(from.z, to.z, share), std::lerp(from.degrees, to.degrees, share)};
}

/// How many straight pieces a line on the loft needs to look curved.
int piecesBetween(const LoftSpot& from, const LoftSpot& to)
{
    constexpr float longestPiece = 0.06F;
    constexpr float widestPieceDegrees = 10;
    return int(std::ceil(std::max({1.0F, std::abs(to.z - from.z) / longestPiece,
                                   std::abs(to.degrees - from.degrees) / widestPieceDegrees})));
}

std::vector<Rung> withRungsBetween(const std::vector<Rung>& rungs)
{
    std::vector<Rung> all{rungs.front()};
    for (std::size_t index = 1; index < rungs.size(); ++index) {
        const Rung& last = rungs[index - 1];
        const Rung& next = rungs[index];
        const int pieces = std::max(piecesBetween(last.from, next.from), piecesBetween(last.to, next.to));
        for (int piece = 1; piece <= pieces; ++piece) {
            const float share = float(piece) / float(pieces);
            all.push_back({spotBetween(last.from, next.from, share), spotBetween(last.to, next.to, share)});
        }
    }
    return all;
}

/// Whether rows that follow the rungs, and columns that cross them, wind clockwise seen from outside.
bool runsClockwise(const std::vector<Rung>& rungs)
{
    float area = 0;
    for (std::size_t index = 1; index < rungs.size(); ++index) {
        const Rung& last = rungs[index - 1];
        const Rung& next = rungs[index];
        area += (next.to.z - last.from.z) * (next.from.degrees - last.to.degrees) -
                (next.to.degrees - last.from.degrees) * (next.from.z - last.to.z);
    }
    return area < 0;
}

} // namespace

Loft::Loft(std::vector<CrossSection> sections) : m_sections(std::move(sections)), m_slopes(m_sections.size())
{
    const std::size_t last = m_sections.size() - 1;
    for (const auto member : shapeMembers) {
        const auto secant = [&](std::size_t index) {
            return (m_sections[index + 1].*member - m_sections[index].*member) /
                   (m_sections[index + 1].z - m_sections[index].z);
        };
        for (std::size_t index = 0; index <= last; ++index) {
            // The harmonic mean keeps the curve monotonic between sections.
            const float before = secant(index == 0 ? 0 : index - 1);
            const float after = secant(std::min(index, last - 1));
            m_slopes[index].*member = before * after > 0 ? 2 * before * after / (before + after) : 0;
        }
    }
}

CrossSection Loft::sectionAt(float z) const
{
    CrossSection section{.z = std::clamp(z, m_sections.front().z, m_sections.back().z)};
    const auto next =
        std::ranges::lower_bound(m_sections.begin() + 1, m_sections.end(), section.z, {}, &CrossSection::z);
    const std::size_t index = next - m_sections.begin() - 1;
    const float length = next->z - m_sections[index].z;
    const float t = (section.z - m_sections[index].z) / length;
    for (const auto member : shapeMembers) {
        const float lean = (1 - t) * m_slopes[index].*member - t * m_slopes[index + 1].*member;
        section.*member = std::lerp(m_sections[index].*member, (*next).*member, t * t * (3 - 2 * t)) +
                          length * t * (1 - t) * lean;
    }
    return section;
}

glm::vec3 Loft::point(const LoftSpot& spot, float height) const
{
    const glm::vec3 onSurface = pointOnSection(sectionAt(spot.z), spot.degrees);
    return height == 0 ? onSurface : onSurface + height * normal(spot);
}

glm::vec3 Loft::normal(const LoftSpot& spot) const
{
    // A little way in from the ends, where a section may be a single point.
    const float step = (m_sections.back().z - m_sections.front().z) / 500;
    const float z = std::clamp(spot.z, m_sections.front().z + step, m_sections.back().z - step);
    const CrossSection section = sectionAt(z);
    const glm::vec3 along = point({z + step, spot.degrees}) - point({z - step, spot.degrees});
    const glm::vec3 around =
        pointOnSection(section, spot.degrees + 1) - pointOnSection(section, spot.degrees - 1);
    return glm::normalize(glm::cross(along, around));
}

Polyline Loft::ring(float z, int sides) const
{
    const CrossSection section = sectionAt(z);
    Polyline points;
    for (int side = 0; side < sides; ++side)
        points.push_back(pointOnSection(section, 360 * float(side) / float(sides)));
    return points;
}

Mesh Loft::solid(int sides, int steps) const
{
    std::vector<Polyline> rings{ring(m_sections.front().z, sides)};
    for (std::size_t index = 1; index < m_sections.size(); ++index) {
        for (int step = 1; step <= steps; ++step)
            rings.push_back(ring(
                std::lerp(m_sections[index - 1].z, m_sections[index].z, float(step) / float(steps)), sides));
    }
    return skin(rings);
}

Mesh Loft::panel(const std::vector<Rung>& rungs, float height) const
{
    const std::vector<Rung> fine = withRungsBetween(rungs);
    int pieces = 1;
    for (const Rung& rung : rungs)
        pieces = std::max(pieces, piecesBetween(rung.from, rung.to));

    // The outermost rows and columns repeat their neighbours, sunk into the body, and so form the edges.
    const int rows = int(fine.size()) + 2;
    const int columns = pieces + 3;
    Mesh mesh;
    for (int row = 0; row < rows; ++row) {
        const Rung& rung = fine[std::clamp(row - 1, 0, rows - 3)];
        for (int column = 0; column < columns; ++column) {
            const bool isEdge = row == 0 || row == rows - 1 || column == 0 || column == columns - 1;
            const float share = float(std::clamp(column - 1, 0, pieces)) / float(pieces);
            mesh.positions.push_back(
                point(spotBetween(rung.from, rung.to, share), isEdge ? -height / 2 : height));
        }
    }
    for (int row = 0; row + 1 < rows; ++row) {
        for (int column = 0; column + 1 < columns; ++column) {
            const auto here = std::uint32_t(row * columns + column);
            const std::uint32_t ahead = here + columns;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, ahead + 1, here, ahead + 1, ahead});
        }
    }
    if (runsClockwise(rungs))
        reverseWinding(mesh);
    return smoothed(mesh);
}

} // namespace mw
