#pragma once

#include "json/Document.h"

namespace mw::rules::json {

inline RuleSet all;

inline const Rule& syntax =
    all.add("json.syntax", Severity::Error, Text::tr("The file is not JSON"),
            Text::tr("Reading stopped at this place, so nothing else in the file was checked."));
inline const Rule& limit =
    all.add("json.limit", Severity::Error, Text::tr("The JSON is past a limit"),
            Text::tr("Modwright reads up to 256 levels of nesting and 20 million values."));
inline const Rule& comment =
    all.add("json.comment", Severity::Error, Text::tr("JSON has no comments"),
            Text::tr("Editors show them, but games and build scripts refuse the whole file."),
            {.fix = FixKind::Suggested});
inline const Rule& trailingComma =
    all.add("json.trailing-comma", Severity::Error, Text::tr("A comma follows the last item"),
            Text::tr("JavaScript allows it; JSON does not."), {.fix = FixKind::Safe});
inline const Rule& missingComma =
    all.add("json.missing-comma", Severity::Error, Text::tr("A comma is missing between two members"),
            Text::tr("Usually a line was added after what had been the last one."), {.fix = FixKind::Safe});
inline const Rule& decimalComma = all.add(
    "json.decimal-comma", Severity::Error, Text::tr("A number has a comma in it"),
    Text::tr("JSON writes fractions with a point, and thousands with no separator."), {.fix = FixKind::Safe});
inline const Rule& quotes =
    all.add("json.quotes", Severity::Error, Text::tr("Text is in curly or single quotes"),
            Text::tr("Word processors and chat programs curl quotes. JSON takes only straight double ones."),
            {.fix = FixKind::Safe});
inline const Rule& space = all.add(
    "json.space", Severity::Error, Text::tr("A space is not an ordinary one"),
    Text::tr("Text copied from a web page brings no-break and zero-width spaces, which JSON refuses."),
    {.fix = FixKind::Safe});
inline const Rule& quotedNumber =
    all.add("json.quoted-number", Severity::Error, Text::tr("A number is in quotes"),
            Text::tr("That makes it text, where a number is wanted."), {.fix = FixKind::Safe});
inline const Rule& byteOrderMark = all.add(
    "json.byte-order-mark", Severity::Note, Text::tr("The file starts with a byte order mark"),
    Text::tr("Modwright reads it like any other and keeps the mark, but a game or its build may not."),
    {.fix = FixKind::Suggested});
inline const Rule& repeatedKey =
    all.add("json.repeated-key", Severity::Warning, Text::tr("An object has the same key twice"),
            Text::tr("The last one wins, so changing an earlier one has no effect."), {.fix = FixKind::Safe});
inline const Rule& encoding =
    all.add("json.encoding", Severity::Warning, Text::tr("Text is not UTF-8"),
            Text::tr("The file was saved in an old code page, so its accented letters will be garbled."));

} // namespace mw::rules::json

namespace mw::json {

/// One finding for each fault that the parser met.
Findings check(const Document& document, const QString& file);

/// For a file that a game or its build reads: notes a byte order mark, and so UTF-16.
void noteEncoding(const Document& document, const QString& file, Findings& findings);

/// For a value that should be a number. Where it is one in quotes, reports that and returns true.
bool reportQuotedNumber(const Document& document, const Place& place, Findings& findings);

} // namespace mw::json
