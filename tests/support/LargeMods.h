#pragma once

#include "support/TestMod.h"

/// Single mods of many assets, in which every tenth has a fault.
namespace mw::test {

/// `bike:kite0` and so on, each with a spec and a model.
void writeManyBikes(const TestMod& mod, int count);

/// `datablock:Mote0` and its emitter `datablock:Motes0`, and so on, twenty to a script.
void writeManyDatablocks(const TestMod& mod, int count);

/// `dart-part:t.barrel0` and so on, each with a record file and a model.
void writeManyDartParts(const TestMod& mod, int count);

} // namespace mw::test
