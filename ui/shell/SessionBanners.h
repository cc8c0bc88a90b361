#pragma once

namespace mw {

class Banners;
class Session;

/// Has the banners tell of refusals, recovered work, clashes with the disk, and read-only archives.
void announce(Session& session, Banners& banners);

} // namespace mw
