#pragma once

#include "widgets/stage/stage_session.h"

#include <QWidget>

class QFormLayout;

namespace skinsmith {

/// The stage's set-up: scene and prop, or the map's cells; then layers and words.
class StageInspector : public QWidget {
    Q_OBJECT

public:
    /// `fileActions` are shown as buttons at the end.
    StageInspector(DocumentManager& documents, StageSession& session, const QList<QAction*>& fileActions,
                   QWidget* parent = nullptr);

private:
    void addRowIf(QFormLayout* form, const QString& label, QWidget* field,
                  const std::function<bool()>& applies);
    void addMapRows(QFormLayout* form);
    QWidget* makeSceneBox();
    QWidget* makePropBox();
    QWidget* makeLayerBox(StageLayer layer, const QString& text);
    void addTextRow(QFormLayout* form, const QString& label, std::optional<QString> StageTexts::* custom,
                    QString StageWords::* shown);
    /// Calls `show` whenever the set-up, the skin or the selected clip changes and the session is ready.
    void followStage(const std::function<void()>& show);
    void refresh();

    DocumentManager& m_documents;
    StageSession& m_session;
    QList<std::function<void()>> m_followers;
    int m_shownClip = 0;
};

} // namespace skinsmith
