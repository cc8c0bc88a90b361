#pragma once

#include "review/overview/Reviewer.h"
#include "widgets/PictureGrid.h"

namespace mw {
class Thumbnails;
}

namespace mw::overview {

/// Assets as pictures, with their marks and worst findings. Only the pictures that are painted are asked for.
class ContactSheet : public PictureGrid {
    Q_OBJECT

public:
    ContactSheet(const Reviewer& reviewer, Thumbnails& thumbnails);

    /// `entries` are of the reviewer's survey. It turns to `wanted`, or else stays at its asset if it can.
    void setEntries(std::vector<const Entry*> entries, const QString& wanted);
    /// Null where the sheet is empty.
    const Entry* current() const;
    /// Does nothing for an asset that is not on the sheet.
    void setCurrent(const QString& id);
    /// Stays at the last one.
    void advance();

Q_SIGNALS:
    void turned();

protected:
    void paintTile(QPainter& painter, const QStyleOptionViewItem& tile, const QRect& frame,
                   const QModelIndex& index) const override;
    QString toolTipOf(int row) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBadges(QPainter& painter, const Entry& entry, const QRect& frame) const;
    QPixmap pictureOf(const Entry& entry) const;

    const Reviewer& m_reviewer;
    Thumbnails& m_thumbnails;
    std::shared_ptr<const Survey> m_survey; ///< Owns the entries.
    std::vector<const Entry*> m_entries;
};

} // namespace mw::overview
