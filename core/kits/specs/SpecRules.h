#pragma once

#include "base/Finding.h"

namespace mw::rules::spec {

inline RuleSet all;

inline const Rule& type =
    all.add("json.schema-type", Severity::Error, Text::tr("A value is not of the kind that its schema wants"),
            Text::tr("The file's $schema asks here for another type, or for one of a few values."),
            {.fix = FixKind::Safe});
inline const Rule& value =
    all.add("json.schema-value", Severity::Error, Text::tr("A value is outside what its schema allows"),
            Text::tr("It breaks a range, a length, a pattern or another condition of the file's $schema."));
inline const Rule& required =
    all.add("json.schema-required", Severity::Error, Text::tr("A key that the schema requires is missing"),
            Text::tr("Where another key looks like a slip for it, that one is reported instead."),
            {.fix = FixKind::Safe});
inline const Rule& key =
    all.add("json.schema-key", Severity::Error, Text::tr("The schema does not allow a key"),
            Text::tr("Usually it is misspelt, or in the wrong object."), {.fix = FixKind::Safe});
inline const Rule& invalid =
    all.add("json.schema-invalid", Severity::Error, Text::tr("A schema has a fault of its own"),
            Text::tr("A reference that leads nowhere, or round in a circle, is an error. A keyword with the "
                     "wrong kind of value is a warning, and is passed over."));
inline const Rule& notChecked = all.add(
    "json.schema-not-checked", Severity::Note, Text::tr("Part of a schema was not applied"),
    Text::tr("It lies at a network address or out of reach, or needs more than draft-07 has. Nothing is "
             "fetched, and no error depends on that part."),
    {.leavesUnchecked = true});

} // namespace mw::rules::spec
