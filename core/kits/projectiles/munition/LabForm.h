#pragma once

#include "kits/projectiles/munition/Munition.h"

namespace mw::projectiles {

/// One value to enter in the game's SDK.
struct LabValue {
    enum class Where { Form, BakedAsset };

    QString key;
    Text label;
    Value value; ///< Null where it is left empty, or is not known.
    Text remark;
    Where where = Where::Form;

    /// What to paste: one text, or three for a vector, since Unity has a box for each.
    QStringList texts() const;
};

/// In the order of the Lab's form. `modelFile` is where the prepared model is, or empty before it is written.
std::vector<LabValue> labValuesOf(const Munition& munition, const QString& modelFile);
/// The same as a page of text, with the steps that only the SDK can take.
QStringList labSheetOf(const Munition& munition, const QString& modelFile);

/// Writes the prepared model and the sheet into `folder`, over earlier ones. Gives the model's absolute path.
/// Refuses a recipe that the Lab could not bake.
Result<QString> prepare(const Munition& munition, const QString& folder);

} // namespace mw::projectiles
