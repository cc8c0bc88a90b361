#pragma once

#include "cli/CommandLine.h"

/// One file each.
namespace mw::cli {

void addOpen(const Command& program);
void addCheck(const Command& program);
void addInfo(const Command& program);
void addDiff(const Command& program);
void addRender(const Command& program);
void addSet(const Command& program);
void addDo(const Command& program);
void addFix(const Command& program);
void addBike(const Command& program);
void addDart(const Command& program);
void addEffect(const Command& program);
void addProjectile(const Command& program);
void addLibrary(const Command& program);
void addImport(const Command& program);
void addNew(const Command& program);
void addRules(const Command& program);
void addOverview(const Command& program);
void addMark(const Command& program);
void addReport(const Command& program);
void addExtract(const Command& program);
void addWaive(const Command& program);
void addPack(const Command& program);
void addComplete(const Command& program);
void addManPage(const Command& program);

/// With no path, on its welcome page.
Exit openWindow(const QString& path = {}, const QStringList& bases = {}, const QStringList& contracts = {});

} // namespace mw::cli
