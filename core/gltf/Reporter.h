#pragma once

#include "json/Document.h"

namespace mw::gltf {

class Document;

/// Collects the findings on one glTF file.
class Reporter {
public:
    Reporter(const Document& document, Findings& findings) : m_document(document), m_findings(findings) {}

    /// `khronos` is the validator's code for the same fault, or null. The hint defaults to exporting again.
    Finding& add(const Rule& rule, const char* khronos, json::Node at, Text message, Text hint = {});

    Findings& findings() { return m_findings; }
    std::size_t count() const { return m_count; }

private:
    const Document& m_document;
    Findings& m_findings;
    std::size_t m_count = 0;
};

} // namespace mw::gltf
