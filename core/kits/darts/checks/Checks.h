#pragma once

#include "kits/darts/DartRules.h"
#include "kits/darts/parts/Loading.h"
#include "kits/darts/records/Catalog.h"

namespace mw::darts {

constexpr qint64 barrelBudget = 40'000; ///< In triangles.

/// What concerns a file as a whole, and its entries that are no records.
Findings checkFile(const RecordFile& file);
Findings checkMisplaced(const Mod& mod, const QString& path);
Findings checkPart(const Stock& stock, const PartRecord& part);
Findings checkItem(const Stock& stock, const ItemRecord& item);

/// One record while it is checked.
struct Inspection {
    const Stock& stock;
    const Record& record;
    Findings findings;

    /// At one of the record's fields. The reference lasts until the next report.
    Finding& report(const Rule& rule, const QString& key, const Text& message, const Text& hint = {},
                    const QString& below = {});
    /// Gives the latest finding a fix, if the edits could be made.
    void offer(FixKind kind, const Text& title, const Result<Edits>& edits);
    void offerToSet(FixKind kind, const QString& key, const Value& value);
};

// The steps of `checkPart`. Those that take a `Loaded` are given a node that has a body.

void checkId(Inspection& at);
/// False where units or scale are wrong, so that sizes mean nothing.
bool checkFields(Inspection& at, const PartRecord& part);
/// Gives the full node, whatever is wrong with it.
Loaded checkModel(Inspection& at, const PartRecord& part);
/// False where the part does not lie in its frame.
bool checkShape(Inspection& at, const PartRecord& part, const Loaded& full);
void checkLods(Inspection& at, const PartRecord& part, const Loaded& full, bool liesRight);
void checkFlight(Inspection& at, const PartRecord& part, const Loaded& full);
/// `full` may lack its body.
void checkMaterials(Inspection& at, const PartRecord& part, const Loaded& full);
void checkMatch(Inspection& at, const PartRecord& part);

/// The nodes that the record names and the model has, each once.
std::vector<int> nodesOf(const PartRecord& part, const gltf::Document& document);
/// The part that an item's `look.model` was meant to name: by a slip in its id, or by its file.
const PartRecord* partMeantBy(const Catalog& catalog, const ItemRecord& item);
/// Whether the model may be changed: it is the mod's own.
bool mayMend(const Stock& stock, const Loaded& loaded);

/// Adds a light node to the model, and names it in the record.
Result<Edits> addLightVersion(const Stock& stock, const PartRecord& part, qint64 triangles);
qint64 usualLightTriangles(const Body& full);

} // namespace mw::darts
