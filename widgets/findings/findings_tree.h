#pragma once

#include "widgets/findings/findings_model.h"

#include <QTreeView>

namespace skinsmith {

/// Lists the problems. Choosing one, or one of its findings, goes to the frame and lights its pixels.
class FindingsTree : public QTreeView {
    Q_OBJECT

public:
    FindingsTree(DocumentManager& documents, FindingsModel& model, QWidget* parent = nullptr);

    /// Goes to the next or previous finding, through all problems and round again.
    void stepFinding(int step);

    /// All of a selected problem's, or the selected one.
    Findings chosenFindings() const;

signals:
    void choiceChanged();
    /// The user chose a finding that lies on a frame.
    void frameRevealed();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    /// The list keeps its folds and its place while the same skin is being mended.
    void notePlace();
    void returnToPlace();
    QModelIndexList findingRows() const;
    void reveal(const QModelIndex& index);

    DocumentManager& m_documents;
    FindingsModel& m_model;
    QString m_shownPath;
    QList<Rule> m_unfolded;
    int m_scrolledTo = 0;
    /// Where stepping goes on, once the selected finding has been waived or mended.
    std::optional<Finding> m_following;
};

} // namespace skinsmith
