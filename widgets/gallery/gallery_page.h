#pragma once

#include "widgets/common/observable.h"
#include "widgets/gallery/gallery_grid.h"

class QComboBox;

namespace skinsmith {

/// The gallery's grid under its filters.
class GalleryPage : public QWidget {
    Q_OBJECT

public:
    /// `buttons` stand after the filters.
    GalleryPage(Gallery& gallery, const QList<QAction*>& buttons, QWidget* parent = nullptr);

    /// Those that pass the filters, in their order.
    QList<SkinLocation> shownSkins() const;
    /// In the order that they are shown.
    QList<Gallery::Entry> selectedEntries() const;
    /// With no paths, every skin may show again.
    void showOnly(const std::optional<QSet<QString>>& paths);
    /// Opens the one that many places on from the selected one. Gives whether there is one.
    bool openNeighbour(int step);

    GalleryModel* const model;
    GalleryGrid* const grid;

signals:
    void skinChosen(const QString& path);

private:
    QComboBox* makeRuleBox();

    const Gallery& m_gallery;
    Observable<GalleryFilter> m_filter;
    QList<Rule> m_listedRules;
};

} // namespace skinsmith
