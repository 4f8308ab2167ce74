#pragma once

#include <QDialog>
#include <QUrl>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace skinsmith {

/// The pages of docs/, with a list of them that a search narrows.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// `link` is as the README would give it, such as "docs/studio.md#timeline".
    void showPage(const QString& link);
    /// Selects the next place on the page that has these words. It starts at the heading that was linked to.
    void find(const QString& words);

private:
    void listPages();
    void followLink(const QUrl& link);
    void showPlace(const QUrl& source);

    QLineEdit* m_search;
    QListWidget* m_pages;
    QTextBrowser* m_text;
    QString m_shownPath;
};

} // namespace skinsmith
