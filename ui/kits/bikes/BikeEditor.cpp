#include "kits/bikes/BikeEditor.h"

#include "kits/bikes/BuildMenu.h"

namespace mw::bikes {

void addEditor(const Desk& desk)
{
    new BuildMenu(desk, *new SourceBanners(desk));
}

} // namespace mw::bikes
