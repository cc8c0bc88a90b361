#pragma once

#include "contract/Breaches.h"
#include "contract/Checks.h"

/// The findings, with their fixes, for breaches in a node's custom properties.
namespace mw::contract {

void reportProperty(Hearing& at, const Breach& breach);
/// For its shape or its size.
void reportCollider(Hearing& at, const Breach& breach);

} // namespace mw::contract
