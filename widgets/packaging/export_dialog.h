#pragma once

#include "core/playback/player.h"
#include "widgets/common/form_dialog.h"

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QStackedWidget;

namespace skinsmith {

class ClipPreviews;
class FittedPicture;

struct ExportPreview {
    /// Its clips are played, unless there is a picture.
    Skin skin;
    QImage picture;
    QStringList losses;
};

/// Something that a skin can be exported as.
struct ExportDestination {
    /// It asks where, and writes.
    QAction* command = nullptr;
    QString title;
    QString summary;
    /// It runs on another thread.
    std::function<Result<ExportPreview>()> preview;
    /// Switches that bear on it.
    QList<QAction*> options;
};

struct ExportGroup {
    QString title;
    QList<ExportDestination> destinations;
};

/// Shows what each destination would be like, and what it would lose. It starts at the one that was last
/// used.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    /// A destination whose command is disabled says why.
    ExportDialog(const QList<ExportGroup>& groups, const Player& player, QWidget* parent = nullptr);

    /// Null if nothing can be exported.
    QAction* chosen() const;
    void accept() override;

private:
    void fillList(const QList<ExportGroup>& groups);
    void showChosen();
    void showPreview(const Result<ExportPreview>& preview);

    /// By their rows, between which there are headings.
    QMap<int, ExportDestination> m_destinations;
    QMap<int, Result<ExportPreview>> m_previews;
    QListWidget* m_list;
    QLabel* m_summary;
    QStackedWidget* m_pictures;
    ClipPreviews* m_clips;
    FittedPicture* m_picture;
    QPlainTextEdit* m_losses;
    QWidget* m_options;
    bool m_isWorking = false;
};

} // namespace skinsmith
