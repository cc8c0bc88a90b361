#pragma once

#include "review/Listing.h"

/// A file of findings that are accepted for now, so that a check fails only on new ones.
namespace mw::ci {

/// What makes a finding the same one again: everything but line numbers, columns and places in lists.
/// Messages are compared and stored in English.
QStringList identityOf(const Listed& listed);

/// Moves the findings that `baseline` accepts into `listing.baselined`; each entry accepts one. Gives the
/// number of entries that are left over. A refusal calls the file `name`.
Result<qsizetype> applyBaseline(const QString& name, const QByteArray& baseline, Listing& listing);

/// Writes a baseline of the listing's findings, accepted or not. Other keys of a baseline that is there
/// survive, and any other file is refused.
Result<> writeBaseline(const QString& file, const Listing& listing);

} // namespace mw::ci
