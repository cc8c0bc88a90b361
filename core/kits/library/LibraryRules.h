#pragma once

#include "base/Finding.h"

namespace mw::rules::library {

inline RuleSet all;

inline const Rule& receiptMissing = all.add(
    "library.receipt-missing", Severity::Warning, Text::tr("A pack has no receipt"),
    Text::tr(
        "Without a PROVENANCE.json its models have no size and no licence, so the catalog leaves them out."));
inline const Rule& receiptShape = all.add(
    "library.receipt-shape", Severity::Warning, Text::tr("A receipt is laid out in another way"),
    Text::tr("Modwright reads a list called \"items\", in which each entry has an \"id\" and a \"file\". Any "
             "other receipt may be right for its own tools, so it is left as it is and adds no rows."));
inline const Rule& receiptField =
    all.add("library.receipt-field", Severity::Warning, Text::tr("A value in a receipt cannot be used"),
            Text::tr("It has the wrong type, or its key is misspelt, so it is read as absent."),
            {.fix = FixKind::Safe});
inline const Rule& hashMismatch = all.add(
    "library.hash-mismatch", Severity::Error, Text::tr("A file is not the one that its receipt describes"),
    Text::tr("Its SHA-256 differs from the recorded one, so its licence and size may not hold either. No fix "
             "changes a hash: restore the file, or accept the new one for that item alone."));
inline const Rule& hashMissing = all.add(
    "library.hash-missing", Severity::Warning, Text::tr("An item has no hash"),
    Text::tr("Nothing shows that its file is the one that was licensed."), {.fix = FixKind::Suggested});
inline const Rule& linkedUnhashed = all.add(
    "library.external-unhashed", Severity::Warning, Text::tr("No hash covers a model's texture or buffer"),
    Text::tr(
        "A model's hash covers its own file only. Files that it links to are listed under \"fileHashes\"."),
    {.fix = FixKind::Suggested});
inline const Rule& sizeAmbiguous =
    all.add("library.size-ambiguous", Severity::Error, Text::tr("An item has two sizes"),
            Text::tr("One uniform scale turns a model into metres, so it takes exactly one of heightMetres, "
                     "lengthMetres, typicalHeightMetres and typicalLengthMetres."));
inline const Rule& sizeMissing = all.add(
    "library.size-missing", Severity::Error, Text::tr("An item has no usable size"),
    Text::tr("It needs a size of its own, or its pack needs sharedMetresPerUnit. The catalog leaves it out "
             "rather than give drawing units."),
    {.fix = FixKind::Safe});
inline const Rule& sizeNoteMissing = all.add(
    "library.size-note-missing", Severity::Warning, Text::tr("A typical size does not say where it is from"),
    Text::tr("A typical size is an estimate, and its typicalNote lets others judge it."));
inline const Rule& sizeImplausible = all.add(
    "library.size-implausible", Severity::Warning, Text::tr("A size is far from what its kind has"),
    Text::tr("Usually centimetres were typed as metres, or the item needs a kind of its own. The limits are "
             "Modwright's, and are wide."));
inline const Rule& kindUnknown = all.add(
    "library.kind-unknown", Severity::Warning, Text::tr("A kind is absent or unknown"),
    Text::tr(
        "The kinds are character, animal, building, furniture, street, vehicle, food and item. A pack names "
        "one, and an item may name its own."),
    {.fix = FixKind::Safe});
inline const Rule& fileUnlisted = all.add(
    "library.file-unlisted", Severity::Warning, Text::tr("A model has no entry in its pack's receipt"),
    Text::tr("It ships with no record of its source, and the catalog leaves it out."),
    {.fix = FixKind::Suggested});
inline const Rule& licenceMissing = all.add(
    "library.licence-missing", Severity::Warning, Text::tr("A pack does not state its licence"),
    Text::tr(
        "The receipt names it under \"license\", and License.txt or any *-License.txt holds the notice."),
    {.fix = FixKind::Safe});
inline const Rule& creditsMissing =
    all.add("library.credits-missing", Severity::Warning, Text::tr("A pack does not credit its creator"),
            Text::tr("The receipt names them under \"creator\", and CREDITS.txt holds the attribution."),
            {.fix = FixKind::Safe});
inline const Rule& compressionUndeclared = all.add(
    "library.compression-undeclared", Severity::Warning,
    Text::tr("A receipt does not say that a model is compressed"),
    Text::tr(
        "Compression changes the creator's file, and a loader without the decoder refuses it. The basis of "
        "its fileLicences entry should say so, unless the receipt names its compressor."),
    {.fix = FixKind::Safe});
inline const Rule& idRepeated =
    all.add("library.id-repeated", Severity::Error, Text::tr("Two items of a pack have the same id"),
            Text::tr("Only the first is in the catalog."));
inline const Rule& reuseDangling = all.add(
    "library.reuse-dangling", Severity::Warning, Text::tr("A pack reuses an item that does not exist"),
    Text::tr("Each entry of \"reused\" is the id of an item that another pack owns, as in food-a/apple."),
    {.fix = FixKind::Suggested});
inline const Rule& fileDuplicate =
    all.add("library.file-duplicate", Severity::Warning, Text::tr("Two packs hold the same file"),
            Text::tr("A library keeps one copy of each model. One pack owns it, and the others list it under "
                     "\"reused\"."));
inline const Rule& generatedStale = all.add(
    "library.generated-stale", Severity::Warning, Text::tr("Generated files are out of date"),
    Text::tr(
        "catalog.js and the URL modules no longer agree with the receipts and models. This is checked once "
        "any of them has been generated."),
    {.fix = FixKind::Safe});

} // namespace mw::rules::library
