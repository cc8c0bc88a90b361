#pragma once

#include "support/TestMod.h"

namespace mw::test {

/// Collects the GLBs that a suite's edits wrote, for one run of the Khronos validator.
class WrittenModels {
public:
    /// Keeps a copy of each GLB in the mod, named after the running test.
    void keep(const TestMod& mod);

    /// Fails the running test if any has an error. Skips it unless MODWRIGHT_VALIDATOR_DIR names a folder in
    /// which `npm install gltf-validator` was run.
    void validate() const;

private:
    TestMod m_copies;
    int m_count = 0;
};

} // namespace mw::test
