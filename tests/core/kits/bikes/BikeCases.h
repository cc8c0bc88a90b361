#pragma once

#include "kits/AllKits.h"
#include "support/Cases.h"
#include "support/Glb.h"
#include "support/Khronos.h"
#include "support/Suite.h"
#include "support/TestBike.h"

namespace mw::test {

/// One thing done to the faultless bike, and exactly what is found.
struct BikeCase {
    enum class Cure { None, Safe, Suggested };

    const char* name;
    const char* findings;
    Cure cure;
    void (*vary)(TestBike&);
};

/// Also that safe fixes cure just what they should, and that the suggested ones cure the rest.
inline void verifyBikeCase(const BikeCase& bikeCase, WrittenModels& written)
{
    TestBike bike;
    bikeCase.vary(bike);
    const TestMod mod;
    bike.writeTo(mod);
    const Findings found = mod.check().findings;
    QCOMPARE(listed(found), bikeCase.findings);
    for (const Finding& finding : found) {
        QVERIFY(!finding.hint.isEmpty());
        QVERIFY2(!finding.message.toString().contains('%'), qPrintable(finding.message.toString()));
        QVERIFY(finding.severity >= (*findRule(allKits(), finding.rule))->severity);
    }

    const auto before = mod.everything();
    mod.fix(FixKind::Safe);
    if (bikeCase.cure != BikeCase::Cure::Safe) {
        QVERIFY2(mod.everything() == before, "A safe fix changed a file");
        mod.fix(FixKind::Suggested);
    }
    if (bikeCase.cure == BikeCase::Cure::None) {
        QVERIFY2(mod.everything() == before, "A suggested fix changed a file");
        return;
    }
    QCOMPARE(mod.findings(), "");
    written.keep(mod);
}

} // namespace mw::test
