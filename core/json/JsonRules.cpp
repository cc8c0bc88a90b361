#include "json/JsonRules.h"

namespace mw::json {
namespace {

Fix replacingFault(FixKind kind, Text title, const QString& file, const Fault& fault, const QByteArray& text)
{
    return {kind, std::move(title), {{file, ReplaceText{fault.offset, fault.length, text}}}};
}

/// `1,200` is 1.2 to some people and 1200 to others.
bool mayGroupThousands(const Document& document, const Fault& comma)
{
    const std::string_view number = document.nodeAt(comma.offset).source();
    return number.size() - number.find(',') == 4 && !number.starts_with("0,") && !number.starts_with("-0,");
}

Finding describe(const Document& document, const QString& file, const Fault& fault)
{
    namespace rule = rules::json;
    const Location at{{file, document.nodeAt(fault.offset).pointer()}, document.positionOf(fault.offset)};
    const auto withFix = [&](Finding finding, FixKind kind, const Text& title, const QByteArray& text) {
        finding.fix = replacingFault(kind, title, file, fault, text);
        return finding;
    };

    switch (fault.kind) {
    case Fault::Kind::Limit:
        return {rule::limit, at, Text::tr("The file is past a limit: %1.").with(fault.detail),
                Text::tr("Flatten it or split it.")};
    case Fault::Kind::Comment:
        return withFix({rule::comment, at, Text::tr("JSON has no comments, so the game refuses this file."),
                        Text::tr("Remove the comment, or keep its words under a key such as \"notes\".")},
                       FixKind::Suggested, Text::tr("Remove the comment"), {});
    case Fault::Kind::TrailingComma:
        return withFix({rule::trailingComma, at,
                        Text::tr("A comma follows the last item, so the game refuses this file."),
                        Text::tr("Remove the comma.")},
                       FixKind::Safe, Text::tr("Remove the comma"), {});
    case Fault::Kind::MissingComma:
        return withFix({rule::missingComma, at,
                        Text::tr("A comma is missing after this value, so the game refuses this file."),
                        Text::tr("Add the comma.")},
                       FixKind::Safe, Text::tr("Add the comma"), ",");
    case Fault::Kind::DecimalComma:
        return withFix({rule::decimalComma, at,
                        Text::tr("This number has a comma in it, so the game refuses this file."),
                        Text::tr("Write fractions with a point, and thousands with no separator.")},
                       mayGroupThousands(document, fault) ? FixKind::Suggested : FixKind::Safe,
                       Text::tr("Use a point"), ".");
    case Fault::Kind::RepeatedKey:
        return {rule::repeatedKey, at,
                Text::tr("The key %1 is repeated, and only its last value counts.").with(fault.detail),
                Text::tr("Remove the one that you do not want.")};
    case Fault::Kind::NotUtf8:
        return {rule::encoding, at,
                Text::tr("This text is not UTF-8, so its accented letters will be garbled."),
                Text::tr("Save the file as UTF-8.")};
    case Fault::Kind::Syntax:
        break;
    }
    if (document.text().trimmed().isEmpty())
        return {rule::syntax, at, Text::tr("The file is empty."), Text::tr("Restore it, or delete it.")};
    return {rule::syntax, at, Text::tr("This is not valid JSON: %1.").with(fault.detail),
            Text::tr("Correct it here. The rest of the file is checked once it can be read.")};
}

} // namespace

Findings check(const Document& document, const QString& file)
{
    Findings findings;
    bool encodingReported = false;
    for (const Fault& fault : document.faults()) {
        if (fault.kind != Fault::Kind::NotUtf8 || !std::exchange(encodingReported, true))
            findings.push_back(describe(document, file, fault));
    }
    return findings;
}

} // namespace mw::json
