#include "kits/darts/checks/Checks.h"

#include "base/Spelling.h"
#include "kits/darts/records/RecordEdits.h"
#include "json/JsonRules.h"
#include "json/Slips.h"

namespace mw::darts {
namespace {

/// The record's key that is a slip for `key`, which it lacks.
std::optional<QString> slipFor(const Record& record, const QString& key)
{
    static const QStringList known{"id",      "kind",       "name",  "model", "node",      "lods", "length",
                                   "stretch", "flightSeat", "units", "scale", "materials", "match"};
    const json::Node slip =
        record[key] ? json::Node() : json::misspelt(record.declarations.back().node, key, known);
    return slip ? std::optional(slip.key()) : std::nullopt;
}

/// Reports a field that is absent because its key is misspelt, and says whether it is.
bool reportSlip(Inspection& at, const Rule& rule, const QString& key)
{
    const auto slip = slipFor(at.record, key);
    if (!slip)
        return false;
    at.report(rule, *slip, Text::tr("%1 is no field, so the record has no %2.").with(inQuotes(*slip), key),
              Text::tr("Did you mean %1?").with(inQuotes(key)));
    const Place place = at.record.place(*slip);
    at.offer(slip->compare(key, Qt::CaseInsensitive) == 0 || rule.severity == Severity::Error
                 ? FixKind::Safe
                 : FixKind::Suggested,
             Text::tr("Rename it to %1").with(key), Edits{{place.file, RenameKey{place.pointer, key}}});
    return true;
}

QString spelled(json::Node node)
{
    constexpr qsizetype longest = 60;
    return node.value().toJson().left(longest);
}

bool reportQuoted(Inspection& at, const QString& key)
{
    return json::reportQuotedNumber(*at.record.sourceOf(key).file->document, at.record.place(key),
                                    at.findings);
}

/// For `"25mm"`.
void offerUnquoted(Inspection& at, const QString& key)
{
    if (const double number = at.record[key].string().value_or(QString()).remove("mm").toDouble();
        number > 0 && std::isfinite(number))
        at.offerToSet(FixKind::Safe, key, number);
}

void checkRequired(Inspection& at, const PartRecord& part)
{
    if (!part.kind && !reportSlip(at, rules::dart::kind, "kind")) {
        at.report(rules::dart::kind, "kind",
                  part["kind"] ? Text::tr("The kind %1 is unknown, so the game does not offer the part.")
                                     .with(spelled(part["kind"]))
                               : Text::tr("The part has no kind, so the game does not offer it."),
                  Text::tr("It must be point, barrel, stem or flight."));
        const QString written = part["kind"].string().value_or(QString());
        if (const auto meant = nearMatch(written, {"point", "barrel", "stem", "flight"}))
            at.offerToSet(FixKind::Safe, "kind", *meant);
        else if (written.compare("shaft", Qt::CaseInsensitive) == 0)
            at.offerToSet(FixKind::Suggested, "kind", "stem");
    }
    if (!part.length && !reportQuoted(at, "length") &&
        !reportSlip(at, rules::dart::lengthMissing, "length")) {
        at.report(
            rules::dart::lengthMissing, "length",
            part["length"]
                ? Text::tr("The length is %1, not a number above 0, so the game does not offer the part.")
                      .with(spelled(part["length"]))
                : Text::tr("The part has no length, so the game does not offer it."),
            Text::tr("Give it in millimetres, from joint to joint."));
        offerUnquoted(at, "length");
        if (const auto body = loadNode(at.stock.mod, part, part.node).body;
            body && body->bounds.max.z >= 1 && !at.findings.back().fix)
            at.offerToSet(FixKind::Suggested, "length", rounded(body->bounds.max.z, 1));
    }
    if (part.model.isEmpty() && !reportSlip(at, rules::dart::modelMissing, "model"))
        at.report(rules::dart::modelMissing, "model",
                  Text::tr("The part names no model, so the game does not offer it."),
                  Text::tr("Give the path of its GLB."));
}

/// Says whether the optional field is sound or absent.
bool checkType(Inspection& at, const QString& key, bool isSound, const Text& wanted)
{
    if (!at.record[key])
        return !reportSlip(at, rules::dart::field, key);
    const bool wantsNumber = key == "scale" || key == "flightSeat";
    if (!isSound && !(wantsNumber && reportQuoted(at, key))) {
        at.report(rules::dart::field, key,
                  Text::tr("%1 is %2. It must be %3.").with(key, spelled(at.record[key]), wanted));
        if (wantsNumber)
            offerUnquoted(at, key);
    }
    return isSound;
}

void offerUnits(Inspection& at, const PartRecord& part)
{
    static const QRegularExpression known("^(?:(m|c)m|(m|c)(?:illi|enti)met(?:er|re)s?|m|met(?:er|re)s?)$");
    const auto unit = known.match(part["units"].string().value_or(QString()).trimmed().toLower());
    if (!unit.hasMatch())
        return;
    if (const QString prefix = unit.captured(1) + unit.captured(2); prefix != "c")
        return at.offerToSet(FixKind::Safe, "units", prefix + 'm');
    at.findings.back().hint = Text::tr("For centimetres, use \"mm\" with a scale of 10.");
    auto edits = setField(at.stock, part, "units", "mm");
    if (const auto scaling = setField(at.stock, part, "scale", part.scale * 10); edits && scaling)
        at.offer(FixKind::Suggested, Text::tr("Use a scale instead"), *edits += *scaling);
}

void checkStretch(Inspection& at, const PartRecord& part)
{
    const json::Node written = part["stretch"];
    if (!written) {
        reportSlip(at, rules::dart::field, "stretch");
    } else if (part.kind == Kind::Flight) {
        at.report(rules::dart::stretch, "stretch",
                  Text::tr("A flight is never stretched, so its stretch does nothing."));
        at.offerToSet(FixKind::Safe, "stretch", {});
    } else if (!part.stretch) {
        at.report(
            rules::dart::stretch, "stretch",
            Text::tr("stretch is %1. It must be [from, to], with from below to.").with(spelled(written)),
            Text::tr("Modwright scales the whole part meanwhile."));
        if (written.size() == 2 && written.at(1).number() && written.at(0).number() > written.at(1).number())
            at.offerToSet(FixKind::Safe, "stretch",
                          Value::List{written.at(1).value(), written.at(0).value()});
    } else if (part.length >= 1 && (part.stretch->from < 0 || part.stretch->to > *part.length)) {
        at.report(
            rules::dart::stretch, "stretch",
            Text::tr("The span %1 reaches past the joints at 0 and %2 mm, so a fitted part misses them.")
                .with(spelled(written), *part.length));
        const Span within{std::max(part.stretch->from, 0.0), std::min(part.stretch->to, *part.length)};
        if (within.from < within.to)
            at.offerToSet(FixKind::Suggested, "stretch", Value::List{within.from, within.to});
    } else if (part.length >= 1 && part.stretch->to <= *part.length / 1000) {
        at.report(rules::dart::stretch, "stretch",
                  Text::tr("The span %1 looks like metres. It is in millimetres whatever the model's units.")
                      .with(spelled(written)));
        at.offerToSet(
            FixKind::Safe, "stretch",
            Value::List{rounded(part.stretch->from * 1000, 6), rounded(part.stretch->to * 1000, 6)});
    }
}

void checkSeat(Inspection& at, const PartRecord& part)
{
    if (!checkType(at, "flightSeat", part.flightSeat.has_value(), Text::tr("a number")) || !part.flightSeat ||
        !part.kind)
        return;
    if (part.kind != Kind::Stem) {
        at.report(rules::dart::seat, "flightSeat",
                  Text::tr("Only a stem has a flightSeat, and this is a %1.").with(idOf(*part.kind)));
        at.offerToSet(FixKind::Safe, "flightSeat", {});
    } else if (part.length >= 1 && (part.flightSeat < 0 || part.flightSeat > part.length)) {
        at.report(rules::dart::seat, "flightSeat",
                  Text::tr("flightSeat is %1 mm, which is outside the stem's %2 mm.")
                      .with(*part.flightSeat, *part.length));
    }
}

} // namespace

void checkId(Inspection& at)
{
    const Record& record = at.record;
    const Declaration& first = record.declarations.front();
    const bool namesTheBase =
        first.file->isFromBase || (!record.replaced.empty() && record.replaced.front().file->isFromBase);
    if (!namesTheBase && record.id.split('.', Qt::SkipEmptyParts).size() < 2)
        at.findings.add(rules::dart::id, first.locate("/id"),
                        Text::tr("The id %1 has no namespace, so another mod could replace it by chance.")
                            .with(inQuotes(record.id)),
                        Text::tr("Start it with your own name, as in \"acme.dartpart.barrel.meteor\"."));
    if (record.replaced.empty())
        return;
    const Declaration& earlier = record.replaced.back();
    if (!earlier.file->isFromBase && earlier.file->role == first.file->role)
        at.findings.add(rules::dart::idRepeated, first.locate("/id"),
                        Text::tr("This record replaces the one with the same id in %1.")
                            .with(earlier.where(at.stock.mod.files.root())),
                        Text::tr("Give one of them another id, or remove the earlier."));
}

bool checkFields(Inspection& at, const PartRecord& part)
{
    checkRequired(at, part);
    checkStretch(at, part);
    checkSeat(at, part);
    checkType(at, "name", part["name"].string().has_value(), Text::tr("text"));
    checkType(at, "node", part["node"].string().has_value(), Text::tr("a node's name"));
    checkType(at, "lods", part["lods"].isArray() && part["lods"].size() == part.lods.size(),
              Text::tr("a list of nodes' names"));
    checkType(at, "materials", part["materials"].isObject(),
              Text::tr("an object of material names and roles"));
    checkType(at, "match", part.match.has_value(), Text::tr("an object"));

    const json::Node head = part.declarations.front().file->document->root()["units"];
    const auto isUnit = [](json::Node node) { return node.equals("mm") || node.equals("m"); };
    const bool hasUnits = checkType(at, "units", isUnit(part["units"]), Text::tr("\"mm\" or \"m\""));
    if (!hasUnits && part["units"])
        offerUnits(at, part);
    const bool hasScale =
        checkType(at, "scale", part["scale"].number() == part.scale, Text::tr("a number above 0"));
    if (hasUnits && part["units"] && part.sourceOf("units").file->role == RecordFile::Role::Manifest &&
        part.isInMetres != head.equals("m"))
        at.report(
            rules::dart::field, "units",
            Text::tr(
                "In a manifest the guide gives units only for all parts, so the game may not read this one."),
            Text::tr("Use scale for one part."));
    // A wrong head, or any head over a mod's records, has a finding of the file's.
    const bool headHolds = !head || (part.isInManifest() ? isUnit(head) : part["units"] || head.equals("mm"));
    return hasUnits && hasScale && headHolds;
}

} // namespace mw::darts
