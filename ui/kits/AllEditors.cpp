#include "kits/AllEditors.h"

#include "kits/bikes/BikeEditor.h"

namespace mw {

KitEditors allEditors()
{
    return {bikes::addEditor};
}

} // namespace mw
