#pragma once

#include "files/Layer.h"

#include <QStringList>

#include <atomic>
#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace mw {

class Files;
struct SharedFootprint;

/// A Bloom filter of paths.
using PathSieve = std::bitset<256>;

/// What some piece of work read, listed, or looked for in vain. Its result holds while these are unchanged.
struct Footprint {
    std::map<QString, Stamp> files;
    std::map<QString, QStringList> listings;
    /// What was read for it in the making of something large, which many others use too.
    std::vector<std::shared_ptr<const SharedFootprint>> borrowed;
    /// Those of `files` that may change as long as these tests pass.
    std::multimap<QString, std::function<bool(const Files&)>> glimpses;
    PathSieve sieve; ///< Of its files, borrowed or not.

    void add(const QString& file, const Stamp& stamp);
    void addGlimpse(const QString& file, const Stamp& stamp, std::function<bool(const Files&)> isSame);
    void add(const std::shared_ptr<const SharedFootprint>& other);

    /// Whether `holds` is true of any of its files, borrowed or not.
    bool hasFile(const std::function<bool(const QString&)>& holds) const;
};

/// Remembers how its last comparison came out, so that hundreds of borrowers pay for one.
struct SharedFootprint : Footprint {
    mutable std::atomic<qint64> verdict = 0; ///< The snapshot's serial number, negated if it differed.
};

/// The files whose contents differ between two snapshots.
class EditedFiles {
public:
    void add(const QString& path);
    const QStringList& paths() const { return m_paths; }
    /// Takes a few nanoseconds. False is certain.
    bool mayTouch(const Footprint& footprint) const;

private:
    QStringList m_paths;
    std::vector<PathSieve> m_sieves;
};

} // namespace mw
