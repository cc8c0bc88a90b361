#pragma once

#include "workspace/Origin.h"

namespace mw {

/// Each of these folders or archives, or the reason why the first that fails cannot be opened.
inline Result<std::vector<std::shared_ptr<const Layer>>> openLayers(const QStringList& paths)
{
    std::vector<std::shared_ptr<const Layer>> layers;
    for (const QString& path : paths) {
        const auto layer = openLayer(path);
        if (!layer)
            return failure(layer.error());
        layers.push_back(*layer);
    }
    return layers;
}

} // namespace mw
