#include "files/FileRules.h"

#include "files/GitDamage.h"
#include "files/Path.h"

namespace mw {

Contents readOrReport(const Files& files, const QString& path, const Location& referrer, Findings& findings)
{
    const ReadResult bytes = files.read(path);
    const auto shown = [&](const QString& file) { return inQuotes(path::relativeTo(files.root(), file)); };
    if (bytes) {
        const auto damage = findGitDamage(path, shown(path), *bytes);
        if (!damage)
            return *bytes;
        findings.push_back(*damage);
        return std::nullopt;
    }

    switch (bytes.error().cause) {
    case ReadError::Cause::Missing:
        findings.add(rules::file::missing, referrer, Text::tr("%1 does not exist.").with(shown(path)),
                     Text::tr("Put the file there, or export again with everything embedded."));
        break;
    case ReadError::Cause::OutsideRoot:
        findings.add(
            rules::file::outsideRoot, referrer,
            Text::tr("%1 is a link to somewhere outside the mod, so it was not read.").with(shown(path)),
            Text::tr("Replace the link with a copy of the file."));
        break;
    case ReadError::Cause::TooLarge:
        findings.add(rules::file::tooLarge, referrer,
                     Text::tr("%1 has %2 MiB, past the limit of %3 MiB.")
                         .with(shown(path), files.stamp(path).size >> 20, maxFileBytes >> 20),
                     Text::tr("Split it or make it smaller."));
        break;
    case ReadError::Cause::Unreadable:
        findings.add(rules::file::unreadable, referrer,
                     Text::tr("%1 cannot be read: %2.").with(shown(path), bytes.error().detail),
                     Text::tr("Check its permissions, or get a fresh copy."));
        break;
    }
    return std::nullopt;
}

} // namespace mw
