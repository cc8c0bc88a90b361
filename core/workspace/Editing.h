#pragma once

#include "workspace/Workspace.h"

/// What the forms, the gizmos, the fixes and the command line ask for, as changes. Nothing here saves.
namespace mw {

/// The field with this key. A refusal names the one that was probably meant.
Result<FieldValue> findField(const std::vector<FieldGroup>& groups, const QString& key);

/// All of the assignments, in order, or none. `at` adds the fields of one row of the outline.
Result<Change> assign(const Workspace& workspace, const Files& files, const AssetRef& asset,
                      const Assignments& assignments, const Place& at = {});

/// The asset's own actions and those of the kits that can start from it. They last as long as `content`.
std::vector<Action> actionsOf(const Workspace& workspace, const Files& files, const AssetRef& asset,
                              const Asset& content, const std::vector<Place>& selection);

/// Fills in the proposed values, checks every argument, and runs the action.
Result<Outcome> perform(const Action& action, Arguments arguments);
/// The same with arguments as a person typed them.
Result<Outcome> performTyped(const Action& action, const QMap<QString, QString>& typed);

/// `finding` must be one of `report`'s, and have a fix.
Result<Change> fixOne(const Workspace& workspace, const Report& report, const Finding& finding);

struct Repair {
    Change change;
    Findings fixed;
    Report after;
};

/// Applies one fix, checks again, and goes on until no finding that `wanted` accepts has one left.
Repair fixAll(const Workspace& workspace, Report report, const std::function<bool(const Finding&)>& wanted);

} // namespace mw
