#pragma once

#include "kits/projectiles/munition/Munition.h"

namespace mw::projectiles {

constexpr qint64 advisedTriangles = 4000;

/// Nothing without a mesh.
void checkMesh(const Munition& munition, Findings& findings);
/// The donors, and the speed and tint that depend on them.
void checkDonors(const Munition& munition, Findings& findings);

/// All of the above, after what is wrong with the files.
Findings checkMunition(const Munition& munition);

} // namespace mw::projectiles
