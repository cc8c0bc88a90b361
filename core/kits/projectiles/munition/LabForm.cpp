#include "kits/projectiles/munition/LabForm.h"

#include "base/Columns.h"
#include "base/Language.h"
#include "files/FolderLayer.h"
#include "files/Path.h"
#include "files/Save.h"
#include "kits/projectiles/munition/Checks.h"

namespace mw::projectiles {
namespace {

LabValue donorValue(const Munition& munition, const QString& key, const Text& label)
{
    const Donors& donors = munition.armoury.donors();
    const QString reference = munition.recipe.text(key);
    const auto guid = donors.guidOf(reference);
    if (guid) {
        const QString name = munition.armoury.nameOf(*guid);
        return {key, label, guid->ints(), name.isEmpty() ? Text() : Text::verbatim(name)};
    }
    return {key,
            label,
            {},
            reference.isEmpty() ? Text::tr("leave it empty")
                                : Text::tr("%1: copy its GUID from the Asset Picker").with(reference)};
}

QString preparedModelName(const Recipe& recipe)
{
    return recipe.resourceName() + "_prepared.glb";
}

} // namespace

QStringList LabValue::texts() const
{
    QStringList texts;
    for (const Value& part : value.list() != nullptr ? *value.list() : Value::List{value})
        texts += part.toDisplay();
    return texts;
}

std::vector<LabValue> labValuesOf(const Munition& munition, const QString& modelFile)
{
    const Recipe& recipe = munition.recipe;
    const auto plain = [&](const QString& key, const Text& label, const Text& remark = {}) {
        return LabValue{key, label, recipe.value(key), remark};
    };
    // The labels are those of the SDK's form, which is English.
    std::vector<LabValue> values{
        donorValue(munition, "trailDonor", Text::verbatim("Donor GUID")),
        donorValue(munition, "impactDonor", Text::verbatim("Impact donor GUID")),
        {"model", Text::verbatim("Model file"), modelFile.isEmpty() ? Value() : Value(modelFile),
         modelFile.isEmpty() ? Text::tr("write the prepared model first") : Text()},
        {"name", Text::verbatim("Resource name"), recipe.resourceName()},
        plain("size", Text::verbatim("Size")),
        plain("rotationOffset", Text::verbatim("Rotation offset")),
        plain("importAngles", Text::verbatim("Import angles")),
        plain("positionOffset", Text::verbatim("Position offset")),
        {"targetTriangles", Text::verbatim("Target triangles"), 0, Text::tr("already reduced")},
        {"importSize", Text::verbatim("Drawer importSize"), 100},
        plain("speed", Text::verbatim("Speed"),
              recipe.number("speed") == 0 ? Text::tr("the donor's") : Text())};
    for (const char* key : {"missProbability", "missSpread"}) {
        if (!recipe.value(key).isNull())
            values.push_back({key, Text::verbatim(key), recipe.value(key), {}, LabValue::Where::BakedAsset});
    }
    return values;
}

QStringList labSheetOf(const Munition& munition, const QString& modelFile)
{
    const QString baked = "Projectile_" + munition.recipe.resourceName() + ".asset";
    QStringList lines{
        Text::tr("In the SDK, open Tools > HAF > Projectile Lab, enter these, and bake:").toString()};
    LabValue::Where where = LabValue::Where::Form;
    for (const LabValue& row : labValuesOf(munition, modelFile)) {
        if (std::exchange(where, row.where) != row.where)
            lines +=
                Text::tr("The form lacks these, so after each bake set them on %1:").with(baked).toString();
        QString line = "  " + padded(row.label.toString() + ' ', 19) + row.texts().join(", ");
        if (!row.remark.isEmpty())
            line += (row.value.isNull() ? "(" : "  (") + row.remark.toString() + ')';
        lines += line;
    }
    lines += Text::tr("Then wire the pawns, which takes the GUID from %1.meta, and rebuild the mod.")
                 .with(baked)
                 .toString();
    return lines;
}

Result<QString> prepare(const Munition& munition, const QString& folder)
{
    const Findings findings = checkMunition(munition);
    const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
    if (error != findings.end() || !munition.bake)
        return failure(Text::tr("Nothing was prepared. %1")
                           .with(error != findings.end() ? error->message : munition.prepared->whyMissing));
    const Recipe& recipe = munition.recipe;
    const QString name = preparedModelName(recipe);
    if (path::nameOf(recipe.text("model")).compare(name, Qt::CaseInsensitive) == 0)
        return failure(Text::tr("The recipe's model is called %1, as the result would be. Rename it.")
                           .with(inQuotes(name)));

    const QString modelFile = QDir::toNativeSeparators(QDir::cleanPath(QDir(folder).absoluteFilePath(name)));
    const QString sheet = recipe.resourceName() + "_lab.txt";
    const Files present = QFileInfo(folder).isDir() ? Files(std::make_shared<FolderLayer>(folder)) : Files();
    Change change(name, present.contents(name), munition.prepared->glb(recipe.resourceName()));
    const language::English inFile;
    change.append(
        {sheet, present.contents(sheet), labSheetOf(munition, modelFile).join('\n').toUtf8() + '\n'});
    return save(folder, change).map([&] { return modelFile; });
}

} // namespace mw::projectiles
