#pragma once

#include "widgets/commands/action_registry.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace skinsmith {

/// A search field over the commands that match it. The arrows move through them while the field has the
/// focus.
class CommandPicker : public QWidget {
    Q_OBJECT

public:
    enum class Offers { Enabled, All };

    CommandPicker(const ActionRegistry& list, Offers offers, QWidget* parent = nullptr);

    std::optional<qsizetype> chosen() const;
    /// After keys have changed.
    void refresh();

signals:
    void choiceChanged();
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const ActionRegistry& m_list;
    Offers m_offers;
    QLineEdit* m_search;
    QTreeWidget* m_rows;
};

} // namespace skinsmith
