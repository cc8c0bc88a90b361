#pragma once

#include "base/Action.h"
#include "base/Finding.h"
#include "base/Outline.h"
#include "scene/Scene.h"

namespace mw {

/// A way of looking at an asset that changes no file. The first choice is the default.
struct PreviewOption {
    QString key;
    Text title;
    std::vector<Choice> choices;
};

/// Chosen ids by option key. What is absent or unknown is the default.
using PreviewSettings = QMap<QString, QString>;

/// The figures shown over the viewport.
struct Card {
    struct Stat {
        Text label;
        Text value;
    };
    struct Swatch {
        Text label;
        Rgb color;
    };

    std::vector<Stat> stats;
    std::vector<Swatch> swatches;
    Text note;
};

struct Preview {
    Scene scene;
    Card card;
};

/// One asset as one snapshot has it. Immutable, so threads can share it.
class Asset {
public:
    virtual ~Asset() = default;

    /// What its users call it; empty where that is only its id.
    virtual QString title() const { return {}; }
    virtual Findings findings() const = 0;
    virtual Value::Map facts() const = 0;
    virtual std::vector<FieldGroup> fields() const { return {}; }

    virtual Outline outline() const { return {}; }
    /// The raw properties of one row of the outline.
    virtual std::vector<FieldGroup> fieldsAt(const Place& /*place*/) const { return {}; }
    /// With parameters proposed from the selection.
    virtual std::vector<Action> actions(const std::vector<Place>& /*selection*/) const { return {}; }

    virtual std::vector<PreviewOption> previewOptions() const { return {}; }
    virtual Preview preview(const PreviewSettings& settings) const = 0;
};

} // namespace mw
