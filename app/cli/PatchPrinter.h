#pragma once

#include <QByteArray>

namespace mw::cli {

/// To stdout, byte for byte, but for lines that could steer a terminal: those are spelled out.
void printPatch(const QByteArray& patch);

} // namespace mw::cli
