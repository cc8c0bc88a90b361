#pragma once

#include "base/Finding.h"

class QAbstractItemView;
class QMenu;
class QWidget;

namespace mw {

class Session;

/// Adds the entries that make, edit and remove a finding's waiver. Each edit is one undo step.
void addWaiverEntries(QMenu& menu, Session& session, const Finding& finding, QWidget* window);

/// Makes those entries the context menu of a list whose rows are `findings`, which must live as long as it.
void offerWaivers(QAbstractItemView& list, Session& session, const Findings& findings);

/// Opens the dialog for a new waiver.
void waive(Session& session, const Finding& finding, QWidget* window);

/// Opens the dialog of the waiver that decided about `finding`.
void editWaiverOf(Session& session, const Finding& finding, QWidget* window);

} // namespace mw
