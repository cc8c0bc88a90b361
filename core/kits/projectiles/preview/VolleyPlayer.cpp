#include "kits/projectiles/preview/VolleyPlayer.h"

#include "mesh/Figure.h"
#include "mesh/Placing.h"
#include "scene/Colors.h"

namespace mw::projectiles {
namespace {

constexpr double flashSeconds = 0.3;
constexpr double impactSeconds = 0.9;
constexpr double fallSeconds = 0.5;
constexpr float trailShare = 0.45F;

const std::shared_ptr<const Image>& softDisc()
{
    static const std::shared_ptr<const Image> disc = [] {
        constexpr int side = 64;
        QByteArray pixels(qsizetype(side) * side * 4, '\xff');
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const float radius = glm::length((glm::vec2(x, y) + 0.5F) * (2.0F / side) - 1.0F);
                pixels[4 * (y * side + x) + 3] =
                    char(std::lround(255 * (1 - glm::smoothstep(0.1F, 1.0F, radius))));
            }
        }
        return std::make_shared<const Image>(Image{{side, side}, pixels});
    }();
    return disc;
}

Rgba8 faded(Rgb color, float opacity)
{
    return {channelsOf(color), 255 * std::clamp(opacity, 0.0F, 1.0F)};
}

QString laneOf(const Shot& shot)
{
    return "wave" + QString::number(shot.wave + 1);
}

Text titleOf(const Shot& shot, const Volley& volley)
{
    if (volley.isSingle)
        return shot.isMiss ? Text::tr("A miss") : Text::tr("A hit");
    return Text::tr("Wave %1").with(shot.wave + 1);
}

float shareOf(const Shot& shot, double seconds)
{
    return float((seconds - shot.start) / shot.duration);
}

class VolleyPlayer : public Player {
public:
    VolleyPlayer(Volley volley, VolleyLook look, QSet<QString> muted)
        : m_volley(std::move(volley)), m_look(std::move(look)), m_muted(std::move(muted))
    {
    }

    void seek(double seconds, Moment& moment) override
    {
        moment = {.batches = {{softDisc(), Blending::Alpha}, {softDisc(), Blending::Additive}},
                  .sheets = {{}}};
        int flying = 0;
        for (const Shot& shot : m_volley.shots) {
            const float share = shareOf(shot, seconds);
            if (share < 0 || m_muted.contains(laneOf(shot)))
                continue;
            flying += int(share < 1);
            if (share < 1 && m_look.munition) {
                Part& part = moment.parts.emplace_back(*m_look.munition);
                part.transform = shot.poseAt(share) * part.transform;
            }
            addTrail(shot, share - 0.35F * m_look.size / glm::distance(shot.from, shot.to),
                     moment.sheets.front());
            addFlash(shot, float((seconds - shot.start) / flashSeconds), moment);
            addImpact(shot, float((seconds - shot.end()) / impactSeconds), moment);
        }
        for (const Volley::Defender& defender : m_volley.defenders) {
            const auto down =
                float(std::clamp((seconds - defender.falls.value_or(seconds)) / fallSeconds, 0.0, 1.0));
            moment.parts.push_back({standingFigure(), m_look.defenderMaterial,
                                    translation(defender.position + glm::vec3(0, 0.12F * down, 0)) *
                                        rotation(88 * down * down, {1, 0, 0}) * rotation(180, {0, 1, 0})});
        }
        if (!m_volley.shots.empty())
            moment.cameras.emplace_back("chase", chaseCamera(m_volley.shots.front(), seconds, m_look.size));
        moment.status = Text::tr("%1 in the air").with(flying);
    }

private:
    /// Two strips that cross, so that it shows from every side.
    void addTrail(const Shot& shot, float head, Sheet& sheet) const
    {
        constexpr int pieces = 14;
        const float tail = std::max(head - trailShare, 0.0F);
        if (head <= 0 || tail >= 1)
            return;
        const auto edge = [&](int piece, int strip, float side) {
            const float share = glm::mix(tail, std::min(head, 1.0F), float(piece) / pieces);
            const float fresh = 1 - (head - share) / trailShare;
            const glm::vec3 forward = shot.directionAt(share);
            const glm::vec3 level = glm::normalize(glm::cross({0, 1, 0}, forward));
            const glm::vec3 across = strip == 0 ? level : glm::cross(forward, level);
            const float halfWidth = m_look.size * glm::mix(0.09F, 0.03F, fresh);
            return Sheet::Vertex{shot.pointAt(share) + across * (side * halfWidth),
                                 {},
                                 faded(0xffd9a0, side == 0 ? 0.85F * fresh : 0)};
        };
        for (int piece = 0; piece < pieces; ++piece) {
            for (const int strip : {0, 1}) {
                for (const float side : {-1.0F, 1.0F})
                    sheet.vertices.insert(sheet.vertices.end(),
                                          {edge(piece, strip, 0), edge(piece, strip, side),
                                           edge(piece + 1, strip, 0), edge(piece + 1, strip, 0),
                                           edge(piece, strip, side), edge(piece + 1, strip, side)});
            }
        }
    }

    static void addFlash(const Shot& shot, float age, Moment& moment)
    {
        if (age >= 1)
            return;
        moment.batches[0].sprites.push_back(
            {shot.from, 0.5F + 0.7F * age, {}, 0, faded(0xffa540, 0.8F * (1 - age))});
        moment.batches[1].sprites.push_back({shot.from, 0.6F * (1 - age), {}, 0, faded(0xfff4d8, 1 - age)});
    }

    void addImpact(const Shot& shot, float age, Moment& moment) const
    {
        if (age < 0 || age >= 1)
            return;
        constexpr int puffs = 12;
        constexpr float goldenAngle = 2.39996F;
        const float reach = (m_look.explodes ? 0.9F : 0.35F) * (1 - std::pow(1 - age, 3.0F));
        for (int puff = 0; puff < puffs; ++puff) {
            const float rise = (float(puff) + 0.5F) / puffs;
            const float angle = goldenAngle * float(puff) + shot.to.x;
            const glm::vec3 way(std::cos(angle) * (1.1F - rise), rise, std::sin(angle) * (1.1F - rise));
            moment.batches[0].sprites.push_back(
                {shot.to + way * reach,
                 0.25F + reach,
                 {},
                 0,
                 faded(m_look.explodes ? 0x4a4440 : 0xc8b48c, 0.6F * (1 - age))});
            if (m_look.explodes)
                moment.batches[1].sprites.push_back(
                    {shot.to + way * (0.7F * reach),
                     0.3F + 0.8F * reach,
                     {},
                     0,
                     faded(puff % 3 == 0 ? 0xffd070 : 0xff6a1a, 0.9F - 1.6F * age)});
        }
        if (shot.isMiss)
            moment.labels.push_back({shot.to + glm::vec3(0, 0.6F, 0), 0xffb454, Text::tr("miss")});
    }

    Volley m_volley;
    VolleyLook m_look;
    QSet<QString> m_muted;
};

} // namespace

Camera chaseCamera(const Shot& shot, double seconds, float size)
{
    const float share = std::clamp(shareOf(shot, seconds), 0.0F, 1.0F);
    const glm::vec3 at = shot.pointAt(share);
    const glm::vec3 forward = shot.directionAt(share);
    glm::vec3 eye = at + (glm::vec3(-0.9F, 0.75F, 0) - 1.9F * forward) * size;
    eye.y = std::max(eye.y, 0.2F);
    return Camera::lookingAt(eye, at + forward * (0.3F * size), 45);
}

std::shared_ptr<Motion> motionOf(const Volley& volley, const VolleyLook& look)
{
    auto motion =
        std::make_shared<Motion>(Motion{.duration = volley.end() + impactSeconds, .step = 1.0 / 60});
    for (const Shot& shot : volley.shots) {
        if (motion->lanes.empty() || motion->lanes.back().id != laneOf(shot))
            motion->lanes.push_back({laneOf(shot), titleOf(shot, volley), 0xffb454, shot.start});
        Lane& lane = motion->lanes.back();
        lane.start = std::min(lane.start, shot.start);
        lane.end = std::max(lane.end, shot.end());
        for (const float share : {0.0F, 0.5F, 1.0F})
            motion->bounds.add(shot.pointAt(share) + glm::vec3(0, look.size / 2, 0));
    }
    for (const Volley::Defender& defender : volley.defenders) {
        motion->bounds.add(standingFigure()->bounds(translation(defender.position)));
        if (defender.falls)
            motion->bounds.add(defender.position + glm::vec3(0, 0, standingFigure()->bounds().max.y));
    }
    // With several waves, the first is landing while the others are on their way.
    if (!volley.shots.empty())
        motion->poster =
            volley.shots.front().start + volley.shots.front().duration * (volley.waves > 1 ? 1.08 : 0.625);
    motion->play = [volley, look](const QSet<QString>& muted) {
        return std::make_unique<VolleyPlayer>(volley, look, muted);
    };
    return motion;
}

} // namespace mw::projectiles
