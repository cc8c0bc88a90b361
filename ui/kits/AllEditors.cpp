#include "kits/AllEditors.h"

namespace mw {

KitEditors allEditors()
{
    return {};
}

} // namespace mw
