#pragma once

#include "contract/Contract.h"

namespace mw::rig {
class RigEditor;
}

namespace mw::contract {

/// One model while it is held to one contract.
struct Hearing {
    const Contract& contract;
    const rig::Rig& rig;
    const Survey& survey;
    const Files& files;
    Findings findings;

    /// With the clause's severity, and its hint in place of `remedy`. The reference lasts until the next
    /// report.
    Finding& report(const Rule& rule, const Terms& terms, const QString& pointer, const Text& message,
                    const Text& remedy);
    /// Gives the latest finding a fix, if the edits could be made.
    void offer(FixKind kind, const Text& title, const Result<Edits>& edits);
    /// An editor copies every node, so only the first findings get a fix. The rest do once those are gone.
    bool mayOfferEdits() const { return findings.size() <= 100; }
    void offerEdit(FixKind kind, const Text& title, const std::function<Result<>(rig::RigEditor&)>& edit);
    /// For the middle of a sentence.
    Text name() const { return Text::tr("the contract %1").with(inQuotes(contract.name)); }
};

void checkNodes(Hearing& at);

/// Every breach. Nothing for a file that is too damaged to have nodes.
Findings checkAgainst(const Contracts& contracts, const rig::Rig& rig, const Survey& survey,
                      const Files& files);

/// The `model.*` notes, but for those on which a contract has its own say.
Findings notesOn(const rig::Rig& rig, const Survey& survey, const Contracts& contracts);

} // namespace mw::contract
