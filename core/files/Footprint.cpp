#include "files/Footprint.h"

#include <QHash>

#include <algorithm>

namespace mw {
namespace {

PathSieve sieveOf(const QString& path)
{
    PathSieve sieve;
    const std::size_t hash = qHash(path);
    return sieve.set(hash % sieve.size()).set(hash / sieve.size() % sieve.size());
}

} // namespace

void Footprint::add(const QString& file, const Stamp& stamp)
{
    if (files.try_emplace(file, stamp).second)
        sieve |= sieveOf(file);
    else
        glimpses.erase(file);
}

void Footprint::addGlimpse(const QString& file, const Stamp& stamp, std::function<bool(const Files&)> isSame)
{
    if (files.try_emplace(file, stamp).second || glimpses.contains(file))
        glimpses.emplace(file, std::move(isSame));
    sieve |= sieveOf(file);
}

void Footprint::add(const std::shared_ptr<const SharedFootprint>& other)
{
    constexpr std::size_t mostCopied = 16;
    if (other->borrowed.empty() && other->files.size() + other->listings.size() <= mostCopied) {
        for (const auto& [file, stamp] : other->files)
            add(file, stamp);
        listings.insert(other->listings.begin(), other->listings.end());
    } else if (std::ranges::count(borrowed, other) == 0) {
        borrowed.push_back(other);
        sieve |= other->sieve;
    }
}

bool Footprint::hasFile(const std::function<bool(const QString&)>& holds) const
{
    return std::ranges::any_of(files, [&](const auto& file) { return holds(file.first); }) ||
           std::ranges::any_of(borrowed, [&](const auto& other) { return other->hasFile(holds); });
}

void EditedFiles::add(const QString& path)
{
    m_paths += path;
    m_sieves.push_back(sieveOf(path));
}

bool EditedFiles::mayTouch(const Footprint& footprint) const
{
    return std::ranges::any_of(m_sieves,
                               [&](const PathSieve& one) { return (footprint.sieve & one) == one; });
}

} // namespace mw
