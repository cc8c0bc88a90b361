#include "kits/AllKits.h"

#include "kits/bikes/BikeKit.h"
#include "kits/models/ModelKit.h"

namespace mw {

const Kits& allKits()
{
    // Models come last, since they take every glTF file that is left.
    static const Kits kits{&bikes::kit(), &models::kit()};
    return kits;
}

} // namespace mw
