#include "kits/darts/checks/Checks.h"

#include "base/Fixes.h"
#include "base/Spelling.h"
#include "files/Path.h"
#include "kits/darts/records/RecordEdits.h"
#include "json/JsonRules.h"

namespace mw::darts {
namespace {

void checkManifestHead(const RecordFile& file, Findings& findings)
{
    const json::Node root = file.document->root();
    const auto at = [&](const char* pointer) { return file.document->locate({file.path, pointer}); };
    if (root["format"] && root["format"].number() != 1)
        findings.add(rules::dart::field, at("/format"),
                     Text::tr("The manifest has format %1, and the guide describes only format 1.")
                         .with(root["format"].value().toJson()));
    if (root["units"] && !root["units"].equals("mm") && !root["units"].equals("m"))
        findings.add(
            rules::dart::field, at("/units"),
            Text::tr("units is %1. It must be \"mm\" or \"m\".").with(root["units"].value().toJson()));
}

void reportStrayPatch(Inspection& at)
{
    const Catalog& catalog = *at.stock.catalog;
    const QString id = inQuotes(at.record.id);
    Finding& finding =
        catalog.hasCorePack()
            ? at.report(rules::dart::record, "id",
                        Text::tr("%1 has neither kind nor model, and there is no such part for it to patch.")
                            .with(id))
            : at.report(rules::dart::notChecked, "id",
                        Text::tr("%1 patches a part that is not in the mod, so it was not checked.").with(id),
                        Text::tr("Give the game as the base."));
    finding.wantsBase = !catalog.hasCorePack();
    QStringList others = catalog.partIds();
    others.removeAll(at.record.id);
    if (const auto meant = nearMatch(at.record.id, others))
        finding.hint = Text::tr("Did you mean %1?").with(inQuotes(*meant));
}

/// Reports a first mesh that is not the part while another is named as if it were, and says whether it is so.
bool reportFirstMesh(Inspection& at, const PartRecord& part, const Loaded& full)
{
    if (!part.node.isEmpty() || part["node"] || !part.length)
        return false;
    const gltf::Document& document = full.model->document();
    const auto taken = kindNamedIn(document.nodes()[*full.node].name);
    const QString meant = document.nodes()[likelyNode(*full.model, part.kind).value_or(*full.node)].name;
    if (taken == part.kind || kindNamedIn(meant) != part.kind)
        return false;
    if (Inspection trial{at.stock, part}; !taken && checkShape(trial, part, full))
        return false;
    at.report(rules::dart::firstMesh, "model",
              Text::tr("The record names no node, so the game takes the first mesh, %1, and not %2.")
                  .with(document.describeNode(*full.node), inQuotes(meant)),
              Text::tr("Name the node, or export only the part."));
    at.offerToSet(FixKind::Suggested, "node", meant);
    return true;
}

} // namespace

Finding& Inspection::report(const Rule& rule, const QString& key, const Text& message, const Text& hint,
                            const QString& below)
{
    // One file holds many records, so its name does not say which is meant.
    constexpr qsizetype longestTitle = 40;
    return findings.add(rule, record.locate(key, below),
                        Text::tr("%1: %2").with(record.title().simplified().left(longestTitle), message),
                        hint);
}

void Inspection::offer(FixKind kind, const Text& title, const Result<Edits>& edits)
{
    if (auto fix = fixIfPossible(kind, title, edits))
        findings.back().fix = std::move(fix);
}

void Inspection::offerToSet(FixKind kind, const QString& key, const Value& value)
{
    offer(kind,
          value.isNull() ? Text::tr("Remove %1").with(key)
                         : Text::tr("Set %1 to %2").with(key, value.toJson()),
          setField(stock, record, key, value));
}

Findings checkFile(const RecordFile& file)
{
    if (!file.unreadable.empty())
        return file.unreadable;
    Findings findings = json::check(*file.document, file.path);
    json::noteEncoding(*file.document, file.path, findings);
    const json::Node root = file.document->root();
    if (!root || file.role == RecordFile::Role::Equipment)
        return findings;

    const Location top = file.document->locate({file.path});
    const bool isManifest = file.role == RecordFile::Role::Manifest;
    if (isManifest ? !root["parts"].isArray() : !file.holder().isArray() && !root["id"] && !root["kind"]) {
        findings.add(rules::dart::record, top,
                     isManifest
                         ? Text::tr("The manifest has no array \"parts\", so the game finds no part in it.")
                         : Text::tr("The file is not an array of records, so the game finds no part in it."));
        return findings;
    }
    if (isManifest)
        checkManifestHead(file, findings);
    else if (root.isObject() && file.holder().isArray())
        findings
            .add(rules::dart::record, top,
                 Text::tr(
                     "The records are wrapped in an object, and the guide shows a mod's as a bare array."),
                 Text::tr("Keep only the array, and put units on each record."))
            .severity = Severity::Warning;

    for (const auto& [node, pointer] : file.entries()) {
        if (node["id"].string().value_or(QString()).isEmpty())
            findings.add(rules::dart::record, file.document->locate({file.path, pointer}),
                         node.isObject() ? Text::tr("This record has no id, so the game cannot keep it.")
                                         : Text::tr("This entry is not an object, so it is no record."),
                         Text::tr("Give each record an id such as \"acme.dartpart.barrel.meteor\"."));
    }
    return findings;
}

Findings checkMisplaced(const Mod& mod, const QString& path)
{
    const bool isOnlyCase = isPartsFile(path::relativeTo(mod.files.root(), path).toLower());
    Findings findings;
    findings.add(
        rules::dart::misplaced, {{path}},
        isOnlyCase
            ? Text::tr(
                  "The guide spells %1 in lower case, so the game may not read this file. Modwright did not.")
                  .with(QString(partsStem))
            : Text::tr("The game looks for a mod's parts in %1.json and under %1/, so this file is not read.")
                  .with(QString(partsStem)),
        Text::tr("Rename it or move it, and it will be checked."));
    return findings;
}

Findings checkPart(const Stock& stock, const PartRecord& part)
{
    Inspection at{stock, part};
    if (!part["kind"] && !part["model"]) {
        if (!stock.catalog->hasUnreadFile())
            reportStrayPatch(at);
        return at.findings;
    }

    checkId(at);
    const bool sizesHold = checkFields(at, part);
    const Loaded full = checkModel(at, part);
    if (full.body && part.kind && full.fault != Fault::Damaged && full.fault != Fault::NotTriangles &&
        !reportFirstMesh(at, part, full)) {
        const bool liesRight = sizesHold && part.length && checkShape(at, part, full);
        checkLods(at, part, full, liesRight);
        if (liesRight && part.kind == Kind::Flight)
            checkFlight(at, part, full);
    }
    checkMaterials(at, part, full);
    checkMatch(at, part);
    return at.findings;
}

std::vector<int> nodesOf(const PartRecord& part, const gltf::Document& document)
{
    std::vector<int> nodes;
    for (const QString& name : QStringList{part.node} + part.lods) {
        if (const auto node = findMeshNode(document, name); node && std::ranges::count(nodes, *node) == 0)
            nodes.push_back(*node);
    }
    return nodes;
}

bool mayMend(const Stock& stock, const Loaded& loaded)
{
    return loaded.model && !stock.mod.files.isFromBase(loaded.model->document().path());
}

} // namespace mw::darts
