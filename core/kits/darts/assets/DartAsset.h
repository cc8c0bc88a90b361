#pragma once

#include "kits/darts/preview/Staging.h"

namespace mw::darts {

constexpr QLatin1StringView partAssetKind("dart-part");
constexpr QLatin1StringView itemAssetKind("equipment");
constexpr QLatin1StringView dartAssetKind("dart");

/// A part, an item or a saved dart: each is seen on a whole dart.
class DartAsset : public Asset {
public:
    /// What the game would be asked, to pick a part.
    struct Query {
        Kind kind = Kind::Barrel;
        double length = 0;
        Value look;
    };

    explicit DartAsset(Stock stock) : m_stock(std::move(stock)) {}

    const Stock& stock() const { return m_stock; }

    /// Whether the build's keys are this asset's own fields. If not, they are preview settings, which try
    /// things on and change no file.
    virtual bool storesBuild() const { return false; }
    /// The slot whose part this asset gives, so that no other can be tried there.
    virtual std::optional<Kind> subject() const { return std::nullopt; }
    virtual Query query() const;

    Choices choices(const PreviewSettings& settings) const;
    Staging stage(const PreviewSettings& settings) const;
    /// Only a part has any.
    virtual std::vector<AxisHandle> handles(const PreviewSettings& /*settings*/) const { return {}; }

    std::vector<PreviewOption> previewOptions() const override;
    Preview preview(const PreviewSettings& settings) const override;

protected:
    virtual Choices ownChoices() const = 0;
    virtual bool hasPartView() const { return false; }
    virtual Build build(const Choices& choices) const { return buildFrom(m_stock, choices); }
    virtual Place placeOf(Kind /*kind*/) const { return {}; }
    /// Sentences for the card, before those on the dart.
    virtual std::vector<Text> remarks() const { return {}; }

    Assembly ownAssembly() const { return assemble(m_stock, build(ownChoices())); }
    /// Writes the dart on show to a file. Arguments with a build's keys change it first.
    Action saveDartAction() const;
    /// `declaredIn`, `replaces` and `patchedIn`.
    Value::Map historyFacts(const Record& record) const;
    std::vector<Text> historyRemarks(const Record& record) const;
    /// The findings on the record's files that no other asset reports.
    Findings fileFindings(const Record& record) const;

private:
    Stock m_stock;
};

std::shared_ptr<const Asset> readPart(const Stock& stock, const PartRecord& part);
std::shared_ptr<const Asset> readItem(const Stock& stock, const ItemRecord& item);
std::shared_ptr<const Asset> readSavedDart(const Stock& stock, const QString& path);

/// `triangles`, `min`, `max` and `sha256` of a part as it was modelled, in millimetres. Null stands for none.
Value::Map modelFacts(const Stock& stock, const PartRecord* part);

/// The part alone in the usual look, for a gallery. It must have a kind.
Scene thumbnailOf(const Stock& stock, const PartRecord& part);

} // namespace mw::darts
