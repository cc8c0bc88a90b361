#pragma once

#include "base/Finding.h"
#include "files/Files.h"

namespace mw::rules::file {

inline RuleSet all;

inline const Rule& nothingFound =
    all.add("file.nothing-found", Severity::Error, Text::tr("There is nothing to check"),
            Text::tr("The path holds no model, spec or other asset that Modwright knows. This is an error so "
                     "that a mistyped path cannot pass in CI."));
inline const Rule& missing =
    all.add("file.missing", Severity::Error, Text::tr("A file that is referred to does not exist"),
            Text::tr("Letter case counts, as it does on Linux and on web servers, so a name that only works "
                     "on Windows is reported with the file that was meant."),
            {.fix = FixKind::Safe});
inline const Rule& outsideRoot =
    all.add("file.outside-root", Severity::Error, Text::tr("A path or link leads outside the mod"),
            Text::tr("Players get only what is inside the mod. Modwright never reads past its root."),
            {.fix = FixKind::Safe});
inline const Rule& unreadable =
    all.add("file.unreadable", Severity::Error, Text::tr("A file cannot be read"),
            Text::tr("The system or the archive refused to give the file's bytes."));
inline const Rule& tooLarge =
    all.add("file.too-large", Severity::Error, Text::tr("A file is past the size limit"),
            Text::tr("Modwright reads files of up to 1 GiB."));
inline const Rule& lfsPointer =
    all.add("file.lfs-pointer", Severity::Error, Text::tr("A Git LFS pointer stands in for the file"),
            Text::tr("The checkout holds a few lines of text that name the real file, which was never "
                     "downloaded."));
inline const Rule& conflictMarkers = all.add(
    "file.conflict-markers", Severity::Error, Text::tr("A merge was left unfinished"),
    Text::tr("Git wrote both versions into the file, between lines of <<<<<<<, ======= and >>>>>>>."));
inline const Rule& lineEndings =
    all.add("file.line-endings", Severity::Error, Text::tr("A binary file had its line endings converted"),
            Text::tr("Git or an FTP program took it for text, and added or removed bytes all through it."),
            {.fix = FixKind::Safe});
inline const Rule& caseCollision =
    all.add("file.case-collision", Severity::Warning, Text::tr("Two names differ only by letter case"),
            Text::tr("Windows and macOS take them for one name, so players there get only one of the two."));
inline const Rule& windowsName =
    all.add("file.windows-name", Severity::Warning, Text::tr("Windows forbids a file's name"),
            Text::tr("There the file cannot be unpacked or checked out. Windows forbids some punctuation, a "
                     "dot or space at the end, and device names such as CON and AUX."));
inline const Rule& repeatedEntry =
    all.add("file.repeated-entry", Severity::Warning, Text::tr("An archive holds the same name twice"),
            Text::tr("Unpacking leaves the last one, which is the one that is checked. A game that reads the "
                     "archive in place may take the first."));
inline const Rule& newerFormat =
    all.add("file.newer-format", Severity::Error, Text::tr("A Modwright file is from a newer version"),
            Text::tr("Its settings could be misread, so they are refused."));
inline const Rule& baseUnconfirmed = all.add(
    "file.base-unconfirmed", Severity::Note, Text::tr("The base game that the mod names was not read"),
    Text::tr("A mod cannot make Modwright read outside its root. A base that lies there is used only "
             "once you name or confirm it."));
inline const Rule& waiverInvalid =
    all.add("file.waiver-invalid", Severity::Warning, Text::tr("A waiver cannot be understood"),
            Text::tr("An entry of rules, ignore or waivers in modwright.json has an unknown rule, severity "
                     "or key, and so has no effect."));
inline const Rule& waiverReason =
    all.add("file.waiver-reason", Severity::Warning, Text::tr("A waiver gives no reason"),
            Text::tr("It still counts, but nobody can tell whether it should. The short forms, which have no "
                     "room for a reason, get only a note."));
inline const Rule& waiverUnused =
    all.add("file.waiver-unused", Severity::Note, Text::tr("A waiver covers nothing"),
            Text::tr("The fault was mended, or its file was renamed."), {.fix = FixKind::Suggested});

} // namespace mw::rules::file

namespace mw {

/// Reads `path`, or adds the one finding that says why it cannot be read, at `referrer`.
Contents readOrReport(const Files& files, const QString& path, const Location& referrer, Findings& findings);

} // namespace mw
