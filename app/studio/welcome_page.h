#pragma once

#include "app/studio/open_commands.h"
#include "widgets/commands/action_registry.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QToolButton;

namespace skinsmith {

/// What the window shows until a skin is open: ways to start, the samples and the recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(const DocumentManager& documents, OpenCommands& opening, const ActionRegistry& actions,
                QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QToolButton* makeSampleCard(QAction* action, const QString& text, const QString& path);
    void showPictures();

    const DocumentManager& m_documents;
    QListWidget* m_recent;
    QLabel* m_recentHeading;
    /// The cards that have no picture yet, with the skin that it comes from.
    QList<std::pair<QToolButton*, QString>> m_blankCards;
};

} // namespace skinsmith
