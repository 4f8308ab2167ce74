#pragma once

#include "core/import/extraction.h"
#include "core/import/new_from_art.h"
#include "widgets/repair/repair_dialog.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace skinsmith {

class StripCutsView;

/// Chooses what each clip of some raw art becomes, and how it is keyed and cut, with the result playing.
class ImportDialog : public RepairDialog {
    Q_OBJECT

public:
    /// `source` is empty for art that has no file. `open` is the skin that is showing, if it can take art.
    ImportDialog(QString source, RawArt art, const std::optional<BakedProject>& open, int selectedClip = 0,
                 QWidget* parent = nullptr);

    /// Whether the result is for the open skin, and not a new one.
    bool goesIntoOpenSkin() const;
    /// Without its output.
    NewFromArt request() const;

private:
    void addChoices();
    void addSourceChoices();
    void addFrameChoices();
    void takeClick(QPoint point);
    void correctCutOut();
    void showStrip(const Extracted& extracted);
    void retarget();
    void readAgain();
    void showSource();
    void showCuts();
    void updatePreview();

    QString m_source;
    RawArt m_art;
    std::optional<BakedProject> m_open;
    int m_selectedClip;
    BakedProject m_target;
    QComboBox* m_into = nullptr;
    QComboBox* m_contract = nullptr;
    QComboBox* m_key = nullptr;
    QComboBox* m_sources = nullptr;
    QComboBox* m_targets = nullptr;
    QSpinBox* m_tolerance = nullptr;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QCheckBox* m_enlarge;
    QCheckBox* m_link;
    QCheckBox* m_fit = nullptr;
    QCheckBox* m_inBetweens = nullptr;
    QCheckBox* m_mirror = nullptr;
    QCheckBox* m_missing = nullptr;
    QCheckBox* m_whole = nullptr;
    QPushButton* m_correct = nullptr;
    QLineEdit* m_picks = nullptr;
    /// Of the strip that is showing.
    QList<Clutter> m_clutter;
    QLabel* m_count;
    StripCutsView* m_cuts;
    int m_latestCuts = 0;
};

} // namespace skinsmith
