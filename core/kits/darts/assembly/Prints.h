#pragma once

#include "kits/darts/assembly/Build.h"

namespace mw::darts {

/// A picture for the guide's uv square: the spine is its left edge, and the flight's front its top.
Image drawPattern(Pattern pattern, Rgb color, Rgb accent);

/// An image in the mod, or a sentence on why it cannot be used.
Result<std::shared_ptr<const Image>> printImage(const Mod& mod, const QString& relativePath);

/// The build's image if it has a usable one, and else its pattern.
std::shared_ptr<const Image> printOf(const Mod& mod, const Build& build);

} // namespace mw::darts
