#include "gltf/Reporter.h"

#include "gltf/Document.h"
#include "gltf/GltfRules.h"

namespace mw::gltf {

Finding& Reporter::add(const Rule& rule, const char* khronos, json::Node at, Text message, Text hint)
{
    constexpr std::size_t mostListed = 500;
    if (++m_count == mostListed + 1)
        m_findings.add(
            rules::gltf::limit, {{m_document.path()}},
            Text::tr("The file has more than %1 faults; the rest are not listed.").with(mostListed));
    if (m_count > mostListed)
        return m_findings.back();

    if (hint.isEmpty())
        hint = Text::tr(
            "Export the model again. If the fault stays, the exporter or a tool after it is to blame.");
    Finding& finding =
        m_findings.add(rule, m_document.locate(at.pointer()), std::move(message), std::move(hint));
    finding.khronos = QString::fromLatin1(khronos);
    return finding;
}

} // namespace mw::gltf
