#pragma once

#include "scene/Camera.h"
#include "viewport/ViewStyle.h"

#include <QSize>
#include <QStringList>

namespace mw::studio {

/// What the studio was started for. Its picture options are set by `modwright render`.
struct Options {
    QString path;
    QStringList bases;
    QStringList contracts;
    QString assetId;

    bool isSheet = false; ///< Whether to draw every asset, for a report.
    bool isAll = false;   ///< Whether to draw every asset into the folder `picture`.
    QString picture;      ///< Where to write one; empty for the window.
    QSize size;           ///< Empty for the viewpoint's own, or else a default.
    StandardView view = StandardView::Iso;
    QString viewpoint;          ///< The id of one of the scene's, which takes the place of `view`.
    std::optional<double> time; ///< In seconds.
    ViewStyle style;
    QStringList previews;    ///< As `NAME=VALUE`.
    QStringList attachments; ///< As `SOCKET=ASSET`.

    /// Needs no application object, since the result decides which platform that gets.
    static Options parse(const QStringList& arguments);
};

} // namespace mw::studio
