#pragma once

#include "widgets/compare/compare_session.h"

#include <QTreeWidget>

namespace skinsmith {

/// The frames, timings and findings that differ. Choosing one goes there.
class ChangeList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ChangeList(CompareSession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void keyboardSearch(const QString& /*search*/) override {}

private:
    struct Row {
        QString text;
        std::function<void()> reveal;
        QIcon icon;
    };

    void showChanges();
    void addGroup(const QString& title, const QList<Row>& rows);

    CompareSession& m_session;
    QHash<const QTreeWidgetItem*, std::function<void()>> m_reveals;
};

} // namespace skinsmith
